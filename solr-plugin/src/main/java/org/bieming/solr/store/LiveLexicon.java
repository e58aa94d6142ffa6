package org.bieming.solr.store;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.bieming.solr.store.LexiconStore.Holder;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The lexicon that one core serves. It follows the cluster's {@link History}: when a deploy tells it to, and at each of
 * its {@link Looks}. A search waits for a look only if the core has no lexicon and may be about to get one.
 */
final class LiveLexicon {
    private static final Logger LOG = LoggerFactory.getLogger(LiveLexicon.class);
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final LexiconStore store;
    private final Cluster cluster;
    private final NameRegister register;
    private final Executor background;
    private final Looks looks;

    /** Null before the first look, and while the core should have a lexicon and cannot get one. */
    private volatile @Nullable Loaded serving;

    /** The staged version before a swap and the replaced one after it: shard requests name both around that moment. */
    private volatile Loaded standby = Loaded.NONE;

    private volatile @Nullable String problem;
    private @Nullable Served remembered;

    private record Served(History history, Object names) {}

    LiveLexicon(LexiconStore store, Cluster cluster, NameRegister register, Executor background) {
        this.store = store;
        this.cluster = cluster;
        this.register = register;
        this.background = background;
        looks = new Looks(() -> CompletableFuture.runAsync(this::look, background));
    }

    void start() {
        looks.startIfDue(register.stamp());
    }

    /** Returns whether the core has found out what to serve. */
    boolean settle() {
        Looks.Look look = looks.startIfDue(register.stamp());
        return hasLexicon() || !look.afterRenaming() || look.await(PATIENCE);
    }

    /** The version for a request that names none. With a 503, the coordinating node tries another replica. */
    Loaded current() {
        Loaded current = settle() ? serving : null;
        if (current == null) {
            throw new SolrException(
                    ErrorCode.SERVICE_UNAVAILABLE,
                    Objects.requireNonNullElse(problem, "The lexicon is still loading.")
                            + " To search without it, send " + RequestLexicon.VERSION + "=" + History.NONE + ".");
        }
        return current;
    }

    /** The version that a request names. Only one that the history lists is worth asking other replicas for. */
    Loaded named(String version) {
        start();
        for (Loaded held : new Loaded[] {served(), standby, Loaded.NONE}) {
            if (held.version().equals(version)) {
                return held;
            }
        }
        try {
            if (!store.files().has(version) && !cluster.history().versions().contains(version)) {
                throw new SolrException(ErrorCode.BAD_REQUEST, "Lexicon " + version + " is not deployed here.");
            }
            return store.get(version);
        } catch (IOException e) {
            throw new SolrException(ErrorCode.SERVICE_UNAVAILABLE, e.getMessage(), e);
        }
    }

    /** Frees the memory that the next lexicon needs. */
    void dropStandby() {
        standby = Loaded.NONE;
    }

    /** Loads a version without serving it yet. */
    void stage(String version, Holder holder) throws IOException {
        dropStandby();
        standby = store.stage(version, holder);
    }

    /** Serves the live version of the history. If that fails, the version before goes on serving, if there is one. */
    synchronized void activate() throws IOException {
        Object names = register.stamp();
        History history = ownOrInherited();
        if (serving == null || !history.live().equals(served().version())) {
            Loaded next = load(history);
            Loaded replaced = served();
            serving = next;
            standby = replaced;
            LOG.info("Serving lexicon {}", next.version());
        }
        problem = null;
        Served now = new Served(history, names);
        if (!history.isEmpty() && !now.equals(remembered)) {
            remember(now);
        }
    }

    /** What is being served now, without a look at the history. */
    Map<String, Object> describe() {
        Map<String, Object> facts = served().describe();
        String trouble = problem;
        if (trouble != null) {
            facts.put("problem", trouble);
        }
        return facts;
    }

    private History ownOrInherited() throws IOException {
        History own = cluster.history();
        History inherited = own.isEmpty() ? register.inherited() : History.EMPTY;
        if (inherited.isEmpty()) {
            return own;
        }
        return cluster.replace(own, inherited) ? inherited : cluster.history();
    }

    private Loaded load(History history) throws IOException {
        try {
            return history.isEmpty() ? Loaded.NONE : store.get(history.live());
        } catch (IOException | RuntimeException e) {
            if (!hasLexicon()) {
                problem = e.getMessage();
                serving = null;
            }
            throw e;
        }
    }

    /** The lexicon is live whether or not this succeeds, and the next look tries again. */
    private void remember(Served now) {
        try {
            register.remember(now.history());
            store.tidy(now.history());
            remembered = now;
            background.execute(() -> store.gather(now.history()));
        } catch (IOException | RuntimeException e) {
            LOG.warn("Lexicon {} may not pass to a new index: {}", now.history().live(), e.toString());
        }
    }

    private void look() {
        try {
            activate();
        } catch (IOException | RuntimeException e) {
            problem = String.valueOf(e.getMessage());
            LOG.warn("Cannot follow the history, and has lexicon {}: {}", served().version(), e.toString());
        }
    }

    private boolean hasLexicon() {
        return !served().version().equals(History.NONE);
    }

    private Loaded served() {
        return Objects.requireNonNullElse(serving, Loaded.NONE);
    }
}
