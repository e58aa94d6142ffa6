package org.bieming.lexicon;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A term while its lexicon is being built. */
final class TermDraft {
    /** A link from a term, without its weight. */
    record Edge(Link kind, TermDraft target) implements Comparable<Edge> {
        @Override
        public int compareTo(Edge other) {
            return kind != other.kind ? kind.compareTo(other.kind) : target.key.compareTo(other.target.key);
        }
    }

    final String key;
    final Map<Edge, Float> edges = new TreeMap<>();
    private final Map<String, Byte> roleBySpelling = new TreeMap<>();
    byte role = Lexicon.WORD;
    int id;

    /** Whether it is the name of a brand's model. */
    boolean isModel;

    TermDraft(String key) {
        this.key = key;
    }

    void spell(String spelling, byte givenRole) {
        role = (byte) Math.max(role, givenRole);
        roleBySpelling.merge(spelling, givenRole, (one, other) -> one > other ? one : other);
    }

    /** A name's own spellings come first. Those of a mere neighbour count only where no rule spells the term. */
    List<String> spellings() {
        if (roleBySpelling.size() == 1) {
            return List.copyOf(roleBySpelling.keySet());
        }
        int least = Math.min(Lexicon.WHOLE, Collections.max(roleBySpelling.values()));
        return roleBySpelling.keySet().stream()
                .filter(spelling -> roleBySpelling.getOrDefault(spelling, Lexicon.WORD) >= least)
                .sorted(Comparator.comparing(roleBySpelling::get, Comparator.reverseOrder()))
                .toList();
    }

    void link(Link kind, TermDraft target, float weight) {
        if (target != this) {
            edges.merge(new Edge(kind, target), weight, Math::max);
        }
    }

    boolean has(Link kind, TermDraft target) {
        return edges.containsKey(new Edge(kind, target));
    }

    void unlink(Link kind, TermDraft target) {
        edges.remove(new Edge(kind, target));
    }

    List<TermDraft> targets(Set<Link> kinds) {
        List<TermDraft> found = new ArrayList<>();
        for (Edge edge : edges.keySet()) {
            if (kinds.contains(edge.kind())) {
                found.add(edge.target());
            }
        }
        return found;
    }

    String spelling() {
        return spellings().get(0);
    }
}
