package org.bieming.plan;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.bieming.lexicon.Guard;
import org.bieming.lexicon.Spelling;
import org.bieming.text.Scripts;
import org.jspecify.annotations.Nullable;

/**
 * One term that satisfies a span of the query.
 *
 * @param spellings at least one
 * @param weight what a match counts for, where the typed form counts for 1
 * @param source the term whose link led here
 * @param shields the longer terms inside which a match does not count
 * @param guard where a match counts
 */
public record Alternative(
        List<String> spellings, float weight, Reason reason, String source, List<Shield> shields, Guard guard) {
    /** What was typed may be padded to any length, and counts once more for each so many characters. */
    private static final int LONG_SPELLING = 64;

    /** The spellings of one longer term. The lexicon need not hold it: 诺基亚 3 Plus is put together from two. */
    public record Shield(List<String> spellings) {
        public String spelling() {
            return spellings.get(0);
        }
    }

    /** An alternative with no guard. */
    public Alternative(List<String> spellings, float weight, Reason reason, String source, List<Shield> shields) {
        this(spellings, weight, reason, source, shields, Guard.NONE);
    }

    public String spelling() {
        return spellings.get(0);
    }

    /** How many spellings and cues these have, those of their shields included. */
    public static int size(List<Alternative> alternatives) {
        int size = 0;
        for (Alternative one : alternatives) {
            size += one.spellings.size()
                    + one.spelling().length() / LONG_SPELLING
                    + one.guard.cues().size();
            for (Shield shield : one.shields) {
                size += shield.spellings.size();
            }
        }
        return size;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Alternative that
                && weight == that.weight
                && reason == that.reason
                && spellings.equals(that.spellings)
                && source.equals(that.source)
                && shields.equals(that.shields)
                && guard.equals(that.guard);
    }

    /** Leaves out shields and the guard, which take long to hash and seldom are all that tells two apart. */
    @Override
    public int hashCode() {
        return 31 * spelling().hashCode() + reason.ordinal();
    }

    Alternative withMoreShields(List<Shield> more) {
        List<Shield> all =
                Stream.concat(shields.stream(), more.stream()).distinct().toList();
        return new Alternative(spellings, weight, reason, source, all, guard);
    }

    /** The reason in words: "alias of 麦当劳". */
    public String why() {
        return reason == Reason.TYPED ? reason.phrase() : reason.phrase() + " " + source;
    }

    /**
     * The texts to search for these spellings, each with and without its optional joints.
     *
     * @param folded whether the field folds as Bieming does. If not, they come as written and in both scripts too
     */
    public static Collection<String> texts(List<String> spellings, boolean folded) {
        if (folded && spellings.size() == 1) {
            return Spelling.formsOf(spellings.get(0));
        }
        Set<String> texts = new LinkedHashSet<>();
        for (String spelling : spellings) {
            List<String> forms = Spelling.formsOf(spelling);
            if (folded) {
                texts.addAll(forms);
            } else {
                texts.addAll(Scripts.of(spelling));
                forms.forEach(form -> texts.addAll(Scripts.of(form)));
            }
        }
        return texts;
    }
}
