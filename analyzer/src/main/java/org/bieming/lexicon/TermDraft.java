package org.bieming.lexicon;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A term while its lexicon is being built. A lexicon may have millions, most with one spelling and a few links. */
final class TermDraft {
    /** A link from a term. */
    record Edge(Link kind, TermDraft target, float weight) {}

    /** One way to write it, and the highest role in which that was given. */
    private record Written(String spelling, byte role) {}

    private static final Comparator<Edge> BY_END = (one, other) ->
            one.kind != other.kind ? one.kind.compareTo(other.kind) : one.target.key.compareTo(other.target.key);

    private static final Comparator<Written> BY_SPELLING = Comparator.comparing(Written::spelling);

    final String key;

    /** In the order of their kinds, and then of their targets' keys. */
    final List<Edge> edges = new ArrayList<>(0);

    private final List<Written> written = new ArrayList<>(1);
    byte role = Lexicon.WORD;
    int id;

    /** Whether it is the name of a brand's model. */
    boolean isModel;

    TermDraft(String key) {
        this.key = key;
    }

    void spell(String spelling, byte givenRole) {
        role = (byte) Math.max(role, givenRole);
        merge(written, new Written(spelling, givenRole), BY_SPELLING, Written::role);
    }

    /** Puts an item into a sorted list. Of two that the order cannot tell apart, the stronger stays. */
    private static <T> void merge(List<T> sorted, T item, Comparator<T> order, ToDoubleFunction<T> strength) {
        int at = Collections.binarySearch(sorted, item, order);
        if (at < 0) {
            sorted.add(-at - 1, item);
        } else if (strength.applyAsDouble(item) > strength.applyAsDouble(sorted.get(at))) {
            sorted.set(at, item);
        }
    }

    /** A name's own spellings come first. Those of a mere neighbour count only where no rule spells the term. */
    List<String> spellings() {
        if (written.size() == 1) {
            return List.of(written.get(0).spelling);
        }
        int least = Math.min(Lexicon.WHOLE, role);
        return written.stream()
                .filter(one -> one.role >= least)
                .sorted(Comparator.comparingInt(one -> -one.role))
                .map(Written::spelling)
                .toList();
    }

    void link(Link kind, TermDraft target, float weight) {
        if (target != this) {
            merge(edges, new Edge(kind, target, weight), BY_END, Edge::weight);
        }
    }

    @Nullable
    Edge edge(Link kind, TermDraft target) {
        int at = Collections.binarySearch(edges, new Edge(kind, target, 0), BY_END);
        return at < 0 ? null : edges.get(at);
    }

    boolean has(Link kind, TermDraft target) {
        return edge(kind, target) != null;
    }

    void unlink(Link kind, TermDraft target) {
        edges.removeIf(edge -> edge.kind == kind && edge.target == target);
    }

    List<TermDraft> targets(Set<Link> kinds) {
        List<TermDraft> found = new ArrayList<>(0);
        for (Edge edge : edges) {
            if (kinds.contains(edge.kind)) {
                found.add(edge.target);
            }
        }
        return found;
    }

    String spelling() {
        return spellings().get(0);
    }
}
