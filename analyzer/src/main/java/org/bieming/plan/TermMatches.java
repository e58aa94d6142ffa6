package org.bieming.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Guard;
import org.bieming.lexicon.Link;
import org.bieming.lexicon.Matcher.Match;
import org.bieming.text.UnitSequence;
import org.jspecify.annotations.Nullable;

/** Where the lexicon's terms stand in one text, overlapping ones included. */
final class TermMatches {
    private final String text;
    private final List<Match> matches;
    private final Map<QueryWords.Range, Match> byRange = new HashMap<>();
    private final Map<Integer, NavigableMap<Integer, Match>> byTerm = new HashMap<>();
    private @Nullable UnitSequence units;

    TermMatches(String text, List<Match> matches) {
        this.text = text;
        this.matches = matches;
        for (Match match : matches) {
            byRange.put(new QueryWords.Range(match.start(), match.end()), match);
            byTerm.computeIfAbsent(match.entry().id(), id -> new TreeMap<>()).put(match.start(), match);
        }
    }

    List<Match> all() {
        return matches;
    }

    @Nullable
    Match at(QueryWords.Range range) {
        return byRange.get(range);
    }

    /** Whether the term is a name, a shield, or an alias in the sense that it has at this place. */
    boolean isRecognised(Match match) {
        return match.entry().isWhole() || !names(match).isEmpty();
    }

    /** The names that the term is an alias of, but for those whose guard does not admit it at this place. */
    List<Entry.Linked> names(Match match) {
        List<Entry.Linked> names = match.entry().links(Link.NAME);
        return names.isEmpty()
                ? names
                : names.stream()
                        .filter(name -> admits(name.entry().guardOf(match.entry()), match))
                        .toList();
    }

    private boolean admits(Guard guard, Match match) {
        if (guard.isNone()) {
            return true;
        }
        if (units == null) {
            units = new UnitSequence(text);
        }
        int end = units.positionsBefore(match.end());
        int length = new UnitSequence(text.substring(match.start(), match.end())).size();
        return guard.admits(units, end - length, end, units::has);
    }

    boolean isAround(Entry outer, Match inner) {
        NavigableMap<Integer, Match> places = byTerm.get(outer.id());
        Map.Entry<Integer, Match> nearest = places == null ? null : places.floorEntry(inner.start());
        return nearest != null && nearest.getValue().end() >= inner.end();
    }
}
