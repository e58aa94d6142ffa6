package org.bieming.builder.mine.signal;

import java.util.Arrays;
import java.util.Set;
import java.util.function.LongPredicate;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Boundary;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.corpus.term.WordCuts;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.form.FoldedSpelling;
import org.bieming.segment.Jieba;

/** Whether the term is a whole word, and whether it is one of this crawl rather than of the language at large. */
final class TermSignal implements Signal {
    private static final double DICTIONARY_WORDS = 60e6;

    /** First letters of the tags of particles, prepositions, conjunctions, adverbs and pronouns. */
    private static final Set<Character> FUNCTION_TAGS = Set.of('u', 'p', 'c', 'd', 'r', 'y', 'f');

    private final PreparedCrawl study;
    private final Anchors anchors;
    private final Jieba dictionary = Jieba.standard();

    TermSignal(PreparedCrawl study, Anchors anchors) {
        this.study = study;
        this.anchors = anchors;
    }

    @Override
    public Reading read(Term term) {
        Corpus corpus = study.corpus();
        Words words = study.words();
        WordCuts cuts = study.text().cuts();
        FoldedSpelling spelling = FoldedSpelling.of(term.spelling());
        Boundary left = Boundary.left(corpus, term.mentions());
        Boundary right = Boundary.right(corpus, term.mentions());
        double aligned = share(term, cuts::isAligned);
        double apart = share(
                term, span -> words.at(Spans.start(span)) != Words.ABSENT && words.at(Spans.end(span)) != Words.ABSENT);

        double capitalised = share(term, span -> corpus.isCapitalised(Spans.start(span)));
        double numbered = share(term, span -> corpus.script(Spans.end(span)) == Script.DIGITS);
        int listed = dictionary.frequency(term.key());
        String tag = dictionary.tag(term.key());
        Parts parts = parts(term);
        double nameLike = study.nameLikeness().of(term.mentions());
        return (name, sheet) -> {
            int nameCount = anchors.without(name, term.key()).stream()
                    .mapToInt(anchor -> anchor.mentions().length)
                    .sum();
            sheet.set(Measure.DOCUMENTS, Math.log(term.documents() + 1));
            sheet.set(Measure.BURSTINESS, (double) term.count() / Math.max(1, term.documents()));
            sheet.set(Measure.NAME_COUNT, Math.log(nameCount + 1));
            sheet.set(Measure.COUNT_RATIO, Math.log((term.count() + 1.0) / (nameCount + 1)));
            sheet.set(Measure.LENGTH, spelling.weight());
            sheet.set(Measure.LETTERS, (double) spelling.count(Script.LETTERS) / spelling.size());
            sheet.set(Measure.DIGITS, (double) spelling.count(Script.DIGITS) / spelling.size());
            sheet.set(Measure.ENTROPY_LEAST, Math.min(left.entropy(), right.entropy()));
            sheet.set(Measure.ENTROPY_SUM, left.entropy() + right.entropy());
            sheet.set(Measure.TOP_LEFT, left.topShare());
            sheet.set(Measure.TOP_RIGHT, right.topShare());
            sheet.set(Measure.MARK_LEFT, left.markShare());
            sheet.set(Measure.MARK_RIGHT, right.markShare());
            sheet.set(Measure.ALIGNED, aligned);
            sheet.set(Measure.APART, apart);
            sheet.set(Measure.AS_WORD, Math.min(1, words.count(words.idOf(term.key())) / (term.count() + 0.1)));
            sheet.set(Measure.FREE, term.freeShare());

            sheet.set(Measure.PARTS, parts.count);
            sheet.set(Measure.COHESION, parts.cohesion);
            sheet.set(Measure.COMMON_EDGE, parts.commonestEdge);
            sheet.set(Measure.FUNCTION_EDGE, parts.functionEdge);
            sheet.set(Measure.NUMBERED, numbered);
            sheet.set(Measure.NAME_LIKE, nameLike);
            sheet.set(Measure.CAPITALISED, spelling.glyph(0).script() == Script.LETTERS ? capitalised : 0.5);
            sheet.set(Measure.LISTED, Math.log(listed + 1));
            sheet.set(
                    Measure.OVERUSE,
                    listed == 0 ? 10 : Math.log((term.count() + 0.5) * DICTIONARY_WORDS / words.total() / listed));
            sheet.set(Measure.NO_NOUN, listed > 0 && !tag.startsWith("n") && !tag.startsWith("j"));
        };
    }

    private static double share(Term term, LongPredicate test) {
        return (double) Arrays.stream(term.mentions()).filter(test).count() / term.mentions().length;
    }

    /**
     * The dictionary words that a term is made of.
     *
     * @param cohesion the pointwise mutual information of its weakest joint
     * @param commonestEdge the log share of the text that its first or last word has, whichever is more
     */
    private record Parts(int count, double cohesion, double commonestEdge, boolean functionEdge) {}

    private Parts parts(Term term) {
        long span = Arrays.stream(term.mentions())
                .filter(study.text().cuts()::isAligned)
                .findFirst()
                .orElse(term.mentions()[0]);
        int count = 1;
        double cohesion = 12;
        String first = "";
        String last = "";
        for (int split = Spans.start(span) + 1; split < Spans.end(span); split++) {
            if (study.text().cuts().isCut(split)) {
                String head = study.corpus().key(Spans.of(Spans.start(span), split));
                last = study.corpus().key(Spans.of(split, Spans.end(span)));
                first = count++ == 1 ? head : first;
                cohesion = Math.min(cohesion, logShare(term.key()) - logShare(head) - logShare(last));
            }
        }
        if (count == 1) {
            return new Parts(1, cohesion, -15, false);
        }
        Words words = study.words();
        int commonest = Math.max(words.count(words.idOf(first)), words.count(words.idOf(last)));
        return new Parts(
                count,
                cohesion,
                Math.log((commonest + 1.0) / words.total()),
                isFunctionWord(first) || isFunctionWord(last));
    }

    private boolean isFunctionWord(String word) {
        return FUNCTION_TAGS.contains(dictionary.tag(word).charAt(0));
    }

    private double logShare(String key) {
        int count = study.text().index().find(key).stream()
                .mapToInt(range -> range.count())
                .sum();
        return Math.log((count + 0.5) / study.words().total());
    }
}
