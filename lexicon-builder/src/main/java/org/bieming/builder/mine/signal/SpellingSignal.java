package org.bieming.builder.mine.signal;

import java.util.List;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.form.FoldedSpelling;
import org.bieming.builder.mine.form.Likeness;
import org.bieming.segment.Jieba;
import org.bieming.text.English;

/** How the term, taken whole, is spelled and said beside the name, its aliases and their translations. */
record SpellingSignal(Anchors anchors) implements Signal {
    /** In syllables. A word that is one edit from a shorter name is seldom a slip. */
    private static final double LONG_NAME = 1.5;

    @Override
    public Reading read(Term term) {
        String key = term.key();
        FoldedSpelling written = FoldedSpelling.of(term.spelling());
        boolean isWord = English.isWord(key) || Jieba.standard().frequency(key) > 0;
        return (name, sheet) -> {
            List<Anchor> known = anchors.without(name, key);
            Anchor own = known.get(0);
            FoldedSpelling spelling = anchors.withoutBrand(written, name);
            double sound = 0;
            double fewestTypos = 1;
            double oneTypo = 0;
            boolean wraps = false;
            boolean inside = false;
            int translation = 0;
            for (Anchor anchor : known) {
                int typos = Likeness.typos(anchor.key(), key);
                sound = Math.max(sound, Likeness.sound(anchor.spelling(), spelling));
                fewestTypos = Math.min(
                        fewestTypos, (double) typos / Math.max(anchor.key().length(), key.length()));
                oneTypo = Math.max(oneTypo, typos == 1 ? anchor.spelling().weight() : 0);
                wraps |= key.contains(anchor.key());
                inside |= anchor.key().contains(key);
                translation =
                        Math.max(translation, anchor.translations().matchOf(key).ordinal());
            }
            sheet.set(Measure.NAME_LENGTH, own.spelling().weight());
            sheet.set(Measure.ALIASES, known.size() - 1);
            sheet.set(Measure.OTHER_SCRIPT, own.spelling().count(Script.HAN) > 0 != spelling.count(Script.HAN) > 0);
            sheet.set(Measure.SOUND, sound);
            sheet.set(Measure.TYPOS, fewestTypos);
            sheet.set(Measure.ONE_TYPO, oneTypo);
            sheet.set(Measure.MISSPELT, oneTypo > LONG_NAME && !isWord && !wraps);
            sheet.set(Measure.INSIDE, inside);
            sheet.set(Measure.WRAPS, wraps);
            sheet.set(Measure.WRAPS_NAME, key.contains(own.key()));
            sheet.set(Measure.HOLDS_OTHER, holdsOtherName(spelling, own));
            sheet.set(Measure.TRANSLATION, translation);
            sheet.set(
                    Measure.SAME_NAME,
                    own.spelling().romanised().equals(key)
                            || own.translations().matchOf(key).isWhole());
        };
    }

    /** Two names run together (苹果华为) are used like each, and look like each. */
    private boolean holdsOtherName(FoldedSpelling term, Anchor name) {
        for (int split = 2; split <= term.size() - 2; split++) {
            for (String part : List.of(term.slice(0, split), term.slice(split, term.size()))) {
                Anchor other = term.glyph(split).startsPiece() ? anchors.withKey(part) : null;
                if (other != null && other.name() != name.name() && !name.key().contains(part)) {
                    return true;
                }
            }
        }
        return false;
    }
}
