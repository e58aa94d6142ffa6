package org.bieming.builder.mine.names;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.regex.Pattern;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.vectors.ExactSearch;
import org.bieming.builder.vectors.NearRow;
import org.bieming.segment.Jieba;

/**
 * Tells brands and products from other words by grammar alone, with no name to compare them with. The dictionary is not
 * enough, since it also lacks ingredients and jargon. But a brand opens clauses and titles, follows a preposition and owns
 * things (在 _ 的), where an ingredient follows another noun. And its neighbours in the vector space do the same.
 */
final class ProperNames {
    private static final int CONSIDERED = 5000;
    private static final int NEIGHBOURS = 10;
    private static final double LEAST_PROPERNESS = 0.25;

    /** A share of few mentions is drawn towards none. */
    private static final int UNSEEN_MENTIONS = 5;

    /** How Jieba's tags begin for adverbs, particles, prepositions, conjunctions, pronouns and the like. */
    private static final String FUNCTION_WORDS = "dupcryz";

    private static final Pattern QUANTITY = Pattern.compile("[\\d.,]+\\p{Alpha}?");

    private final PreparedCrawl crawl;
    private final Corpus corpus;
    private final Words words;
    private final Jieba dictionary = Jieba.standard().withoutHmm();

    ProperNames(PreparedCrawl crawl) {
        this.crawl = crawl;
        corpus = crawl.corpus();
        words = crawl.words();
    }

    /** The frequent terms that could be names, each with a score that is higher for the likelier. */
    Map<Term, Double> scores(int leastCount) {
        List<Term> terms = Arrays.stream(words.frequent(leastCount))
                .limit(CONSIDERED)
                .mapToObj(word -> crawl.text().term(words.key(word)))
                .filter(term -> term.count() > 0)
                .toList();
        TermScores own = new TermScores(terms)
                .add(1, this::eligibility)
                .add(1, term -> share(term, span -> List.of("p", "c").contains(tagBefore(span))))
                .add(-0.5, term -> share(term, span -> tagBefore(span).startsWith("n")))
                .add(0.5, term -> share(term, span -> wordAt(Spans.end(span)).equals("的")))
                .add(0.5, term -> share(term, span -> corpus.script(Spans.start(span) - 1) == Script.MARK))
                .add(0.5, term -> share(term, this::isInTitle))
                .add(0.5, this::varietyAfter)
                .add(0.5, term -> Math.log(Math.min(1000, term.documents())));
        int dimension = crawl.space().dimension();
        float[] matrix = new float[terms.size() * dimension];
        for (int i = 0; i < terms.size(); i++) {
            System.arraycopy(NameFinder.vectorOf(crawl, terms.get(i)), 0, matrix, i * dimension, dimension);
        }
        ExactSearch search = new ExactSearch(matrix, dimension);
        Map<Term, Double> scores = new LinkedHashMap<>();
        for (int i = 0; i < terms.size(); i++) {
            int self = i;
            if (eligibility(terms.get(i)) >= LEAST_PROPERNESS) {
                double around =
                        search
                                .nearest(NameFinder.vectorOf(crawl, terms.get(i)), NEIGHBOURS, other -> other != self)
                                .stream()
                                .mapToInt(NearRow::id)
                                .mapToDouble(own::of)
                                .average()
                                .orElse(0);
                scores.put(terms.get(i), own.of(i) + around);
            }
        }
        return scores;
    }

    /** From 0 to 1: capitalised inside sentences, or unknown to the dictionary, or a proper noun in it. */
    double properness(Term term) {
        if (corpus.script(Spans.start(term.mentions()[0])) == Script.LETTERS) {
            return Arrays.stream(term.mentions())
                    .filter(span -> corpus.script(Spans.start(span) - 1) != Script.MARK)
                    .mapToInt(span ->
                            corpus.isCapitalised(Spans.start(span)) || corpus.script(Spans.end(span)) == Script.HAN
                                    ? 1
                                    : 0)
                    .average()
                    .orElse(0);
        }
        if (dictionary.frequency(term.key()) == 0) {
            return 0.8;
        }
        String tag = dictionary.tag(term.key());
        return tag.startsWith("n") && tag.length() > 1 ? 1 : tag.equals("n") ? 0.3 : 0;
    }

    /** Properness, but none for one character, a quantity, a place, or a phrase with a function word in it. */
    private double eligibility(Term term) {
        char[] key = term.key().toCharArray();
        boolean[] phrase = {false};
        dictionary.cut(
                key,
                0,
                key.length,
                (start, end) -> phrase[0] |=
                        FUNCTION_WORDS.indexOf(dictionary.tag(key, start, end).charAt(0)) >= 0);
        boolean excluded = key.length < 2
                || QUANTITY.matcher(term.spelling()).matches()
                || dictionary.tag(term.key()).equals("ns");
        return phrase[0] || excluded ? 0 : properness(term);
    }

    /** The root of the part of a term's mentions that pass the test, which makes a small part count. */
    private static double share(Term term, LongPredicate test) {
        return Math.sqrt((double) Arrays.stream(term.mentions()).filter(test).count()
                / (term.mentions().length + UNSEEN_MENTIONS));
    }

    private double varietyAfter(Term term) {
        return (double) Arrays.stream(term.mentions())
                        .mapToObj(span -> wordAt(Spans.end(span)))
                        .distinct()
                        .count()
                / (term.mentions().length + UNSEEN_MENTIONS);
    }

    private boolean isInTitle(long span) {
        return Spans.start(span) < corpus.bodyStart(corpus.documentAt(Spans.start(span)));
    }

    /** Empty unless the dictionary has the word. */
    private String tagBefore(long span) {
        String word = wordAt(Spans.start(span) - 1);
        return dictionary.frequency(word) == 0 ? "" : dictionary.tag(word);
    }

    private String wordAt(int position) {
        return words.key(words.at(words.startOf(position)));
    }
}
