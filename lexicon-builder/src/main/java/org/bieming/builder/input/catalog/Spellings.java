package org.bieming.builder.input.catalog;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bieming.text.TermKey;

/** Lists of the ways in which one thing is written. */
final class Spellings {
    private Spellings() {}

    /** One spelling for each term, which is its first. The commonest term leads, and of equals the earliest. */
    static List<String> commonestFirst(List<String> uses) {
        if (uses.size() < 2) {
            return uses;
        }
        Map<String, List<String>> byTerm =
                uses.stream().collect(Collectors.groupingBy(TermKey::of, LinkedHashMap::new, Collectors.toList()));
        return byTerm.values().stream()
                .sorted(Comparator.comparingInt(same -> -same.size()))
                .map(same -> same.get(0))
                .toList();
    }

    static boolean startsWithAny(String text, List<String> spellings) {
        String key = TermKey.of(text);
        return spellings.stream().anyMatch(spelling -> key.startsWith(TermKey.of(spelling)));
    }
}
