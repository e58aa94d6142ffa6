package org.bieming.lexicon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bieming.BadInputException;
import org.bieming.text.UnitSequence;

/**
 * The contexts in which an ambiguous alias does mean its name, written as people read it:
 *
 * <pre>
 * before 汽车, L9; near 提车, 续航; with 增程; not after 不, 很
 * </pre>
 *
 * <p>A use of the alias counts if any one of the cues for it holds, and none of those against it. A guard with no cue
 * for it admits every use that no cue is against.
 */
public record Guard(List<Cue> cues) {
    /** Admits every use. Its text is empty. */
    public static final Guard NONE = new Guard(List.of());

    /** Each cue costs a search one list of postings. */
    public static final int MOST_CUES = 64;

    private static final Pattern CLAUSE = Pattern.compile(
            "(not\\s+)?(after|before|near|with)\\s+(.+)",
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS | Pattern.DOTALL);

    public Guard {
        cues = cues.stream()
                .distinct()
                .sorted(Comparator.comparing(Cue::against).thenComparing(Cue::place))
                .toList();
    }

    /** Reads what {@link #toString()} writes, or throws {@link BadInputException}. */
    public static Guard valueOf(String text) {
        List<Cue> cues = new ArrayList<>();
        for (String clause : text.split("[;；]", -1)) {
            if (!clause.isBlank()) {
                cues.addAll(cuesOf(clause.strip()));
            }
        }
        if (cues.size() > MOST_CUES) {
            throw new BadInputException(
                    "A guard has at most " + MOST_CUES + " words, and this one has " + cues.size() + ". Remove some.");
        }
        return new Guard(cues);
    }

    private static List<Cue> cuesOf(String clause) {
        var parts = CLAUSE.matcher(clause);
        List<Cue> cues = new ArrayList<>();
        if (parts.matches()) {
            Cue.Place place = Cue.Place.valueOf(parts.group(2).toUpperCase(Locale.ROOT));
            for (String word : parts.group(3).split("[,，、]")) {
                cues.add(new Cue(place, parts.group(1) != null, word.strip().replaceAll("\\s+", " ")));
            }
        }
        if (cues.isEmpty() || cues.stream().anyMatch(cue -> cue.word().size() == 0)) {
            throw new BadInputException("\"" + clause + "\" is no part of a guard. Write after, before, near or with, "
                    + "and then words that can be searched for, as in \"near 提车, 续航; not after 不\".");
        }
        return cues;
    }

    public boolean isNone() {
        return cues.isEmpty();
    }

    /** Whether a use counts only with a cue for it. */
    public boolean needsCue() {
        return !cues.isEmpty() && !cues.get(0).against();
    }

    /**
     * Whether the alias means its name at the positions of a field from {@code start} up to {@code end}.
     *
     * @param inDocument holds for the words that any searched field of the document has
     */
    public boolean admits(UnitSequence field, int start, int end, Predicate<UnitSequence> inDocument) {
        boolean admitted = !needsCue();
        for (Cue cue : cues) {
            UnitSequence word = cue.word();
            boolean holds = cue.place() == Cue.Place.WITH
                    ? inDocument.test(word)
                    : cue.place().holds(start, end, word.size(), (first, last) -> field.has(word, first, last));
            admitted = holds ? !cue.against() : admitted;
        }
        return admitted;
    }

    @Override
    public String toString() {
        return cues.stream()
                .collect(Collectors.groupingBy(
                        Cue::heading,
                        LinkedHashMap::new,
                        Collectors.mapping(cue -> cue.word().toString(), Collectors.joining(", "))))
                .entrySet()
                .stream()
                .map(clause -> clause.getKey() + " " + clause.getValue())
                .collect(Collectors.joining("; "));
    }
}
