package org.bieming.product;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bieming.text.Numerals;
import org.bieming.text.Units;

/**
 * What tells one model from its siblings: numbers, and suffixes such as Pro. However alike two terms are used, they name
 * different things when these conflict.
 */
public final class ModelMarks {
    /** Words that makers of anything use for the editions of a model. */
    private static final Set<String> EDITIONS = Set.of("pro", "max", "plus", "ultra", "mini", "lite", "air", "se");

    private final String key;

    /** The key without its last unit. */
    private final String stem;

    /** The first unit. */
    private final String family;

    /** The key up to its first digit: the S of S20, the Note of Note20. */
    private final String series;

    private final List<String> numbers = new ArrayList<>();

    /** The units after the last number, with + as plus. */
    private final List<String> tail = new ArrayList<>();

    private final List<String> editions = new ArrayList<>();

    private ModelMarks(String spelling) {
        List<String> units = new ArrayList<>();
        for (Units scanner = new Units().reset(spelling); scanner.next(); ) {
            units.add(scanner.text());
        }
        key = String.join("", units);
        family = units.isEmpty() ? "" : units.get(0);
        series = key.replaceFirst("\\d.*", "");
        stem = String.join("", units.subList(0, Math.max(0, units.size() - 1)));
        for (int i = 0; i < units.size(); i++) {
            String unit = units.get(i);
            boolean last = i == units.size() - 1;
            // 七七 is a name, not the seventh 七.
            boolean mayBeNumber = i > 0 && (last || unit.length() > 1) && !unit.equals(units.get(i - 1));
            OptionalInt spelled = mayBeNumber ? Numerals.parse(unit) : OptionalInt.empty();
            if (Character.isDigit(unit.charAt(0)) || spelled.isPresent()) {
                boolean teen = spelled.isPresent() && units.get(i - 1).equals("十");
                numbers.add(spelled.isEmpty() ? unit : Integer.toString(spelled.getAsInt() + (teen ? 10 : 0)));
                tail.clear();
            } else {
                String word = unit.equals("+") && last ? "plus" : unit;
                tail.add(word);
                if (i > 0 && EDITIONS.contains(word)) {
                    editions.add(word);
                }
            }
        }
    }

    /**
     * Whether {@code term} is another model than {@code name}, or the family that it belongs to, or a model of it. So
     * iPhone 14 conflicts with iPhone 15, iPhone 14 Pro and iPhone, but 7-ELEVEN agrees with 7-11 and 小7.
     */
    public static boolean conflict(String name, String term) {
        return new ModelMarks(name).conflictsWith(new ModelMarks(term));
    }

    /** Whether the spelling has a number or an edition, so that anything added to it makes another model. */
    public static boolean isModel(String spelling) {
        ModelMarks marks = new ModelMarks(spelling);
        return !marks.numbers.isEmpty() || !marks.editions.isEmpty();
    }

    /** Whether a folded word is one such as Pro, that names an edition. */
    public static boolean isEdition(String word) {
        return EDITIONS.contains(word) || word.equals("promax");
    }

    private boolean conflictsWith(ModelMarks term) {
        if (key.equals(term.key)) {
            return false;
        }
        if (hasOtherCode(term)) {
            return true;
        }
        if (numbers.isEmpty()) {
            return (!term.numbers.isEmpty() && term.key.startsWith(key)) || editionsDiffer(term);
        }
        if (term.numbers.isEmpty()) {
            return (key.startsWith(term.key) && tail.isEmpty())
                    || !editions.containsAll(term.editions)
                    || (!tail.isEmpty()
                            && series.length() > 2
                            && term.key.matches(Pattern.quote(series) + "[a-z]{1,2}"));
        }
        if (series.matches(".*[a-z]") && term.series.matches("[a-z]") && !series.contains(term.series)) {
            return true;
        }
        if (String.join("", numbers).equals(String.join("", term.numbers))) {
            return tailsDiffer(term);
        }
        return term.numbers.size() >= numbers.size() || Collections.indexOfSubList(numbers, term.numbers) < 0;
    }

    /** The same stem with another short code at the end: iPhone XR and iPhone X, or iPhone 11 and iPhone X. */
    private boolean hasOtherCode(ModelMarks term) {
        if (stem.length() < 3
                || !term.key.startsWith(stem)
                || !(key.length() - stem.length() <= 2 && isLatin(key.substring(stem.length())))) {
            return false;
        }
        String code = term.key.substring(stem.length());
        boolean sameNumber = Numerals.parse(key.substring(stem.length())).isPresent()
                || numbers.stream()
                        .flatMapToInt(number -> Numerals.parseDigits(number).stream())
                        .anyMatch(number -> code.equals(Numerals.roman(number)));
        return code.matches("[a-z]{1,2}") && !sameNumber;
    }

    private boolean editionsDiffer(ModelMarks term) {
        boolean sharesStem = key.regionMatches(0, term.key, 0, 2);
        if (!editions.containsAll(term.editions)) {
            return sharesStem;
        }
        return editions.stream()
                .anyMatch(edition -> key.replace(edition, "").equals(term.key) || isFamilyAndCode(term, edition));
    }

    /** Whether the term is the family with a short code that has no trace of the edition: Nova Z for Nova ZT Max. */
    private boolean isFamilyAndCode(ModelMarks term, String edition) {
        String code = term.key.startsWith(family) ? term.key.substring(family.length()) : "";
        return family.length() > 2 && code.matches("[a-z]{1,2}|\\d+") && code.indexOf(edition.charAt(0)) < 0;
    }

    /** A suffix may be shortened (14 Pro Max is 14pm), but none may be added or lost. */
    private boolean tailsDiffer(ModelMarks term) {
        if (!isSuffix(tail) && !isSuffix(term.tail)) {
            return false;
        }
        String full = String.join("", tail);
        String shortened = String.join("", term.tail);
        String initials = tail.stream().map(word -> word.substring(0, 1)).collect(Collectors.joining());
        return !isSubsequence(shortened, full)
                || (isLatin(full) ? !isSubsequence(initials, shortened) : shortened.isEmpty());
    }

    private static boolean isSuffix(List<String> units) {
        String text = String.join("", units);
        return (isLatin(text) && text.length() == 1)
                || text.endsWith("版")
                || EDITIONS.stream()
                        .anyMatch(
                                edition -> text.equals(edition) || (edition.length() > 2 && text.startsWith(edition)));
    }

    private static boolean isLatin(String text) {
        return text.chars().allMatch(c -> c < 0x80);
    }

    private static boolean isSubsequence(String part, String whole) {
        int at = -1;
        for (int i = 0; i < part.length(); i++) {
            at = whole.indexOf(part.charAt(i), at + 1);
            if (at < 0) {
                return false;
            }
        }
        return true;
    }
}
