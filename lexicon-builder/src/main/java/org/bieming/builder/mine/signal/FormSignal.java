package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.form.Affixes;
import org.bieming.builder.mine.form.Alignment;
import org.bieming.builder.mine.form.Alignment.Link;
import org.bieming.builder.mine.form.FoldedSpelling;
import org.bieming.builder.mine.form.Likeness;
import org.bieming.builder.mine.form.Respellings;
import org.bieming.product.NameReading;
import org.bieming.segment.Jieba;

/** How the term could be derived from the name, or from whichever of its aliases explains it best. */
final class FormSignal implements Signal {
    private final PreparedCrawl study;
    private final Anchors anchors;
    private final Map<String, List<FoldedSpelling>> respellings = new HashMap<>();

    /** In how many names each piece occurs. Sharing 銀行 with a name says little when twenty names have it. */
    private final Object2IntOpenHashMap<String> namesWithPiece = new Object2IntOpenHashMap<>();

    FormSignal(PreparedCrawl study, Anchors anchors) {
        this.study = study;
        this.anchors = anchors;
        anchors.all().forEach(anchor -> respellings.put(anchor.key(), Respellings.of(anchor.written())));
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
            FoldedSpelling spelling = withoutBrand(written, name);
            List<Anchor> known = anchors.without(name, term.key());
            List<Alignment> alignments =
                    known.stream().map(anchor -> align(anchor, spelling)).toList();
            Alignment direct = alignments.get(0);
            Alignment best = Collections.max(alignments, Comparator.comparingDouble(Alignment::evidence));
            sheet.set(
                    Measure.CONFLICT,
                    NameReading.of(study.names().get(name)).conflictsWith(term.spelling())
                            || (!NameReading.of(study.names().get(name)).isModel()
                                    && known.stream()
                                            .anyMatch(anchor -> term.key().startsWith(anchor.key())
                                                    && NameReading.of(anchor.written())
                                                            .conflictsWith(term.spelling()))));
            sheet.set(Measure.NAME_EVIDENCE, direct.evidence());
            sheet.set(Measure.NAME_EXPLAINS, explained(direct));
            sheet.set(Measure.NAME_KEPT, kept(direct));
            sheet.set(Measure.ALIASES, known.size() - 1);
            sheet.set(
                    Measure.ALIAS_EVIDENCE,
                    alignments.stream()
                            .skip(1)
                            .mapToDouble(Alignment::evidence)
                            .max()
                            .orElse(-10));
            sheet.set(
                    Measure.SOUND,
                    known.stream()
                            .mapToDouble(anchor -> Likeness.sound(anchor.spelling(), spelling))
                            .max()
                            .orElseThrow());
            sheet.set(
                    Measure.ONE_TYPO,
                    known.stream()
                            .filter(anchor -> Likeness.typos(anchor.key(), term.key()) == 1)
                            .mapToDouble(anchor -> anchor.spelling().weight())
                            .max()
                            .orElse(0));
            sheet.set(
                    Measure.TYPOS,
                    known.stream()
                            .mapToDouble(anchor -> (double) Likeness.typos(anchor.key(), term.key())
                                    / Math.max(anchor.key().length(), term.key().length()))
                            .min()
                            .orElseThrow());
            sheet.set(
                    Measure.WRAPS, known.stream().anyMatch(anchor -> term.key().contains(anchor.key())));
            sheet.set(Measure.INSIDE, known.stream().anyMatch(anchor -> anchor.key()
                    .contains(term.key())));
            sheet.set(Measure.OTHER_SCRIPT, isLatin(known.get(0).spelling()) != isLatin(spelling));
            sheet.set(Measure.NUMBER, numberAgreement(known.get(0).spelling(), direct));
            describe(best, sheet);
            sheet.set(Measure.BRAND_ADDED, spelling.size() < written.size());
            describeAddition(best, sheet);
            describeStem(direct, sheet);
            sheet.set(Measure.HOLDS_OTHER, holdsOtherName(spelling, known));
        };
    }

    /** People put any name of the maker before a model's code (苹果11 for iPhone 11), and the code is what to compare. */
    private FoldedSpelling withoutBrand(FoldedSpelling term, int name) {
        int code = 0;
        while (code < term.size() && term.glyph(code).script() == Script.HAN) {
            code++;
        }
        Anchor brand = anchors.withKey(term.slice(0, code));
        String rest = term.slice(code, term.size());
        String key = anchors.of(name).get(0).key();
        return brand == null
                        || brand.name() == name
                        || rest.isEmpty()
                        || rest.contains(key)
                        || key.startsWith(brand.key())
                ? term
                : new FoldedSpelling(rest, term.glyphs().subList(code, term.size()));
    }

    /** Two names run together (苹果华为) are used like each, and look like each. */
    private boolean holdsOtherName(FoldedSpelling term, List<Anchor> known) {
        for (int split = 2; split <= term.size() - 2; split++) {
            for (String part : List.of(term.slice(0, split), term.slice(split, term.size()))) {
                Anchor other = term.glyph(split).startsPiece() ? anchors.withKey(part) : null;
                if (other != null
                        && other.name() != known.get(0).name()
                        && !known.get(0).key().contains(part)) {
                    return true;
                }
            }
        }
        return false;
    }

    private Alignment align(Anchor anchor, FoldedSpelling term) {
        return respellings.getOrDefault(anchor.key(), List.of()).stream()
                .map(source -> new Alignment(source, term, study.sounds()))
                .max(Comparator.comparingDouble(Alignment::evidence))
                .orElseThrow();
    }

    private void describe(Alignment best, Sheet sheet) {
        FoldedSpelling source = best.source();
        FoldedSpelling term = best.term();
        sheet.set(Measure.EVIDENCE, best.evidence());
        sheet.set(Measure.EXPLAINS, explained(best));
        sheet.set(Measure.KEPT, kept(best));
        sheet.set(Measure.ADDED, best.termWeight(Link.NONE));
        sheet.set(Measure.SAME, best.termWeight(Link.SAME) / term.weight());
        sheet.set(Measure.HOMOPHONE, best.termWeight(Link.HOMOPHONE));
        sheet.set(Measure.LOOSE_HOMOPHONE, best.termWeight(Link.NEAR_HOMOPHONE));
        sheet.set(Measure.STARTS_ALIKE, best.sourceLink(0) != Link.NONE && best.termLink(0) != Link.NONE);
        sheet.set(
                Measure.ENDS_ALIKE,
                best.sourceLink(source.size() - 1) != Link.NONE && best.termLink(term.size() - 1) != Link.NONE);
        sheet.set(Measure.STRETCHES, best.stretches());
        sheet.set(Measure.INITIALS, term.size() > 1 && term.key().equals(FoldedSpelling.initials(source.pieces())));
        sheet.set(Measure.GROWTH, term.weight() - source.weight());
        sheet.set(Measure.AFFIX, Affixes.explain(best));
        sheet.set(Measure.MASKED, Affixes.isMasked(best));
        sheet.set(Measure.DERIVED, Affixes.isDerived(best));
        sheet.set(
                Measure.REWRITTEN,
                source.key().equals(term.key()) || source.romanised().equals(term.key()));
        double distinctive = 0;
        double all = 0;
        int pieces = 0;
        int at = 0;
        for (FoldedSpelling piece : source.pieces()) {
            double weight = 1.0 / Math.max(1, namesWithPiece.getInt(piece.key()));
            boolean linked = best.sourceLink(at) != Link.NONE;
            distinctive += linked ? weight : 0;
            pieces += linked ? 1 : 0;
            all += weight;
            at += piece.size();
        }
        sheet.set(Measure.DISTINCTIVE, distinctive / all);
        sheet.set(Measure.PIECES_KEPT, (double) pieces / source.pieces().size());
    }

    /** What the term has beyond its source may be just the next word of a sentence, if that word is common. */
    private void describeAddition(Alignment best, Sheet sheet) {
        boolean related = !best.prefix().equals(best.term().key());

        Words words = study.words();
        int commonest = Math.max(words.count(words.idOf(best.prefix())), words.count(words.idOf(best.suffix())));
        sheet.set(Measure.ADDITION_SHARE, related ? Math.log((commonest + 1.0) / words.total() + 1e-6) : -15);
    }

    /** A true shortening keeps the part that only this name has, and drops the part that many things share. */
    private void describeStem(Alignment direct, Sheet sheet) {
        double whole = logCount(direct.source().key());
        String kept = direct.longestStretch(true);
        String dropped = direct.longestStretch(false);
        double keptSpread = kept.isEmpty()
                ? 12
                : logCount(kept) - Math.max(whole, logCount(direct.term().key()));
        sheet.set(Measure.KEPT_SPREAD, keptSpread);
        sheet.set(
                Measure.DROPPED_SPREAD,
                dropped.isEmpty() ? 12 : logCount(dropped) - (kept.isEmpty() ? 20 : logCount(kept)));
        sheet.set(
                Measure.KEPT_LISTED,
                kept.length() < 2 ? 5 : Math.log(1 + Jieba.standard().frequency(kept)));
    }

    private double logCount(String key) {
        return Math.log(1
                + study.text().index().find(key).stream()
                        .mapToInt(r -> r.count())
                        .sum());
    }

    private static double explained(Alignment alignment) {
        return 1 - alignment.termWeight(Link.NONE) / alignment.term().weight();
    }

    private static double kept(Alignment alignment) {
        return 1 - alignment.sourceWeight(Link.NONE) / alignment.source().weight();
    }

    /** 1 if the term keeps the name's number, -1 if only the name has one, -2 if only the term, else 0. */
    private static int numberAgreement(FoldedSpelling name, Alignment direct) {
        if (!direct.source().key().equals(name.key())) {
            return 1;
        }
        boolean numbered = false;
        boolean kept = false;
        for (int i = 0; i < direct.source().size(); i++) {
            if (direct.source().glyph(i).script() == Script.DIGITS) {
                numbered = true;
                kept |= direct.sourceLink(i) != Link.NONE;
            }
        }
        if (numbered) {
            return kept ? 1 : -1;
        }
        return direct.term().count(Script.DIGITS) > 0 ? -2 : 0;
    }

    private static boolean isLatin(FoldedSpelling spelling) {
        return spelling.count(Script.HAN) == 0;
    }
}
