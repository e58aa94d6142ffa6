package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.List;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.input.glossary.Glossary;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.form.Affixes;
import org.bieming.builder.mine.form.Alignment;
import org.bieming.builder.mine.form.Alignment.Link;
import org.bieming.builder.mine.form.FoldedSpelling;
import org.bieming.builder.mine.form.Translations;
import org.bieming.segment.Jieba;
import org.bieming.text.English;
import org.bieming.text.TermKey;

/** How the term could be derived, character by character, from the name or from the alias that explains it best. */
final class DerivationSignal implements Signal {
    /** The values of measures that have nothing to measure, at the far end of their ranges. */
    private static final double NO_ALIAS = -10;

    private static final double NO_SPREAD = 12;
    private static final double NO_WORD = 5;

    /** How much of a term a nickname template accounts for. */
    private static final double TEMPLATE_SHARE = 0.8;

    /** About what ordinary nouns have. */
    private static final double LEAST_NAME_LIKENESS = -0.8;

    private final PreparedCrawl crawl;
    private final Anchors anchors;

    /** In how many names each piece occurs. Sharing 銀行 with a name says little when twenty names have it. */
    private final Object2IntOpenHashMap<String> namesWithPiece = new Object2IntOpenHashMap<>();

    DerivationSignal(PreparedCrawl crawl, Anchors anchors) {
        this.crawl = crawl;
        this.anchors = anchors;
        for (int name = 0; name < anchors.nameCount(); name++) {
            anchors.of(name).get(0).spelling().pieces().stream()
                    .map(FoldedSpelling::key)
                    .distinct()
                    .forEach(piece -> namesWithPiece.addTo(piece, 1));
        }
    }

    @Override
    public Reading read(Term term) {
        FoldedSpelling written = FoldedSpelling.of(term.spelling());
        return (name, sheet) -> {
            FoldedSpelling spelling = anchors.withoutBrand(written, name);
            List<Anchor> known = anchors.without(name, term.key());
            Anchor own = known.get(0);
            Alignment direct = align(own, spelling);
            Alignment best = direct;
            double ofAliases = known.size() > 1 ? Double.NEGATIVE_INFINITY : NO_ALIAS;
            boolean translated = translates(own, term);
            for (Anchor alias : known.subList(1, known.size())) {
                Alignment alignment = align(alias, spelling);
                best = better(best, alignment);
                ofAliases = Math.max(ofAliases, alignment.evidence());
                translated |= translates(alias, term);
            }
            sheet.set(Measure.NAME_EVIDENCE, direct.evidence());
            sheet.set(Measure.ALIAS_EVIDENCE, ofAliases);
            describe(best, translated, sheet);
            describeShortening(direct, sheet);
            boolean general = isGeneralPart(direct, own.written());
            sheet.set(Measure.GENERAL_PART, general);
            sheet.set(
                    Measure.SHORT_FORM,
                    !general
                            && term.count() > own.mentions().length
                            && shortens(term.key(), own)
                            && !isEverydayWord(term));
        };
    }

    private Alignment align(Anchor anchor, FoldedSpelling term) {
        List<FoldedSpelling> notations = anchor.notations();
        Alignment best = new Alignment(notations.get(0), term, crawl.sounds());
        for (int i = 1; i < notations.size(); i++) {
            best = better(best, new Alignment(notations.get(i), term, crawl.sounds()));
        }
        return best;
    }

    private static Alignment better(Alignment first, Alignment second) {
        return second.evidence() > first.evidence() ? second : first;
    }

    private static boolean translates(Anchor anchor, Term term) {
        return anchor.translations().matchOf(term.key()) != Translations.Match.NONE;
    }

    private void describe(Alignment best, boolean translated, Sheet sheet) {
        FoldedSpelling source = best.source();
        FoldedSpelling term = best.term();
        double explained = 1 - best.termWeight(Link.NONE) / term.weight();
        boolean affixed = Affixes.explain(best);
        sheet.set(Measure.EVIDENCE, best.evidence());
        sheet.set(Measure.EXPLAINS, explained);
        sheet.set(Measure.DERIVABLE, translated ? 1 : Math.max(explained, affixed ? TEMPLATE_SHARE : 0));
        sheet.set(Measure.KEPT, 1 - best.sourceWeight(Link.NONE) / source.weight());
        sheet.set(Measure.DISTINCTIVE, distinctiveShare(best));
        sheet.set(Measure.HOMOPHONE, best.termWeight(Link.HOMOPHONE));
        sheet.set(Measure.STARTS_ALIKE, best.sourceLink(0) != Link.NONE && best.termLink(0) != Link.NONE);
        sheet.set(
                Measure.ENDS_ALIKE,
                best.sourceLink(source.size() - 1) != Link.NONE && best.termLink(term.size() - 1) != Link.NONE);
        sheet.set(Measure.INITIALS, term.size() > 1 && term.key().equals(source.initials()));
        sheet.set(Measure.AFFIX, affixed);
        sheet.set(Measure.MASKED, Affixes.isMasked(best));
        sheet.set(Measure.DERIVED, Affixes.isDerived(best));
    }

    private double distinctiveShare(Alignment alignment) {
        double kept = 0;
        double all = 0;
        int at = 0;
        for (FoldedSpelling piece : alignment.source().pieces()) {
            double weight = 1.0 / Math.max(1, namesWithPiece.getInt(piece.key()));
            kept += alignment.sourceLink(at) == Link.NONE ? 0 : weight;
            all += weight;
            at += piece.size();
        }
        return kept / all;
    }

    /**
     * A Chinese name ends in an everyday word for its kind (咖啡 in 瑞幸咖啡), and an English one starts with its maker
     * (Apple in Apple Watch).
     */
    private static boolean isGeneralPart(Alignment direct, String name) {
        String key = direct.term().key();
        if (direct.source().count(Script.HAN) == 0) {
            return name.indexOf(' ') > 0
                    && TermKey.of(name.substring(0, name.indexOf(' '))).equals(key);
        }
        return direct.sourceLink(0) == Link.NONE
                && direct.sourceLink(direct.source().size() - 1) != Link.NONE
                && direct.termWeight(Link.NONE) == 0
                && !Glossary.shipped().meanings(key).isEmpty();
    }

    /**
     * Two characters or three letters in a row, or three initials: any name holds something shorter by chance. A part of
     * a model's name is mostly its family or its year.
     */
    private static boolean shortens(String key, Anchor name) {
        boolean chinese = name.spelling().count(Script.HAN) > 0 && Character.isIdeographic(key.charAt(0));
        boolean part = !name.reading().isModel()
                && (name.key().startsWith(key) || name.key().endsWith(key));
        return key.length() >= (chinese ? 2 : 3)
                && (part || key.equals(name.spelling().initials()));
    }

    /** A word of the language that this crawl does not use as a name. */
    private boolean isEverydayWord(Term term) {
        boolean word = English.isWord(term.key())
                || !Glossary.shipped().meanings(term.key()).isEmpty();
        return word && crawl.nameLikeness().of(term.mentions()) < LEAST_NAME_LIKENESS;
    }

    /** A true shortening keeps the part that only this name has, and drops the part that many things share. */
    private void describeShortening(Alignment direct, Sheet sheet) {
        String kept = direct.longestStretch(true);
        String dropped = direct.longestStretch(false);
        double whole =
                Math.max(logCount(direct.source().key()), logCount(direct.term().key()));
        double keptCount = kept.isEmpty() ? whole + NO_SPREAD : logCount(kept);
        sheet.set(Measure.KEPT_SPREAD, keptCount - whole);
        sheet.set(Measure.DROPPED_SPREAD, dropped.isEmpty() ? NO_SPREAD : logCount(dropped) - keptCount);
        sheet.set(
                Measure.KEPT_LISTED,
                kept.length() < 2 ? NO_WORD : Math.log1p(Jieba.standard().frequency(kept)));
    }

    private double logCount(String key) {
        return Math.log1p(crawl.text().count(key));
    }
}
