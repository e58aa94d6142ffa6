package org.bieming.builder.mine.names;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Connective;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.text.TermKey;

/**
 * Ranks a crawl's words by how much they are like its catalogue's names: in the places that they fill, in their vectors,
 * and in being listed beside them. Without a catalogue, the likeliest of its {@link ProperNames} stand in for one.
 */
public final class NameFinder {
    private static final int LEAST_COUNT = 8;
    private static final int CONSIDERED = 3000;
    private static final int STAND_INS = 40;
    private static final int NEAREST_NAMES = 2;
    private static final int MOST_COMPARED_NAMES = 500;

    /** A term, and how name-like it is: in standard deviations among the terms considered, summed over the evidence. */
    public record Suggestion(Term term, double score) {}

    private NameFinder() {}

    /** Up to {@code limit} terms, the likeliest first. None is a name of the catalogue. */
    public static List<Suggestion> suggest(PreparedCrawl crawl, int limit) {
        if (crawl.names().isEmpty()) {
            return withoutCatalogue(crawl, limit);
        }
        Words words = crawl.words();
        List<Term> terms = Arrays.stream(words.frequent(LEAST_COUNT))
                .boxed()
                .sorted(Comparator.comparingDouble(word -> -crawl.nameLikeness().ofWord(word)))
                .map(words::key)
                .filter(key -> !crawl.text().isName(key))
                .limit(CONSIDERED)
                .map(crawl.text()::term)
                .filter(NameFinder::isWidespread)
                .toList();
        return likeness(crawl, terms).best(limit);
    }

    private static List<Suggestion> withoutCatalogue(PreparedCrawl crawl, int limit) {
        Map<Term, Double> proper = new ProperNames(crawl).scores(LEAST_COUNT);
        ToDoubleFunction<Term> score = term -> proper.getOrDefault(term, 0.0);
        List<Term> terms =
                proper.keySet().stream().filter(NameFinder::isWidespread).toList();
        List<String> standIns = terms.stream()
                .sorted(Comparator.comparingDouble(score).reversed())
                .limit(STAND_INS)
                .map(Term::spelling)
                .toList();
        return standIns.isEmpty()
                ? List.of()
                : likeness(crawl.withNames(standIns), terms).add(2, score).best(limit);
    }

    private static boolean isWidespread(Term term) {
        return term.documents() >= LEAST_COUNT / 2;
    }

    private static TermScores likeness(PreparedCrawl crawl, List<Term> terms) {
        Words words = crawl.words();
        List<float[]> names = crawl.names().stream()
                .map(name -> words.idOf(TermKey.of(name)))
                .filter(word -> words.count(word) >= LEAST_COUNT)
                .sorted(Comparator.comparingInt(word -> -words.count(word)))
                .limit(MOST_COMPARED_NAMES)
                .map(crawl.space()::vectorOf)
                .toList();
        float[] direction = new float[crawl.space().dimension()];
        names.forEach(name -> VectorMath.axpy(1, name, 0, direction, 0, direction.length));
        return new TermScores(terms)
                .add(1, term -> crawl.nameLikeness().of(term.mentions()))
                .add(0.5, term -> VectorMath.dot(direction, vectorOf(crawl, term)))
                .add(0.75, term -> nearness(vectorOf(crawl, term), names))
                .add(0.5, term -> Math.sqrt(listedShare(crawl, term)))
                .add(1, term -> Math.log(Math.min(500, term.documents())))
                .add(0.5, new ProperNames(crawl)::properness);
    }

    static float[] vectorOf(PreparedCrawl crawl, Term term) {
        return crawl.space().vectorOf(crawl.words().idOf(term.key()));
    }

    /** Catalogues mix kinds of things, so the nearest few names say more than the mean of them all. */
    private static double nearness(float[] vector, List<float[]> names) {
        return -names.stream()
                .mapToDouble(name -> -VectorMath.dot(vector, name))
                .sorted()
                .limit(NEAREST_NAMES)
                .sum();
    }

    /** The part of the term's mentions that are listed or compared with a name. */
    private static double listedShare(PreparedCrawl crawl, Term term) {
        Corpus corpus = crawl.corpus();
        return (double) Arrays.stream(term.mentions())
                        .filter(span -> IntStream.rangeClosed(1, 2)
                                .anyMatch(gap -> (Spans.start(span) > gap
                                                && crawl.text().names().covers(Spans.start(span) - gap - 1)
                                                && isContrast(corpus, Spans.start(span) - gap, Spans.start(span)))
                                        || (crawl.text().names().covers(Spans.end(span) + gap)
                                                && isContrast(corpus, Spans.end(span), Spans.end(span) + gap))))
                        .count()
                / (term.mentions().length + LEAST_COUNT);
    }

    private static boolean isContrast(Corpus corpus, int from, int to) {
        return Connective.between(corpus, from, to) == Connective.CONTRAST;
    }
}
