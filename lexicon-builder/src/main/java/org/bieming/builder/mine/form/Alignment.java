package org.bieming.builder.mine.form;

import java.util.Arrays;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.mine.form.FoldedSpelling.Glyph;

/** The likeliest way to derive a term from a source spelling, character by character. */
public final class Alignment {
    /** What became of a character. */
    public enum Link {
        NONE,
        SAME,
        HOMOPHONE,
        NEAR_HOMOPHONE,
        /** A Chinese character and the first letter of its pinyin. */
        INITIAL,
        PINYIN
    }

    private static final double DROP_COST = 0.7;

    /** For a letter inside a word, which initials and clippings drop freely. */
    private static final double CLIP_COST = 0.08;

    private static final double ADD_COST = 3;
    private static final double LETTER_GAIN = 2;
    private static final double DIGIT_GAIN = 3.5;

    private final FoldedSpelling source;
    private final FoldedSpelling term;
    private final Link[] sourceLinks;
    private final Link[] termLinks;
    private final double evidence;

    private record Step(Link link, int termGlyphs, double gain) {}

    private static final Step NO_STEP = new Step(Link.NONE, 1, Double.NEGATIVE_INFINITY);

    public Alignment(FoldedSpelling source, FoldedSpelling term, Sounds sounds) {
        this.source = source;
        this.term = term;
        double[] best = new double[cell(source.size(), term.size()) + 1];
        for (int s = source.size(); s >= 0; s--) {
            for (int t = term.size() - (s == source.size() ? 1 : 0); t >= 0; t--) {
                Step step = step(s, t, sounds);
                best[cell(s, t)] = greater(linked(best, s, t, step), greater(dropped(best, s, t), added(best, s, t)));
            }
        }
        evidence = best[0];
        sourceLinks = new Link[source.size()];
        termLinks = new Link[term.size()];
        Arrays.fill(sourceLinks, Link.NONE);
        Arrays.fill(termLinks, Link.NONE);
        int s = 0;
        int t = 0;
        while (s < source.size() && t < term.size()) {
            Step step = step(s, t, sounds);
            if (linked(best, s, t, step) >= best[cell(s, t)]) {
                sourceLinks[s++] = step.link;
                Arrays.fill(termLinks, t, t + step.termGlyphs, step.link);
                t += step.termGlyphs;
            } else if (dropped(best, s, t) >= best[cell(s, t)]) {
                s++;
            } else {
                t++;
            }
        }
    }

    /** Where the table has the best evidence for what follows these two places. */
    private int cell(int s, int t) {
        return s * (term.size() + 1) + t;
    }

    /** {@link Math#max} is several times slower, for the sake of NaN. */
    private static double greater(double a, double b) {
        return a > b ? a : b;
    }

    private double linked(double[] best, int s, int t, Step step) {
        return step.link == Link.NONE ? step.gain : step.gain + best[cell(s + 1, t + step.termGlyphs)];
    }

    private double dropped(double[] best, int s, int t) {
        return s == source.size()
                ? Double.NEGATIVE_INFINITY
                : best[cell(s + 1, t)] - (source.glyph(s).startsPiece() ? DROP_COST : CLIP_COST);
    }

    private double added(double[] best, int s, int t) {
        return t == term.size()
                ? Double.NEGATIVE_INFINITY
                : best[cell(s, t + 1)] - ADD_COST * term.glyph(t).weight();
    }

    private Step step(int s, int t, Sounds sounds) {
        if (s == source.size() || t == term.size()) {
            return NO_STEP;
        }
        Glyph from = source.glyph(s);
        Glyph to = term.glyph(t);
        if (from.codePoint() == to.codePoint()) {
            return switch (from.script()) {
                case LETTERS -> letterStep(s, t);
                case DIGITS -> new Step(Link.SAME, 1, DIGIT_GAIN);
                default -> new Step(Link.SAME, 1, sounds.surpriseOfCharacter(from.codePoint()) - 1);
            };
        }
        if (to.script() != Script.LETTERS && (from.sounds() & to.sounds()) == 0) {
            return NO_STEP;
        }
        Step best = NO_STEP;
        for (int i = 0; i < from.readings().size(); i++) {
            Step step = soundStep(from, from.readings().get(i), t, sounds);
            best = step.gain - i > best.gain ? new Step(step.link, step.termGlyphs, step.gain - i) : best;
        }
        return best;
    }

    /** Any two words have some letters in common, so a letter counts only at the start of a word or in a run. */
    private Step letterStep(int s, int t) {
        boolean follows = s > 0 && t > 0 && isSame(s - 1, t - 1);
        boolean leads = s + 1 < source.size() && t + 1 < term.size() && isSame(s + 1, t + 1);
        if (follows || source.glyph(s).startsPiece()) {
            return new Step(Link.SAME, 1, LETTER_GAIN);
        }
        return new Step(Link.SAME, 1, leads ? 0 : -ADD_COST / 4);
    }

    private boolean isSame(int s, int t) {
        return source.glyph(s).codePoint() == term.glyph(t).codePoint();
    }

    private Step soundStep(Glyph from, Syllable syllable, int t, Sounds sounds) {
        Glyph to = term.glyph(t);
        if (to.script() == Script.LETTERS) {
            if (from.script() != Script.HAN
                    || to.codePoint() != syllable.pinyin().charAt(0)) {
                return NO_STEP;
            }
            int length = syllable.pinyin().length();
            return term.key().startsWith(syllable.pinyin(), term.key().offsetByCodePoints(0, t)) && length > 1
                    ? new Step(Link.PINYIN, length, LETTER_GAIN * length)
                    : new Step(Link.INITIAL, 1, LETTER_GAIN);
        }
        if (from.script() == Script.DIGITS || to.script() == Script.DIGITS) {
            boolean spoken = from.script() != to.script() && to.readings().contains(syllable);
            return spoken ? new Step(Link.HOMOPHONE, 1, DIGIT_GAIN - 0.5) : NO_STEP;
        }
        if (to.readings().contains(syllable)) {
            return new Step(Link.HOMOPHONE, 1, sounds.surpriseOfSound(syllable) - 1.5);
        }
        for (Syllable reading : to.readings()) {
            if (reading.blurred().equals(syllable.blurred())) {
                return new Step(Link.NEAR_HOMOPHONE, 1, sounds.surpriseOfBlurredSound(syllable) - 2.5);
            }
        }
        return NO_STEP;
    }

    public FoldedSpelling source() {
        return source;
    }

    public FoldedSpelling term() {
        return term;
    }

    /** Roughly the log of how much likelier the term is as a variant of the source than as unrelated text. */
    public double evidence() {
        return evidence;
    }

    public Link sourceLink(int index) {
        return sourceLinks[index];
    }

    public Link termLink(int index) {
        return termLinks[index];
    }

    /** The syllables' worth of the term that is linked in this way. */
    public double termWeight(Link link) {
        return weight(term, termLinks, link);
    }

    /** The syllables' worth of the source that is linked in this way. */
    public double sourceWeight(Link link) {
        return weight(source, sourceLinks, link);
    }

    private static double weight(FoldedSpelling spelling, Link[] links, Link link) {
        double weight = 0;
        for (int i = 0; i < links.length; i++) {
            weight += links[i] == link ? spelling.glyph(i).weight() : 0;
        }
        return weight;
    }

    /** What the term has before its first linked character; the whole term if it has none. */
    public String prefix() {
        int to = 0;
        while (to < termLinks.length && termLinks[to] == Link.NONE) {
            to++;
        }
        return term.slice(0, to);
    }

    /** What the term has after its last linked character; the whole term if it has none. */
    public String suffix() {
        int from = termLinks.length;
        while (from > 0 && termLinks[from - 1] == Link.NONE) {
            from--;
        }
        return term.slice(from, termLinks.length);
    }

    /** The longest stretch of the source that is linked, or that is not. */
    public String longestStretch(boolean linked) {
        int bestFrom = 0;
        int bestTo = 0;
        int from = 0;
        for (int i = 0; i < sourceLinks.length; i++) {
            if ((sourceLinks[i] != Link.NONE) != linked) {
                from = i + 1;
            } else if (i + 1 - from > bestTo - bestFrom) {
                bestFrom = from;
                bestTo = i + 1;
            }
        }
        return source.slice(bestFrom, bestTo);
    }

    /** How many separate stretches of the source are linked. */
    public int stretches() {
        int stretches = 0;
        for (int i = 0; i < sourceLinks.length; i++) {
            stretches += sourceLinks[i] != Link.NONE && (i == 0 || sourceLinks[i - 1] == Link.NONE) ? 1 : 0;
        }
        return stretches;
    }
}
