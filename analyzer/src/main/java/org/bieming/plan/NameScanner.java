package org.bieming.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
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

    /** A form to find. {@code shields} are the numbers of the nodes at which those end, in order. */
    private record Sought(Entry name, Alternative through, int[] shields) {}

    /** A trie over units, of forms and of shields alike. Most nodes have neither children nor forms. */
    private static final class Node {
        final int number;
        Map<String, Node> next = Map.of();
        List<Sought> ending = List.of();

        Node(int number) {
            this.number = number;
        }
    }

    /** A stretch of a field that leads to a node. */
    private record Reached(Node node, int start, int end) {}

    private final Node root = new Node(0);
    private int nodes = 1;
    private int longest;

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
        Map<List<String>, int[]> knownShields = new HashMap<>();
        for (Entry name : names) {
            Variants variants = new Variants(name.lexicon(), Variants.Inflected.NAMES, IndexedWords.ANYTHING);
            for (Alternative through : soughtFor(name)) {
                if (wanted.test(name, through)) {
                    add(name, through, through, knownShields);
                    variants.of(through, true).ifPresent(variant -> add(name, through, variant, knownShields));
                }
            }
        }
    }

    /** What a default search for this term alone looks for, apart from their {@link Variants}. */
    public static List<Alternative> soughtFor(Entry name) {
        Expansion expansion = new Expansion(true, NeighbourMode.SAFE);
        return expansion.ofAlone(name);
    }

    private void add(Entry name, Alternative through, Alternative alternative, Map<List<String>, int[]> knownShields) {
        int[] shields = alternative.shields().stream()
                .flatMapToInt(shield ->
                        Arrays.stream(knownShields.computeIfAbsent(shield.spellings(), spellings -> nodesOf(spellings)
                                .mapToInt(node -> node.number)
                                .toArray())))
                .sorted()
                .toArray();
        nodesOf(alternative.spellings()).forEach(node -> {
            node.ending = node.ending.isEmpty() ? new ArrayList<>(1) : node.ending;
            node.ending.add(new Sought(name, through, shields));
        });
    }

    private Stream<Node> nodesOf(List<String> spellings) {
        return Alternative.texts(spellings, true).stream().map(this::nodeOf).distinct();
    }

    private Node nodeOf(String text) {
        UnitSequence form = new UnitSequence(text);
        longest = Math.max(longest, form.size());
        Node node = root;
        for (int position = 0; position < form.size(); position++) {
            node.next = node.next.isEmpty() ? new HashMap<>(2) : node.next;
            node = node.next.computeIfAbsent(form.unit(position), unit -> new Node(nodes++));
        }
        return node;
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
            addUses(field, inDocument, uses);
        }
        return uses;
    }

    private void addUses(UnitSequence field, Predicate<UnitSequence> inDocument, List<Use> uses) {
        List<Reached> all = walk(field);
        for (int i = 0; i < all.size(); i++) {
            Reached at = all.get(i);
            for (Sought sought : at.node.ending) {
                if (!field.cutsNumber(at.start, at.end)
                        && !isShielded(sought, all, i)
                        && sought.through.guard().admits(field, at.start, at.end, inDocument)) {
                    uses.add(new Use(sought.name, sought.through, field, at.start, at.end));
                }
            }
        }
    }

    /** In the order of their starts, and then of their ends. */
    private List<Reached> walk(UnitSequence field) {
        List<Reached> all = new ArrayList<>();
        for (int start = 0; start < field.size(); start++) {
            Node node = root.next.get(field.unit(start));
            for (int end = start + 1; node != null; end++) {
                all.add(new Reached(node, start, end));
                node = end < field.size() ? node.next.get(field.unit(end)) : null;
            }
        }
        return all;
    }

    /** Asks the few stretches around a use whether they are shields, since a form may have thousands. */
    private boolean isShielded(Sought sought, List<Reached> all, int index) {
        if (sought.shields.length == 0) {
            return false;
        }
        Reached use = all.get(index);
        int last = index;
        while (last + 1 < all.size() && all.get(last + 1).start == use.start) {
            last++;
        }
        for (int i = last; i >= 0 && all.get(i).start >= use.end - longest; i--) {
            if (all.get(i).end >= use.end && Arrays.binarySearch(sought.shields, all.get(i).node.number) >= 0) {
                return true;
            }
        }
        return false;
    }
}
