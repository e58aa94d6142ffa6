package org.bieming.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Matcher.Match;
import org.jspecify.annotations.Nullable;

/** Where the lexicon's terms stand in one text, overlapping ones included. */
final class TermMatches {
    private final List<Match> matches;
    private final Map<QueryWords.Range, Match> byRange = new HashMap<>();
    private final Map<Integer, NavigableMap<Integer, Match>> byTerm = new HashMap<>();

    TermMatches(List<Match> matches) {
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

    boolean isAround(Entry outer, Match inner) {
        NavigableMap<Integer, Match> places = byTerm.get(outer.id());
        Map.Entry<Integer, Match> nearest = places == null ? null : places.floorEntry(inner.start());
        return nearest != null && nearest.getValue().end() >= inner.end();
    }
}
