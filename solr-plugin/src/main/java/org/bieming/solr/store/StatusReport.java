package org.bieming.solr.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The handler's answer: what should be live in one or more clusters, beside what each replica serves. */
final class StatusReport {
    private final Map<String, History> histories = new LinkedHashMap<>();
    private final List<ReplicaState> replicas = new ArrayList<>();
    private final List<String> unconfirmed = new ArrayList<>();

    void add(String cluster, History history, List<ReplicaState> states) {
        histories.put(cluster, history);
        replicas.addAll(states);
        states.stream().filter(state -> !state.serves(history.live())).forEach(state -> unconfirmed.add(state.core()));
    }

    Map<String, Object> toMap() {
        History first = histories.values().iterator().next();
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("version", first.live());
        report.put("earlier", first.earlier());
        if (histories.size() > 1) {
            Map<String, String> versions = new TreeMap<>();
            histories.forEach((cluster, history) -> versions.put(cluster, history.live()));
            report.put("collections", versions);
        }
        report.put("unconfirmed", unconfirmed.stream().sorted().toList());
        report.put(
                "replicas",
                replicas.stream()
                        .sorted(Comparator.comparing(ReplicaState::core))
                        .map(ReplicaState::toMap)
                        .toList());
        return report;
    }
}
