package org.bieming.builder.folder;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bieming.builder.corpus.IntPairs;
import org.bieming.lexicon.Entry;
import org.bieming.plan.Alternative;
import org.bieming.plan.NameScanner;
import org.bieming.plan.Reason;

/** Counts one part's reviews for a {@link CoverageCount}. It works on numbers, since a review may hold hundreds of candidates. */
final class CoverageTally {
    /** The numbers of the terms through which a name is found as it is typed, and through a neighbour. */
    private static final int TYPED = 0;

    private static final int UNCOUNTED = 1;

    private final Set<PairKey> counted;

    /** The keys of names and terms, by their numbers, which start after those two. */
    private final List<String> keys = new ArrayList<>(List.of("", ""));

    private final Map<String, Integer> numbers = new HashMap<>();
    private final IdentityHashMap<Alternative, Long> pairs = new IdentityHashMap<>();

    /** By the number of a name, followed by those of the candidates if the name does not find the review. */
    private final Object2LongOpenHashMap<IntList> counts = new Object2LongOpenHashMap<>();

    CoverageTally(Set<PairKey> counted) {
        this.counted = counted;
    }

    /** An alias goes by the guard that it was accepted under, which a search narrows if other brands' models share it. */
    static PairKey pairOf(Entry name, Alternative through) {
        if (through.reason() == Reason.TYPED) {
            return new PairKey(name.key(), name.key());
        }
        Entry alias = through.reason() == Reason.MODEL ? null : name.lexicon().find(through.spelling());
        return new PairKey(
                name.key(), Coverage.term(through.spelling(), alias == null ? through.guard() : name.guardOf(alias)));
    }

    /** Adds a review that has these uses. */
    void add(List<NameScanner.Use> uses) {
        long[] found = new long[uses.size()];
        for (int i = 0; i < found.length; i++) {
            NameScanner.Use use = uses.get(i);
            found[i] = pairs.computeIfAbsent(use.through(), through -> numbered(pairOf(use.name(), through)));
        }
        Arrays.sort(found);
        for (int from = 0, to = 0; from < found.length; from = to) {
            IntList group = new IntArrayList(2);
            group.add(IntPairs.first(found[from]));
            for (; to < found.length && IntPairs.first(found[to]) == group.getInt(0); to++) {
                if (to == from || found[to] != found[to - 1]) {
                    group.add(IntPairs.second(found[to]));
                }
            }
            if (group.getInt(1) == TYPED) {
                group.size(1);
            }
            // What a neighbour finds is found whichever aliases are live.
            if (IntPairs.second(found[from]) != UNCOUNTED) {
                counts.addTo(group, 1);
            }
        }
    }

    private long numbered(PairKey pair) {
        int term =
                pair.alias().equals(pair.name()) ? TYPED : counted.contains(pair) ? numberOf(pair.alias()) : UNCOUNTED;
        return IntPairs.of(numberOf(pair.name()), term);
    }

    private int numberOf(String key) {
        return numbers.computeIfAbsent(key, absent -> {
            keys.add(key);
            return keys.size() - 1;
        });
    }

    /** The counts by keys, those of the candidates in order. */
    Map<List<String>, Long> byKeys() {
        Map<List<String>, Long> byKeys = new HashMap<>();
        counts.forEach((group, reviews) -> {
            String[] spelled = new String[group.size()];
            Arrays.setAll(spelled, i -> keys.get(group.getInt(i)));
            Arrays.sort(spelled, 1, spelled.length);
            byKeys.put(List.of(spelled), reviews);
        });
        return byKeys;
    }
}
