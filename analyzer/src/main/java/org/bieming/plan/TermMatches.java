package org.bieming.plan;

import java.util.ArrayList;
import java.util.List;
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
    private int longest;
    private @Nullable UnitSequence units;

    /** The matches are {@linkplain Match#IN_ORDER in order}. */
    TermMatches(String text, List<Match> matches) {
        this.text = text;
        this.matches = matches;
        for (Match match : matches) {
            longest = Math.max(longest, match.end() - match.start());
        }
    }

    List<Match> all() {
        return matches;
    }

    @Nullable
    Match at(QueryWords.Range range) {
        int last = countUpTo(range.start(), range.end()) - 1;
        return last >= 0
                        && matches.get(last).start() == range.start()
                        && matches.get(last).end() == range.end()
                ? matches.get(last)
                : null;
    }

    /** How many matches start before an offset, or start at it and end by another. */
    private int countUpTo(int start, int end) {
        int low = 0;
        for (int high = matches.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            Match match = matches.get(middle);
            if (match.start() < start || (match.start() == start && match.end() <= end)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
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

    /** The terms that the text has around a match. */
    List<Entry> around(Match inner) {
        List<Entry> around = new ArrayList<>();
        for (int i = countUpTo(inner.start(), text.length()) - 1;
                i >= 0 && matches.get(i).start() >= inner.end() - longest;
                i--) {
            if (matches.get(i).end() >= inner.end()) {
                around.add(matches.get(i).entry());
            }
        }
        return around;
    }
}
