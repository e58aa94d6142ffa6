package org.bieming.cli.review;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.work.Progress;
import org.bieming.cli.review.VerdictEditor.Edit;
import org.bieming.lexicon.LexiconFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every number that the page shows is the one that Solr gives with the lexicon file that an apply then writes. */
class PageNumbersIT {
    private LexiconFolder folder;
    private TrialSolr solr;
    private ApiClient page;

    @Test
    void everyPromiseIsKept(@TempDir Path work) throws Exception {
        folder = SmallShop.build(work);
        try (TrialSolr started = SmallShop.solr(work);
                ReviewServer server = new ReviewServer(folder, started, 0, Progress.SILENT)) {
            solr = started;
            page = new ApiClient(server.url());

            // An alias that the build never counted takes a review from a candidate.
            page.decide("麦当劳", "排队", "accept");
            apply();
            assertThat(accept("麦当劳", "金拱门", "")).isEqualTo(2);
            assertThat(accept("理想汽车", "理想", "near 提车")).isEqualTo(2);
            assertThat(accept("惠普", "惠菩", "")).isEqualTo(2);
            assertThat(accept("惠普 战66四代", "小战", "")).isEqualTo(1);

            long toWin = page.get("product", "name", "麦当劳").at("/row/toWin").asLong();
            long sum = 0;
            for (JsonNode card :
                    page.get("queue", "text", "麦当劳", "status", "pending").path("cards")) {
                if (card.path("probability").asDouble() >= 0.2) {
                    sum += accept("麦当劳", card.path("alias").asText(), "");
                }
            }
            assertThat(sum).isEqualTo(toWin).isPositive();

            long before = hits("麦当劳");
            long lost = card("麦当劳", "M记").path("gain").asLong();
            assertThat(tryOut("麦当劳", "M记", "")).isEqualTo(lost).isEqualTo(1);
            page.decide("麦当劳", "M记", "reject");
            assertThat(apply()).isEqualTo(-lost).isEqualTo(hits("麦当劳") - before);

            checkProducts();
        }
    }

    /** Returns the reviews won, on which the card, the trial, the preview of Apply and Solr all agree. */
    private long accept(String name, String alias, String guard) throws Exception {
        long before = hits(name);
        long promised = card(name, alias).path("gain").asLong(-1);
        assertThat(tryOut(name, alias, guard)).isEqualTo(promised);

        page.edit(new Edit(name, alias, Choice.NONE, new Choice("accept", guard)));

        assertThat(page.get("search", "query", name).path("total").asLong()).isEqualTo(before + promised);
        assertThat(apply()).isEqualTo(promised);
        assertThat(hits(name)).isEqualTo(before + promised);
        return promised;
    }

    private void checkProducts() throws Exception {
        JsonNode groups = page.get("products").path("groups");
        assertThat(groups.findParents("toWin")).hasSize(6);
        for (JsonNode row : groups.findParents("toWin")) {
            String name = row.path("name").asText();
            long byName = hits(name, "bieming.aliases", "false", "bieming.neighbours", "off");
            JsonNode search = page.get("search", "query", name);
            assertThat(row.at("/reviews/withAliases").asLong()).as(name).isEqualTo(hits(name));
            assertThat(row.at("/reviews/byName").asLong()).as(name).isEqualTo(byName);
            assertThat(search.at("/scopes/TYPED").asLong()).as(name).isEqualTo(byName);
            assertThat(search.at("/scopes/WON").asLong()).as(name).isEqualTo(hits(name) - byName);
            for (JsonNode term : search.path("terms")) {
                JsonNode filtered = page.get(
                        "search", "query", name, "term", term.path("term").asText());
                assertThat(filtered.path("total")).isEqualTo(term.path("count"));
            }
        }
    }

    private JsonNode card(String name, String alias) throws Exception {
        page.get("counted");
        return page.get("queue", "name", name, "alias", alias).path("wanted");
    }

    private long tryOut(String name, String alias, String guard) throws Exception {
        return page.get("search", "query", name, "name", name, "alias", alias, "decision", "accept", "guard", guard)
                .at("/scopes/ADDED")
                .asLong(-1);
    }

    /** Returns the reviews that the preview promised. */
    private long apply() throws Exception {
        JsonNode preview = page.get("changes");
        page.post("apply", Map.of("revision", preview.path("revision").asText()));
        assertThat(folder.isStale()).isFalse();
        return preview.findValues("reviews").stream()
                .mapToLong(JsonNode::asLong)
                .sum();
    }

    private long hits(String query, String... parameters) throws IOException {
        Map<String, String> request = new HashMap<>(Map.of("q", query));
        for (int i = 0; i < parameters.length; i += 2) {
            request.put(parameters[i], parameters[i + 1]);
        }
        return solr.with(folder.products(), LexiconFile.read(folder.lexiconFile()), select -> select.search(request)
                .at("/response/numFound")
                .asLong());
    }
}
