package org.bieming.builder.folder;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.builder.input.crawl.ReadCounts;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.builder.work.Progress;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/** Follows a product whose name in the catalogue has changed: verdicts on a term that is now one name's alias are on that name. */
final class Renames {
    private final Map<String, String> catalogue = new HashMap<>();
    private final Function<String, List<PairKey>> live;
    private final List<Verdict> verdicts;

    /** By a term that is not in the catalogue: each name that a verdict pairs it with, and whether as its alias. */
    private final Map<String, Map<String, Boolean>> ruled = new HashMap<>();

    /** @param live the pairs that are accepted without verdicts, by the key of their alias */
    Renames(List<String> names, Function<String, List<PairKey>> live, List<Verdict> verdicts) {
        this.live = live;
        this.verdicts = verdicts;
        names.forEach(name -> catalogue.putIfAbsent(TermKey.of(name), name));
        for (Verdict verdict : verdicts) {
            PairKey pair = PairKey.of(verdict);
            for (PairKey way : List.of(pair, pair.reversed())) {
                if (!verdict.isPartial() && catalogue.containsKey(way.name()) && !catalogue.containsKey(way.alias())) {
                    ruled.computeIfAbsent(way.alias(), term -> new HashMap<>())
                            .put(way.name(), verdict.decision() == Decision.ACCEPT);
                }
            }
        }
    }

    /** The verdicts under today's names. Those carried over come first, so that one on the new name outranks them. */
    List<Verdict> carried() {
        return verdicts.stream()
                .sorted(Comparator.comparing(verdict -> successor(TermKey.of(verdict.name())) == null))
                .map(this::carry)
                .toList();
    }

    Verdict carry(Verdict verdict) {
        String name = successor(TermKey.of(verdict.name()));
        if (name == null) {
            return verdict;
        }
        boolean onNewName = TermKey.of(name).equals(TermKey.of(verdict.alias()));
        return verdict.on(name, onNewName ? verdict.name() : verdict.alias());
    }

    /** The one name that the term is an alias of; null if the term is itself a name. */
    private @Nullable String successor(String term) {
        if (catalogue.containsKey(term)) {
            return null;
        }
        Map<String, Boolean> said = ruled.getOrDefault(term, Map.of());
        Stream<String> owners = said.containsValue(true)
                ? said.keySet().stream()
                : live.apply(term).stream().map(PairKey::name).filter(catalogue::containsKey);
        List<String> names =
                owners.filter(name -> said.getOrDefault(name, true)).toList();
        return names.size() == 1 ? catalogue.get(names.get(0)) : null;
    }

    /** Tells of each term that verdicts take for a name, and that neither the catalogue nor these rules have. */
    void report(List<RuledPair> rules, String file, Progress progress) {
        Set<String> inRules = new HashSet<>();
        rules.stream()
                .map(rule -> PairKey.of(rule.candidate()))
                .forEach(pair -> inRules.addAll(List.of(pair.name(), pair.alias())));
        verdicts.stream()
                .collect(Collectors.groupingBy(
                        verdict -> TermKey.of(verdict.name()), LinkedHashMap::new, Collectors.toList()))
                .forEach((key, those) -> {
                    String old = those.get(0).name();
                    String opening = file + " has " + ReadCounts.count(those.size(), "verdict") + " on \"" + old
                            + "\", which is ";
                    String name = successor(key);
                    if (name != null) {
                        progress.note(opening + "now an alias. Carried over to \"" + name + "\".");
                    } else if (!catalogue.isEmpty() && !catalogue.containsKey(key) && !inRules.contains(key)) {
                        progress.note(opening + "no name of the catalogue. If the product was renamed, accept \"" + old
                                + "\" as an alias of the new name to carry them over.");
                    }
                });
    }
}
