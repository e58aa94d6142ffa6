package org.bieming.solr.store;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** What a replica says that it serves, or why it says nothing. */
record ReplicaState(String core, Map<String, Object> facts) {
    private static final String VERSION = "version";
    private static final String PROBLEM = "problem";
    private static final String REFUSED = "refused";

    static ReplicaState silent(String core, String why) {
        return new ReplicaState(core, Map.of(PROBLEM, why));
    }

    static ReplicaState refusing(String core, String why) {
        return new ReplicaState(core, Map.of(PROBLEM, "It answers with an error.", REFUSED, why));
    }

    boolean answered() {
        return facts.containsKey(VERSION) || facts.containsKey(REFUSED);
    }

    boolean serves(String version) {
        return version.equals(facts.get(VERSION));
    }

    Optional<String> refusal() {
        return Optional.ofNullable(facts.get(REFUSED)).map(why -> core + ": " + why);
    }

    Map<String, Object> toMap() {
        Map<String, Object> row = new LinkedHashMap<>(Map.of("core", core));
        row.putAll(facts);
        return row;
    }
}
