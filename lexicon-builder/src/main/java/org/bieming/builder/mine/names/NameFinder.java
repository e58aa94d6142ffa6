package org.bieming.builder.mine.names;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Boundary;
import org.bieming.builder.corpus.term.Connective;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.segment.Jieba;
import org.bieming.text.TermKey;

/**
 * Ranks a crawl's words by how much they are like its catalogue's names: in the places that they fill, in their vectors,
 * and in being listed beside them. Without a catalogue, the crawl's own most name-like words stand in for one.
 */
public final class NameFinder {
    private static final int LEAST_COUNT = 8;
    private static final int CONSIDERED = 3000;
    private static final int STAND_INS = 30;
    private static final int NEAREST_NAMES = 2;
    private static final int MOST_COMPARED_NAMES = 500;

    /** A term, and how name-like it is: in standard deviations among the terms considered, summed over the evidence. */
    public record Suggestion(Term term, double score) {}

    private NameFinder() {}

    /** Up to {@code limit} terms, the likeliest first. None is a name of the catalogue. */
    public static List<Suggestion> suggest(PreparedCrawl study, int limit) {
        if (study.names().isEmpty()) {
            List<String> standIns = standIns(study);
            return standIns.isEmpty() ? List.of() : rank(study.withNames(standIns), key -> false, limit);
        }
        return rank(study, study.text()::isName, limit);
    }

    private static List<Suggestion> rank(PreparedCrawl study, Predicate<String> known, int limit) {
        Words words = study.words();
        List<float[]> names = study.names().stream()
                .map(name -> words.idOf(TermKey.of(name)))
                .filter(word -> words.count(word) >= LEAST_COUNT)
                .sorted(Comparator.comparingInt(word -> -words.count(word)))
                .limit(MOST_COMPARED_NAMES)
                .map(study.space()::vectorOf)
                .toList();
        float[] direction = new float[study.space().dimension()];
        names.forEach(name -> VectorMath.axpy(1, name, 0, direction, 0, direction.length));
        List<Term> terms = Arrays.stream(words.frequent(LEAST_COUNT))
                .boxed()
                .sorted(Comparator.comparingDouble(word -> -study.nameLikeness().ofWord(word)))
                .map(words::key)
                .filter(known.negate())
                .limit(CONSIDERED)
                .map(study.text()::term)
                .filter(term -> term.documents() >= LEAST_COUNT / 2)
                .toList();
        double[] scores = new double[terms.size()];
        add(
                scores,
                1,
                terms.stream()
                        .mapToDouble(term -> study.nameLikeness().of(term.mentions()))
                        .toArray());
        add(
                scores,
                0.5,
                terms.stream()
                        .mapToDouble(term -> VectorMath.dot(direction, vectorOf(study, term)))
                        .toArray());
        add(
                scores,
                0.75,
                terms.stream()
                        .mapToDouble(term -> nearness(vectorOf(study, term), names))
                        .toArray());
        add(
                scores,
                0.5,
                terms.stream()
                        .mapToDouble(term -> Math.sqrt(listedShare(study, term)))
                        .toArray());
        add(
                scores,
                1,
                terms.stream()
                        .mapToDouble(term -> Math.log(Math.min(500, term.documents())))
                        .toArray());
        add(
                scores,
                0.5,
                terms.stream().mapToDouble(term -> properness(study, term)).toArray());
        return IntStream.range(0, scores.length)
                .mapToObj(i -> new Suggestion(terms.get(i), scores[i]))
                .sorted(Comparator.comparingDouble(Suggestion::score).reversed())
                .limit(limit)
                .toList();
    }

    /** The frequent words that look most like proper names, and that most often open a clause or a list. */
    private static List<String> standIns(PreparedCrawl study) {
        return Arrays.stream(study.words().frequent(LEAST_COUNT))
                .limit(CONSIDERED)
                .mapToObj(word -> study.text().term(study.words().key(word)))
                .filter(term -> term.key().length() > 1
                        && term.count() > 0
                        && !Character.isDigit(term.key().charAt(0)))
                .map(term -> new Suggestion(
                        term,
                        properness(study, term)
                                * Math.log(1 + term.documents())
                                * Boundary.right(study.corpus(), term.mentions())
                                        .entropy()
                                * (0.1 + Math.sqrt(contrastedShare(study.corpus(), term)))))
                .sorted(Comparator.comparingDouble(Suggestion::score).reversed())
                .limit(STAND_INS)
                .map(suggestion -> suggestion.term().spelling())
                .toList();
    }

    private static float[] vectorOf(PreparedCrawl study, Term term) {
        return study.space().vectorOf(study.words().idOf(term.key()));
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
    private static double listedShare(PreparedCrawl study, Term term) {
        Corpus corpus = study.corpus();
        return (double) Arrays.stream(term.mentions())
                        .filter(span -> IntStream.rangeClosed(1, 2)
                                .anyMatch(gap -> (Spans.start(span) > gap
                                                && study.text().names().covers(Spans.start(span) - gap - 1)
                                                && isContrast(corpus, Spans.start(span) - gap, Spans.start(span)))
                                        || (study.text().names().covers(Spans.end(span) + gap)
                                                && isContrast(corpus, Spans.end(span), Spans.end(span) + gap))))
                        .count()
                / (term.mentions().length + LEAST_COUNT);
    }

    private static double contrastedShare(Corpus corpus, Term term) {
        return (double) Arrays.stream(term.mentions())
                        .filter(span -> isContrast(corpus, Spans.start(span) - 1, Spans.start(span)))
                        .count()
                / (term.mentions().length + LEAST_COUNT);
    }

    private static boolean isContrast(Corpus corpus, int from, int to) {
        return Connective.between(corpus, from, to) == Connective.CONTRAST;
    }

    /** From 0 to 1: capitalised inside sentences, or unknown to the dictionary, or a proper noun in it. */
    private static double properness(PreparedCrawl study, Term term) {
        Corpus corpus = study.corpus();
        if (corpus.script(Spans.start(term.mentions()[0])) == Script.LETTERS) {
            return Arrays.stream(term.mentions())
                    .filter(span -> !corpus.alphabet().isMark(corpus.unit(Spans.start(span) - 1)))
                    .mapToInt(span ->
                            corpus.isCapitalised(Spans.start(span)) || corpus.script(Spans.end(span)) == Script.HAN
                                    ? 1
                                    : 0)
                    .average()
                    .orElse(0);
        }
        Jieba dictionary = Jieba.standard();
        String tag = dictionary.tag(term.key());
        if (dictionary.frequency(term.key()) == 0) {
            return 0.8;
        }
        return tag.startsWith("n") && tag.length() > 1 ? 1 : tag.equals("n") ? 0.3 : 0;
    }

    private static void add(double[] scores, double weight, double[] values) {
        double mean = Arrays.stream(values).average().orElse(0);
        double deviation = Math.sqrt(Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .average()
                .orElse(0));
        for (int i = 0; i < scores.length; i++) {
            scores[i] += weight * Math.min(3, (values[i] - mean) / (deviation + 1e-9));
        }
    }
}
