package org.bieming.solr.store;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.bieming.solr.store.LexiconStore.Holder;

/**
 * Changes the lexicon of one cluster, or of all that an alias names, from the core that was asked to. Every replica
 * first stages the version; then one write of each history makes it live; then every replica activates it and confirms.
 *
 * <p>A replica that cannot be reached does not hold up the others, and catches up when it returns. One that answers and
 * cannot load the version stops the change before anything is live.
 *
 * @param clusters this core's own comes first
 */
record Rollout(List<Cluster> clusters, LiveLexicon live, LexiconStore store, Replicas replicas) {
    private record Change(Cluster cluster, History before, History after) {}

    Map<String, Object> deploy(InputStream upload) throws IOException {
        Loaded loaded = accept(upload);
        return change(history -> history.deploy(loaded.version()));
    }

    Map<String, Object> rollBack() throws IOException {
        return change(History::rollBack);
    }

    /** Stages a lexicon everywhere and leaves the history alone, so that searches can try it by naming its version. */
    Map<String, Object> upload(InputStream upload) throws IOException {
        Loaded loaded = accept(upload);
        stage(history -> history.deploy(loaded.version()));
        Map<String, Object> report = status();
        report.put("staged", loaded.version());
        return report;
    }

    Map<String, Object> status() throws IOException {
        StatusReport report = new StatusReport();
        for (Cluster cluster : clusters) {
            report.add(cluster.id(), cluster.history(), withOwn(cluster, replicas.status(cluster)));
        }
        return report.toMap();
    }

    private Loaded accept(InputStream upload) throws IOException {
        live.dropStandby();
        return store.accept(upload);
    }

    private Map<String, Object> change(UnaryOperator<History> edit) throws IOException {
        List<Change> changes = stage(edit);
        List<String> changed = new ArrayList<>();
        for (Change change : changes) {
            if (!change.cluster().replace(change.before(), change.after())) {
                throw new SolrException(
                        ErrorCode.CONFLICT,
                        "Another deploy came between, so this one changed "
                                + (changed.isEmpty() ? "nothing." : "only " + changed + ". Run it again."));
            }
            changed.add(change.cluster().id());
        }
        live.activate();
        StatusReport report = new StatusReport();
        for (Change change : changes) {
            Cluster cluster = change.cluster();
            report.add(cluster.id(), change.after(), withOwn(cluster, replicas.activate(cluster)));
        }
        return report.toMap();
    }

    private List<Change> stage(UnaryOperator<History> edit) throws IOException {
        List<Change> changes = new ArrayList<>();
        for (Cluster cluster : clusters) {
            History before = cluster.history();
            changes.add(new Change(cluster, before, edit.apply(before)));
        }
        Holder self = new Holder(clusters.get(0).id(), replicas.self());
        live.stage(changes.get(0).after().live(), self);
        List<String> refusals = new ArrayList<>();
        for (Change change : changes) {
            List<ReplicaState> states = withOwn(
                    change.cluster(),
                    replicas.stage(change.cluster(), change.after().live(), self));
            states.stream().flatMap(state -> state.refusal().stream()).forEach(refusals::add);
            // Only a collection's own replicas can tell whether this user may change it.
            if (states.stream().noneMatch(ReplicaState::answered)) {
                refusals.add("No replica of " + change.cluster().id() + " answers at " + LexiconHandler.PATH + ".");
            }
        }
        if (!refusals.isEmpty()) {
            throw new SolrException(
                    ErrorCode.SERVER_ERROR,
                    "Nothing was changed, since some replicas cannot load the lexicon. " + String.join(" ", refusals));
        }
        return changes;
    }

    private List<ReplicaState> withOwn(Cluster cluster, List<ReplicaState> peers) {
        List<ReplicaState> states = new ArrayList<>(peers);
        if (cluster.equals(clusters.get(0))) {
            states.add(new ReplicaState(replicas.self(), live.describe()));
        }
        return states;
    }
}
