package org.bieming.cli.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bieming.cli.solr.Lexicons.NAME;
import static org.bieming.cli.solr.Lexicons.hits;
import static org.bieming.cli.solr.Lexicons.hitsOf;
import static org.bieming.cli.solr.Lexicons.version;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.bieming.lexicon.LexiconBuilder;
import org.junit.jupiter.api.Test;

/** The commands of docs/install.md and docs/deploy.md, from the packaged zip. */
@OnRealSolr
class ManualIT {
    private static final Set<String> WITH_ALIAS = hits(Manual.LEXICON);

    @Test
    void standalone(RealSolr.Standalone solr) throws IOException {
        follow(solr);
    }

    @Test
    void onTwoNodes(RealSolr.Cloud solr) throws IOException {
        follow(solr);
    }

    private static void follow(RealSolr solr) throws IOException {
        Manual.run("install.md", "A new collection", solr, "fresh");
        solr.index("fresh");
        assertThat(search(solr, "fresh/select", Map.of("q", NAME))).isEqualTo(WITH_ALIAS);

        solr.makeLive("fresh", 2);
        assertThat(Manual.run("deploy.md", "Deploying a lexicon", solr, "fresh").lines())
                .filteredOn(line -> line.startsWith("Lexicon"))
                .extracting(line -> line.split(" ")[1])
                .containsExactly(version(Manual.LEXICON), version(2), version(2));
        solr.makeLive("fresh", new LexiconBuilder().name(NAME));
        assertThat(Manual.run("deploy.md", "Looking first", solr, "fresh")).contains(NAME + ": 0 now, 8 after");

        addToAnExistingCollection(solr);
        addTheEncoder(solr);
    }

    /** The misspelling sounds like two names that are equally common, and only the encoder knows which it is nearer. */
    private static void addTheEncoder(RealSolr solr) throws IOException {
        List<String> names = List.of(NAME, "麦荡捞");
        index(solr, "fresh", names);
        LexiconBuilder lexicon = new LexiconBuilder();
        names.forEach(lexicon::name);
        solr.makeLive("fresh", lexicon);
        Map<String, String> misspelt = Map.of("q", "麦当捞");
        assertThat(search(solr, "fresh/select", misspelt)).containsExactly(NAME);

        Manual.run("install.md", "The encoder", solr, "fresh");

        assertThat(search(solr, "fresh/select", misspelt)).containsExactly("麦荡捞");
        solr.api(0).postJson("fresh/config", Map.of(), Map.of("set-user-property", Map.of("reloaded", true)));
        assertThat(search(solr, "fresh/select", misspelt)).containsExactly("麦荡捞");
    }

    private static void addToAnExistingCollection(RealSolr solr) throws IOException {
        solr.nodes.get(0).run("bin/solr create -c existing");
        solr.index("existing");
        Manual.run("install.md", "An existing collection", solr, "existing");
        assertThat(search(solr, "existing/aliases", Map.of("q", NAME, "qf", "text")))
                .as("the old field, not reindexed")
                .isEqualTo(WITH_ALIAS);

        Manual.run("install.md", "Staying on edismax", solr, "existing");
        solr.index("existing");
        assertThat(search(solr, "existing/aliases", Map.of("q", NAME, "qf", "text_bieming")))
                .isEqualTo(WITH_ALIAS);
        assertThat(search(solr, "existing/select", Map.of("q", NAME, "defType", "edismax", "qf", "text_expanded")))
                .isEqualTo(WITH_ALIAS);
    }

    @Test
    void theLineThatInstallPrintsCreatesACoreThatSearchesInEveryWay(RealSolr.Standalone solr) throws IOException {
        SolrNode node = solr.nodes.get(0);
        String printed = node.run("./bieming install --solr-home server/solr");
        assertThat(printed).containsPattern("suits Solr (9|10)\\.");
        node.run(printed.lines()
                .filter(line -> line.contains("bin/solr create"))
                .findAny()
                .orElseThrow());
        SolrApi api = solr.api(0);
        index(solr, "reviews", List.of("可口可樂好喝", "可樂真的好喝", "百事可樂好喝", "好喝"));
        solr.makeLive("reviews", new LexiconBuilder().alias("可口可樂", "可樂", 0.9).rival("可口可樂", "百事可樂"));

        for (String query : List.of("可口可樂", "可口可樂 好喝", "\"可口可樂好喝\"~2", "+好喝 +(可口可樂 OR 雪碧) -沙士")) {
            JsonNode answer =
                    api.get("reviews/select", Map.of("q", query, "hl", "true", "hl.fl", "text", "debug", "all"));
            assertThat(answer.at("/response/docs").findValuesAsText("id"))
                    .as(query)
                    .containsExactly("可口可樂好喝", "可樂真的好喝");
            assertThat(answer.at("/highlighting/可樂真的好喝/text/0").asText()).contains("<em>可樂");
            assertThat(answer.at("/debug/explain/可樂真的好喝").asText()).contains("weighted frequency");
        }
        assertThat(node.run("curl " + node.url + "/admin/metrics"))
                .containsPattern("QUERY./bieming.expansions\":[1-9]|bieming_expansions_total\\{.*reviews.*} [1-9]");

        for (String parser : List.of("bieming", "edismax")) {
            assertThatThrownBy(() -> api.postForm("reviews/select", Map.of("q", phrase(200_000), "defType", parser)))
                    .as("in the default heap of 512 MB")
                    .isInstanceOfSatisfying(
                            SolrApi.Refusal.class, e -> assertThat(e.status()).isEqualTo(400))
                    .hasMessageContaining("too long");
        }
        assertThat(search(solr, "reviews/select", Map.of("q", phrase(1000), "defType", "edismax")))
                .isEmpty();
    }

    /** Each text is its own id. */
    private static void index(RealSolr solr, String collection, List<String> texts) throws IOException {
        List<Map<String, String>> documents =
                texts.stream().map(text -> Map.of("id", text, "text", text)).toList();
        solr.api(0).postJson(collection + "/update", Map.of("commit", "true"), documents);
    }

    private static String phrase(int characters) {
        return new Random(5)
                .ints(characters, '一', '一' + 3000)
                .mapToObj(Character::toString)
                .collect(Collectors.joining("", "\"", "\""));
    }

    private static Set<String> search(RealSolr solr, String handler, Map<String, String> parameters)
            throws IOException {
        return hitsOf(solr.api(solr.nodes.size() - 1).postForm(handler, parameters));
    }
}
