package org.bieming.cli.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;
import static org.bieming.cli.solr.Lexicons.NAME;
import static org.bieming.cli.solr.Lexicons.hits;
import static org.bieming.cli.solr.Lexicons.hitsOf;
import static org.bieming.cli.solr.Lexicons.version;
import static org.bieming.cli.solr.Lexicons.versionOf;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconBuilder;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Deploys to a collection of two shards and two replicas, on two nodes. */
@OnRealSolr
class CloudDeployIT {
    private static final String REVIEWS = "reviews";
    private static final int SWAPS = 20;
    private static final int RELOADS = 20;

    private static final Map<String, String> BY_PARSER = Map.of("q", NAME, "rows", "100");
    private static final Map<String, String> BY_CACHED_FILTER =
            Map.of("q", "*:*", "fq", "{!bieming qf=text}" + NAME, "rows", "100");
    private static final Map<String, String> BY_TOKEN_FILTER = Map.of("q", NAME, "defType", "edismax", "rows", "100");

    private static RealSolr.Cloud cloud;
    private static Path folder;
    private static SolrApi admin;

    @BeforeAll
    static void create(RealSolr.Cloud shared) throws IOException {
        cloud = shared;
        folder = cloud.folder;
        admin = cloud.api(0);
        cloud.create(REVIEWS, "numShards=2", "replicationFactor=2");
        cloud.index(REVIEWS);
    }

    @AfterAll
    static void delete() throws IOException {
        cloud.collections("DELETE", "name=" + REVIEWS);
    }

    @Test
    void swapsUnderQueriesFailNoRequestAndMixNoVersions() throws Exception {
        Map<String, Set<String>> expected = new HashMap<>();
        for (int number = 0; number <= SWAPS; number++) {
            expected.put(version(number), hits(number));
        }
        deploy(0);
        Set<String> seen = ConcurrentHashMap.newKeySet();
        AtomicBoolean done = new AtomicBoolean();
        ExecutorService users = Executors.newCachedThreadPool();
        List<Future<?>> searches = new ArrayList<>();
        for (Map<String, String> search : List.of(BY_PARSER, BY_CACHED_FILTER, BY_TOKEN_FILTER)) {
            searches.add(users.submit(() -> {
                SolrApi[] nodes = {cloud.api(0), cloud.api(1)};
                for (int turn = 0; !done.get(); turn++) {
                    JsonNode answer = nodes[turn % 2].get(REVIEWS + "/select", search);
                    assertThat(hitsOf(answer)).as("%s", answer).isEqualTo(expected.get(versionOf(answer)));
                    seen.add(versionOf(answer));
                }
                return null;
            }));
        }
        try {
            SolrApi[] nodes = {admin, cloud.api(1)};
            for (int number = 1; number <= SWAPS; number++) {
                Path file = Lexicons.folder(folder, number).resolve("lexicon.bin");
                assertThat(nodes[number % 2].deploy(REVIEWS, file).path("unconfirmed"))
                        .isEmpty();
                assertThat(versionOf(nodes[1 - number % 2].get(REVIEWS + "/select", BY_PARSER)))
                        .isEqualTo(version(number));
            }
        } finally {
            done.set(true);
            users.shutdown();
        }
        for (Future<?> search : searches) {
            search.get();
        }
        assertThat(seen).hasSizeGreaterThan(SWAPS / 2);
    }

    @Test
    void ofTwoDeploysAtOnceNeitherIsLostUnlessItSaysSo() throws Exception {
        for (int round = 0; round < 5; round++) {
            List<CompletableFuture<Command>> deploys = new ArrayList<>();
            for (int node : new int[] {0, 1}) {
                Path lexicon = Lexicons.folder(folder, 100 + 2 * round + node);
                deploys.add(CompletableFuture.supplyAsync(() -> cloud.deploy(node, REVIEWS, lexicon)));
            }
            List<Command> outcomes =
                    deploys.stream().map(CompletableFuture::join).toList();
            JsonNode status = admin.status(REVIEWS);
            String history = status.path("version") + " " + status.path("earlier");
            for (int node : new int[] {0, 1}) {
                assertThat(history.contains(version(100 + 2 * round + node)))
                        .as("%s in %s", outcomes, history)
                        .isNotEqualTo(outcomes.get(node).err().contains("Another deploy came between"));
            }
        }
    }

    @Test
    void aStoppedNodeIsNamedAndCatchesUpWhenItReturns() throws Exception {
        deploy(1);
        cloud.nodes.get(1).stop();
        try {
            Command deploy = cloud.deploy(0, REVIEWS, Lexicons.folder(folder, 52));
            assertThat(deploy.exitCode()).as(deploy.toString()).isEqualTo(1);
            assertThat(deploy.out()).contains("confirmed by 2 of 4", "node is down");
            assertThat(deploy.err()).contains("not confirmed by", "reviews_shard1_", "reviews_shard2_");
        } finally {
            cloud.nodes.get(1).run("bin/solr start");
            cloud.awaitReady();
        }
        assertEveryReplicaServes(REVIEWS, version(52));
        assertThat(hitsOf(cloud.api(1).get(REVIEWS + "/select", BY_PARSER))).isEqualTo(hits(52));
    }

    @Test
    void aNewReplicaFetchesTheLiveVersionAndCanRollBackAlone() throws Exception {
        cloud.create("moved", cloud.on(0));
        String first = admin.status("moved").at("/replicas/0/core").asText();
        for (int number : new int[] {53, 54}) {
            admin.deploy("moved", Lexicons.folder(folder, number).resolve("lexicon.bin"));
        }
        cloud.collections("ADDREPLICA", "collection=moved", "shard=shard1", cloud.on(1));
        cloud.awaitReady();
        assertEveryReplicaServes("moved", version(54));
        await().atMost(Duration.ofMinutes(1)).until(() -> copiesOf(version(53)) == 2);

        Map<String, String> both = Map.of("q", NAME, "collection", "moved," + REVIEWS);
        deploy(2);
        assertThat(hitsOf(admin.get("moved/select", both)))
                .as("each collection searches with its own lexicon")
                .isEqualTo(hits(2));

        String replica = cloud.collections("CLUSTERSTATUS", "collection=moved")
                .at("/cluster/collections/moved/shards/shard1/replicas")
                .propertyStream()
                .filter(entry -> entry.getValue().path("core").asText().equals(first))
                .findAny()
                .orElseThrow()
                .getKey();
        cloud.collections("DELETEREPLICA", "collection=moved", "shard=shard1", "replica=" + replica);
        assertThat(admin.rollBack("moved").path("version").asText()).isEqualTo(version(53));
        cloud.collections("DELETE", "name=moved");
    }

    @Test
    void reloadsLeaveNoThreadsFilesOrLexiconsBehind() throws Exception {
        deploy(12);
        SolrApi node = cloud.api(1);
        String core = coreOnNode(1);
        Map<String, String> reload = Map.of("action", "RELOAD", "core", core);
        node.get("admin/cores", reload);
        Footprint before = Footprint.of(cloud.nodes.get(1).pid(), node);
        for (int i = 0; i < RELOADS; i++) {
            node.get("admin/cores", reload);
            assertThat(versionOf(node.get(core + "/select", BY_PARSER))).isEqualTo(version(12));
        }
        await().atMost(Duration.ofMinutes(2))
                .untilAsserted(
                        () -> Footprint.of(cloud.nodes.get(1).pid(), node).assertNoLargerThan(before));
    }

    @Test
    void tenMegabytesDeployPastAStockZooKeeper() throws Exception {
        LexiconBuilder builder = Lexicons.builder(55);
        for (int i = 0; i < 40_000; i++) {
            builder.alias("品" + i / 4, "x".repeat(120) + i, 0.5);
        }
        Lexicon large = builder.build();
        assertThat(large.sizeInBytes()).isGreaterThan(10_000_000);
        Command deploy = cloud.deploy(1, REVIEWS, Lexicons.folder(folder, large));
        assertThat(deploy.out()).as(deploy.err()).contains("confirmed by 4 of 4", "aliases: 40,001");
        assertThat(hitsOf(admin.get(REVIEWS + "/select", BY_PARSER))).isEqualTo(hits(55));
    }

    @Test
    void rollbacksGoBackOneVersionEach() throws Exception {
        for (int number : new int[] {3, 4, 5, 5}) {
            deploy(number);
        }
        for (int number : new int[] {4, 3}) {
            assertThat(cloud.deploy(1, REVIEWS, "--rollback").exitCode()).isZero();
            assertEveryReplicaServes(REVIEWS, version(number));
            assertThat(hitsOf(admin.get(REVIEWS + "/select", BY_PARSER))).isEqualTo(hits(number));
        }
    }

    @Test
    void withExactStatisticsANameAndItsAliasShareOneRarityOverShards() throws Exception {
        cloud.create(
                "exact",
                "router.field=shard_s",
                "router.name=implicit",
                "shards=names,aliases",
                "numShards=2",
                "property.solr.statsCache=org.apache.solr.search.stats.ExactStatsCache");
        List<Map<String, String>> documents =
                new ArrayList<>(List.of(Map.of("id", "alias", "text", "金拱门", "shard_s", "aliases")));
        for (int i = 0; i < 30; i++) {
            documents.add(
                    i < 20
                            ? Map.of("id", "name" + i, "text", NAME, "shard_s", "names")
                            : Map.of("id", "other" + i, "text", "肯德基", "shard_s", "aliases"));
        }
        admin.postJson("exact/update", Map.of("commit", "true"), documents);
        admin.deploy(
                "exact",
                Lexicons.folder(
                                folder,
                                new LexiconBuilder().alias(NAME, "金拱门", 1).build())
                        .resolve("lexicon.bin"));

        JsonNode answer =
                admin.get("exact/select", Map.of("q", NAME, "rows", "99", "fl", "id,score", "debug", "query"));
        cloud.collections("DELETE", "name=exact");
        double rarity = Math.log(1 + (31 - 20 + 0.5) / (20 + 0.5));
        // Each text is 3 long, and Lucene takes the average from its 5 tokens.
        double damping = 1.2 * (0.25 + 0.75 * 3 / 5);
        assertThat(answer.at("/response/docs/0/score").asDouble()).isCloseTo(rarity / (1 + damping), within(1e-4));
        assertThat(answer.at("/response/docs/20/id").asText()).isEqualTo("alias");
        assertThat(answer.at("/response/docs/20/score").asDouble())
                .isCloseTo(rarity * 0.8 / (0.8 + damping), within(1e-4));
        assertThat(answer.at("/debug/bieming/spans").findValuesAsText("term")).containsExactly("金拱门");
    }

    @Test
    void aCorruptLexiconIsRefusedAndTheOldOneServesOn() throws Exception {
        deploy(6);
        Path file = Lexicons.folder(folder, 7).resolve("lexicon.bin");
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);
        assertThatThrownBy(() -> admin.deploy(REVIEWS, file)).hasMessageContaining("checksum");
        assertThat(cloud.deploy(0, REVIEWS, file).exitCode()).isEqualTo(2);
        assertEveryReplicaServes(REVIEWS, version(6));
    }

    @Test
    void aReplicaThatCannotStoreTheLexiconStopsTheDeploy() throws Exception {
        deploy(8);
        String core = coreOnNode(1);
        Path obstacle = Files.createDirectory(
                cloud.nodes.get(1).home().resolve(core).resolve("bieming-lexicons/" + version(56) + ".bin"));
        Command deploy = cloud.deploy(0, REVIEWS, Lexicons.folder(folder, 56));
        Files.delete(obstacle);
        assertThat(deploy.exitCode()).isEqualTo(1);
        assertThat(deploy.err()).contains("Nothing was changed", core);
        assertEveryReplicaServes(REVIEWS, version(8));
    }

    private static void deploy(int number) throws IOException {
        Command deploy = cloud.deploy(0, REVIEWS, Lexicons.folder(folder, number));
        assertThat(deploy.exitCode()).as(deploy.toString()).isZero();
    }

    private static void assertEveryReplicaServes(String collection, String version) throws IOException {
        JsonNode replicas = admin.status(collection).path("replicas");
        assertThat(replicas)
                .hasSizeGreaterThan(1)
                .allMatch(replica -> replica.path("version").asText().equals(version));
    }

    private static String coreOnNode(int node) throws IOException {
        return cloud.api(node)
                .get(REVIEWS + "/bieming", Map.of("distrib", "false"))
                .at("/replicas/0/core")
                .asText();
    }

    private static long copiesOf(String version) throws IOException {
        try (var files =
                Files.find(folder, 6, (file, facts) -> file.toString().matches(".*/moved_.*/" + version + ".bin"))) {
            return files.count();
        }
    }
}
