package org.bieming.builder.mine.signal;

import java.util.function.LongPredicate;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Boundary;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.form.FoldedSpelling;
import org.bieming.segment.Jieba;
import org.bieming.text.English;

/** Whether the term is a whole word, and whether it is one of this crawl rather than of the language at large. */
record TermSignal(PreparedCrawl crawl, Anchors anchors, Memo<String, Sheet> terms) implements Signal {
    /** The overuse of a word that the dictionary lacks. */
    private static final double UNLISTED = 10;

    @Override
    public Reading read(Term term) {
        Sheet ofTerm = terms.recall(term.key(), term.mentions(), () -> measure(term));
        return (name, sheet) -> {
            int nameCount = 0;
            for (Anchor anchor : anchors.without(name, term.key())) {
                nameCount += anchor.mentions().length;
            }
            sheet.add(ofTerm);
            sheet.set(Measure.NAME_COUNT, Math.log1p(nameCount));
            sheet.set(Measure.COUNT_RATIO, Math.log1p(term.count()) - Math.log1p(nameCount));
        };
    }

    private Sheet measure(Term term) {
        Corpus corpus = crawl.corpus();
        Words words = crawl.words();
        FoldedSpelling spelling = FoldedSpelling.of(term.spelling());
        int listed = Jieba.standard().frequency(term.key());
        Sheet sheet = new Sheet();
        sheet.set(Measure.DOCUMENTS, Math.log1p(term.documents()));
        sheet.set(Measure.BURSTINESS, (double) term.count() / Math.max(1, term.documents()));
        sheet.set(Measure.LENGTH, spelling.weight());
        sheet.set(Measure.LETTERS, (double) spelling.count(Script.LETTERS) / spelling.size());
        sheet.set(
                Measure.EDGE_VARIETY,
                Math.min(
                        Boundary.left(corpus, term.mentions()).entropy(),
                        Boundary.right(corpus, term.mentions()).entropy()));
        sheet.set(Measure.ALIGNED, share(term, crawl.text().cuts()::isAligned));
        sheet.set(Measure.AS_WORD, Math.min(1, words.count(words.idOf(term.key())) / (term.count() + 0.1)));
        sheet.set(Measure.FREE, term.freeShare());
        sheet.set(Measure.NUMBERED, share(term, span -> corpus.script(Spans.end(span)) == Script.DIGITS));
        sheet.set(Measure.NAME_LIKE, crawl.nameLikeness().of(term.mentions()));
        sheet.set(
                Measure.CAPITALISED,
                spelling.glyph(0).script() == Script.LETTERS
                        ? share(term, span -> corpus.isCapitalised(Spans.start(span)))
                        : 0.5);
        sheet.set(Measure.LISTED, Math.log1p(listed));
        sheet.set(
                Measure.OVERUSE,
                listed == 0
                        ? UNLISTED
                        : Math.log((term.count() + 0.5) * Jieba.DICTIONARY_WORDS / words.total() / listed));
        sheet.set(Measure.ENGLISH, English.isWord(term.key()));
        return sheet;
    }

    private static double share(Term term, LongPredicate test) {
        double passing = 0;
        for (long span : term.mentions()) {
            passing += test.test(span) ? 1 : 0;
        }
        return passing / term.mentions().length;
    }
}
