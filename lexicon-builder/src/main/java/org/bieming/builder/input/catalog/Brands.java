package org.bieming.builder.input.catalog;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bieming.text.TermKey;

/** The brands of a catalogue. Spellings that share a cell, as 惠普 and HP do, are one brand. */
final class Brands {
    private final Map<String, List<String>> byKey = new HashMap<>();

    Brands(List<List<String>> cells) {
        Map<String, String> leaders = new HashMap<>();
        for (List<String> cell : cells) {
            List<String> keys = cell.stream().map(TermKey::of).toList();
            if (keys.size() > 1) {
                String leader = keys.stream()
                        .filter(leaders::containsKey)
                        .findFirst()
                        .map(leaders::get)
                        .orElse(keys.get(0));
                keys.forEach(key -> leaders.putIfAbsent(key, leader));
            }
        }
        Map<String, List<String>> uses = new LinkedHashMap<>();
        cells.stream().flatMap(List::stream).forEach(spelling -> {
            String key = TermKey.of(spelling);
            uses.computeIfAbsent(leaders.getOrDefault(key, key), leader -> new ArrayList<>())
                    .add(spelling);
        });
        for (List<String> used : uses.values()) {
            List<String> spellings = Spellings.commonestFirst(used);
            spellings.forEach(spelling -> byKey.put(TermKey.of(spelling), spellings));
        }
    }

    /** All spellings of the brand in a cell, the commonest first. */
    List<String> spellingsOf(List<String> cell) {
        return cell.isEmpty() ? cell : spellingsOf(cell.get(0));
    }

    /** None if no brand is spelled so. */
    List<String> spellingsOf(String spelling) {
        return byKey.getOrDefault(TermKey.of(spelling), List.of());
    }
}
