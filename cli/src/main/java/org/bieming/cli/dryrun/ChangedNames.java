package org.bieming.cli.dryrun;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Guard;
import org.bieming.lexicon.Lexicon;
import org.bieming.plan.Alternative;
import org.bieming.plan.NameScanner;
import org.jspecify.annotations.Nullable;

/** Finds the names that two lexicons search for differently, so that Solr need be asked about no others. */
final class ChangedNames {
    /** All of an alternative that decides its hits. Its weight only orders them. */
    private record Matching(Set<String> spellings, Set<Alternative.Shield> shields, Guard guard) {}

    private ChangedNames() {}

    static List<String> between(Lexicon one, Lexicon other) {
        Map<String, String> names = new TreeMap<>();
        Stream.concat(other.heads().stream(), one.heads().stream())
                .forEachOrdered(name -> names.putIfAbsent(name.key(), name.spelling()));
        return names.values().stream()
                .filter(name -> !matching(one.find(name)).equals(matching(other.find(name))))
                .toList();
    }

    /** A term that is not kept whole is searched as any other words are. */
    private static Set<Matching> matching(@Nullable Entry name) {
        if (name == null || !name.isWhole()) {
            return Set.of();
        }
        return NameScanner.soughtFor(name).stream()
                .map(alternative -> new Matching(
                        Set.copyOf(alternative.spellings()), Set.copyOf(alternative.shields()), alternative.guard()))
                .collect(Collectors.toSet());
    }
}
