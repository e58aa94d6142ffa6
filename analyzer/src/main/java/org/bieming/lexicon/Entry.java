package org.bieming.lexicon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.bieming.text.TermKey;

/** One term of a lexicon. */
public record Entry(Lexicon lexicon, int id) {
    private static final Comparator<Linked> STRONGEST_FIRST = (one, other) -> Float.compare(other.weight, one.weight);

    /** The far end of a link, and its weight: above 0 and at most 1. */
    public record Linked(Entry entry, float weight) {}

    /** The {@link TermKey} that all its spellings share. */
    public String key() {
        return lexicon.keys().key(id);
    }

    /** The ways it was written when the lexicon was built; at least one. */
    public List<String> spellings() {
        return lexicon.keys().spellings(id);
    }

    public String spelling() {
        return spellings().get(0);
    }

    public boolean isName() {
        return lexicon.roles()[id] == Lexicon.NAME;
    }

    /** Whether a query keeps it in one piece, as it does all terms but mere neighbours, rejections and guarded aliases. */
    public boolean isWhole() {
        return lexicon.roles()[id] != Lexicon.WORD;
    }

    /** Whether it leads to any term in this way. */
    public boolean has(Link kind) {
        return lexicon.has(id, kind);
    }

    /** The terms that it leads to in this way, strongest first. */
    public List<Linked> links(Link kind) {
        if (!has(kind)) {
            return List.of();
        }
        Links links = lexicon.links();
        List<Linked> found = new ArrayList<>();
        for (int link = links.starts()[id]; link < links.starts()[id + 1]; link++) {
            if (links.kind(link) == kind.ordinal()) {
                found.add(new Linked(new Entry(lexicon, links.target(link)), links.weight(link)));
            }
        }
        if (found.size() > 1) {
            found.sort(STRONGEST_FIRST);
        }
        return found;
    }

    /** The same without their weights. */
    public List<Entry> linked(Link kind) {
        List<Linked> links = links(kind);
        return links.isEmpty() ? List.of() : links.stream().map(Linked::entry).toList();
    }

    /** Whether it is the name of a brand's model. */
    public boolean isModel() {
        return isName() && has(Link.BRAND);
    }

    /** Where an alias of this name, or the term that a one-way rule leads to, means it. */
    public Guard guardOf(Entry alias) {
        return lexicon.guards().of(id, alias.id);
    }

    /** Whether the other term was rejected as its alias, or is its rival. */
    public boolean refuses(Entry other) {
        return linked(Link.REJECTED).contains(other) || linked(Link.RIVAL).contains(other);
    }

    @Override
    public String toString() {
        return spelling();
    }
}
