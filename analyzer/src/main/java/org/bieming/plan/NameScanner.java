package org.bieming.plan;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.text.UnitSequence;

/**
 * Says without an index which names a default search finds in a document, and through which terms. It follows shields
 * and guards as the parser does, and any thread may use it.
 *
 * <pre>{@code
 * NameScanner scanner = new NameScanner(lexicon);
 * for (NameScanner.Use use : scanner.scan(title, text, productName)) {
 *     count(use.name(), use.isTyped());
 * }
 * }</pre>
 */
public final class NameScanner {
    /**
     * A place at which a search for a name matches. Uses may overlap, as 可樂 lies in 可口可樂.
     *
     * @param through the name itself, or the alias or neighbour that the text has, as it stands or in a variant
     * @param field the text that has it, from the position {@code start} up to {@code end}
     */
    public record Use(Entry name, Alternative through, UnitSequence field, int start, int end) {
        /** Whether a search finds it with aliases and neighbours switched off. */
        public boolean isTyped() {
            return through.reason() == Reason.TYPED;
        }
    }

    private record Sought(Entry name, Alternative through, List<UnitSequence> shields) {}

    /** A trie over units. */
    private record Node(Map<String, Node> next, List<Sought> ending) {
        Node() {
            this(new HashMap<>(), new ArrayList<>(0));
        }
    }

    private final Node root = new Node();

    /** Looks for all the lexicon's names. */
    public NameScanner(Lexicon lexicon) {
        this(lexicon.names());
    }

    /** Looks for these terms, which need not be names. */
    public NameScanner(Collection<Entry> names) {
        this(names, (name, through) -> true);
    }

    /** Looks for these terms, which may be of several lexicons, through only some of their alternatives. */
    public NameScanner(Collection<Entry> names, BiPredicate<Entry, Alternative> wanted) {
        for (Entry name : names) {
            Variants variants = new Variants(name.lexicon(), Variants.Inflected.NAMES, IndexedWords.ANYTHING);
            for (Alternative through : soughtFor(name)) {
                if (wanted.test(name, through)) {
                    add(name, through, through);
                    variants.of(through, true).ifPresent(variant -> add(name, through, variant));
                }
            }
        }
    }

    /** What a default search for this term alone looks for, apart from their {@link Variants}. */
    public static List<Alternative> soughtFor(Entry name) {
        Expansion expansion = new Expansion(true, NeighbourMode.SAFE);
        return expansion.ofAlone(name);
    }

    private void add(Entry name, Alternative through, Alternative alternative) {
        List<UnitSequence> shields = alternative.shields().stream()
                .flatMap(shield -> forms(shield.spellings()).stream())
                .toList();
        for (UnitSequence form : forms(alternative.spellings())) {
            Node node = root;
            for (int position = 0; position < form.size(); position++) {
                node = node.next.computeIfAbsent(form.unit(position), unit -> new Node());
            }
            node.ending.add(new Sought(name, through, shields));
        }
    }

    private static List<UnitSequence> forms(List<String> spellings) {
        return Alternative.texts(spellings, true).stream()
                .map(UnitSequence::new)
                .distinct()
                .toList();
    }

    /** The uses in a document, given the texts of its searched fields. They come field by field, in order. */
    public List<Use> scan(String... texts) {
        List<UnitSequence> fields = new ArrayList<>();
        for (String text : texts) {
            fields.add(new UnitSequence(text));
        }
        Map<UnitSequence, Boolean> held = new HashMap<>();
        Predicate<UnitSequence> inDocument =
                word -> held.computeIfAbsent(word, absent -> fields.stream().anyMatch(field -> field.has(word)));
        List<Use> uses = new ArrayList<>();
        for (UnitSequence field : fields) {
            for (int start = 0; start < field.size(); start++) {
                addUses(field, start, inDocument, uses);
            }
        }
        return uses;
    }

    private void addUses(UnitSequence field, int start, Predicate<UnitSequence> inDocument, List<Use> uses) {
        Node node = root.next.get(field.unit(start));
        for (int end = start + 1; node != null; end++) {
            for (Sought sought : node.ending) {
                if (!isShielded(sought, field, start, end)
                        && sought.through.guard().admits(field, start, end, inDocument)) {
                    uses.add(new Use(sought.name, sought.through, field, start, end));
                }
            }
            node = end < field.size() ? node.next.get(field.unit(end)) : null;
        }
    }

    private static boolean isShielded(Sought sought, UnitSequence field, int start, int end) {
        return field.cutsNumber(start, end)
                || sought.shields.stream().anyMatch(shield -> field.has(shield, end - shield.size(), start));
    }
}
