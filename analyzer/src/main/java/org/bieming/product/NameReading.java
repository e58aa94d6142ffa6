package org.bieming.product;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.bieming.product.NamePart.Role;

/**
 * A name read by its form alone, in folded parts, any of which may be empty.
 *
 * <pre>
 *                     brand   series   number   variant
 * 华为Mate 60 Pro      华为     mate     60       pro
 * iPhone XS Max               iphone            xs max
 * 荣耀20青春版                  荣耀      20       青 春 版
 * </pre>
 */
public final class NameReading {
    /** A Chinese numeral after fewer characters is more often the end of a word or a person's name. */
    private static final int SHORTEST_TITLE_WITH_SEQUELS = 3;

    private final String written;
    private final List<NamePart> parts;

    /** The series runs from here to the first number, or to the variant where there is no number. */
    private final int seriesStart;

    private final int seriesEnd;
    private final int variantStart;

    private final String notationKey;
    private final String stem;
    private final List<String> numbers = new ArrayList<>(0);
    private final List<String> variant = new ArrayList<>(0);
    private final List<String> editions = new ArrayList<>(0);

    private NameReading(String written, List<NamePart> parts, boolean numbered) {
        this.written = written;
        this.parts = parts;
        int first = parts.size();
        int last = -1;
        for (int i = 0; i < parts.size(); i++) {
            if (isModelNumber(i, numbered)) {
                first = Math.min(first, i);
                last = i;
            }
        }
        if (last < 0) {
            while (first > 1
                    && (parts.get(first - 1).isCode() || parts.get(first - 1).namesEdition())) {
                first--;
            }
        }
        seriesEnd = first;
        variantStart = last < 0 ? first : last + 1;
        int start = Math.max(0, first - 1);
        while (start > 0 && isChinese(start) && isChinese(start - 1)) {
            start--;
        }
        seriesStart = start;
        notationKey = join(0, parts.size());
        stem = join(0, seriesEnd);
        sortParts();
    }

    private void sortParts() {
        for (int i = 0; i < parts.size(); i++) {
            NamePart part = parts.get(i);
            if (i >= variantStart) {
                variant.add(part.text());
            } else if (i >= seriesEnd && part.isNumber()) {
                numbers.add(part.text());
            }
            if (part.namesEdition()) {
                editions.add(part.text());
            }
        }
    }

    public static NameReading of(String name) {
        return new NameReading(name, NamePart.of(name), false);
    }

    /** Whether a folded word is one such as Pro, that names an edition. */
    public static boolean isEdition(String word) {
        return NamePart.isEdition(word);
    }

    /** What stands before the series. */
    public String brand() {
        return join(0, seriesStart);
    }

    /** The word that the number or the variant hangs on. */
    public String series() {
        return join(seriesStart, seriesEnd);
    }

    /** In digits. There are two in 骁龙8 Gen 1 and in 7-ELEVEN. */
    public List<String> numbers() {
        return Collections.unmodifiableList(numbers);
    }

    /** What follows the last number; without a number, the short codes and editions that end the name. */
    public List<String> variant() {
        return Collections.unmodifiableList(variant);
    }

    /** Whether it has a number or a variant, so that anything added to it makes another model. */
    public boolean isModel() {
        return seriesEnd < parts.size();
    }

    /** Equal for the notations of one name, which write its numbers in digits or in words, and its + as Plus. */
    public String notationKey() {
        return notationKey;
    }

    /** What the term is to this name. Beside a name with a number, any numeral that ends the term is one: 仙四. */
    public Kinship kinshipOf(String term) {
        return kinshipOf(of(term));
    }

    /** The same for a term that has been read. */
    public Kinship kinshipOf(NameReading term) {
        return new NameComparison(this, numbers.isEmpty() ? term : new NameReading(term.written, term.parts, true))
                .kinship();
    }

    public boolean conflictsWith(String term) {
        return kinshipOf(term).conflicts();
    }

    /**
     * A child starts with a brand, and goes on with a model's code or a word of its own. Anything put in front makes
     * another thing, and so does a single character behind, or anything behind a number or a code.
     */
    public Nesting nestingIn(String term) {
        List<NamePart> whole = NamePart.of(term);
        int at = parts.isEmpty() || parts.size() == whole.size() ? -1 : indexIn(whole);
        if (at < 0) {
            return Nesting.NONE;
        }
        if (at > 0 || !numbers().isEmpty() || (isModel() && roleAt(seriesEnd) != Role.EDITION)) {
            return Nesting.SHIELD;
        }
        return switch (whole.get(parts.size()).role()) {
            case LATIN, NUMBER, EDITION -> Nesting.CHILD_BY_CODE;
            case HAN, NUMERAL -> whole.size() - parts.size() > 1 ? Nesting.CHILD_BY_WORD : Nesting.SHIELD;
            case SIGN -> Nesting.SHIELD;
        };
    }

    String written() {
        return written;
    }

    /** The brand and the series. */
    String stem() {
        return stem;
    }

    List<String> editions() {
        return editions;
    }

    /** By text alone, since a word that starts a name is never an edition or a number there. */
    private int indexIn(List<NamePart> whole) {
        return Collections.indexOfSubList(
                whole.stream().map(NamePart::text).toList(),
                parts.stream().map(NamePart::text).toList());
    }

    /** A Chinese numeral numbers a model at the name's end, or before 代, unless others make a date or phrase of it. */
    private boolean isModelNumber(int at, boolean expected) {
        if (roleAt(at) != Role.NUMERAL) {
            return roleAt(at) == Role.NUMBER;
        }
        boolean ends = at == parts.size() - 1 || parts.get(at + 1).text().equals("代");
        boolean alone = parts.subList(0, at).stream().noneMatch(part -> part.role() == Role.NUMERAL);
        return ends && alone && at > 0 && (expected || at >= SHORTEST_TITLE_WITH_SEQUELS || !isChinese(at - 1));
    }

    private boolean isChinese(int at) {
        return roleAt(at) == Role.HAN || roleAt(at) == Role.NUMERAL;
    }

    private Role roleAt(int at) {
        return parts.get(at).role();
    }

    private String join(int from, int to) {
        StringBuilder joined = new StringBuilder();
        for (int i = from; i < to; i++) {
            joined.append(parts.get(i).text());
        }
        return joined.toString();
    }
}
