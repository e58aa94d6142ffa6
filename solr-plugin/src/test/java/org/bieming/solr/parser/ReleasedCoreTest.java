package org.bieming.solr.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.embedded.EmbeddedSolrServer;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Opens a core as version 0.1.0 left it: its configset, the index that it made of {@code docs.jsonl}, and the lexicon that
 * it made of {@code rules.txt}. {@code answers.tsv} has the hits that it gave, in order. Never write these files anew.
 */
class ReleasedCoreTest {
    private static final Path KEPT = Path.of("src/test/resources/org/bieming/solr/parser/release-1");
    private static EmbeddedSolrServer solr;

    @BeforeAll
    static void open(@TempDir Path home) throws IOException {
        try (Stream<Path> files = Files.walk(KEPT.resolve("core"))) {
            for (Path file : files.toList()) {
                Files.copy(file, home.resolve(KEPT.relativize(file)));
            }
        }
        Files.writeString(home.resolve("core/core.properties"), "");
        Files.writeString(home.resolve("solr.xml"), "<solr/>");
        solr = new EmbeddedSolrServer(home, "core");
    }

    @AfterAll
    static void close() throws IOException {
        solr.close();
    }

    private static List<String> ranked(String query, String filter) throws IOException, SolrServerException {
        return ranked(query, filter, "safe");
    }

    private static List<String> ranked(String query, String filter, String neighbours)
            throws IOException, SolrServerException {
        ModifiableSolrParams params = new ModifiableSolrParams()
                .set("q", query)
                .set("bieming.neighbours", neighbours)
                .set("fq", "{!prefix f=id}" + filter)
                .set("bieming.version", "d7612225d1826b4e");
        return solr.query(params).getResults().stream()
                .map(hit -> (String) hit.get("id"))
                .toList();
    }

    @Test
    void answersAsBefore() throws IOException, SolrServerException {
        List<String> answers = Files.readAllLines(KEPT.resolve("answers.tsv"));
        assertThat(answers).hasSizeGreaterThan(20);
        for (String answer : answers) {
            String[] cells = answer.split("\t");
            assertThat(ranked(cells[0], "r")).as(cells[0]).containsExactlyInAnyOrder(cells[1].split(" "));
            assertThat(ranked(cells[0], "r", "off"))
                    .as("%s, not reordered", cells[0])
                    .containsExactly(cells[1].split(" "));
        }
    }

    @Test
    void gainsWhatNeedsNoReindexing() throws IOException, SolrServerException {
        assertThat(ranked("10000mah", "r")).containsExactly("r19");
        assertThat(ranked("kettles rattling", "r")).containsExactly("r20");
        assertThat(ranked("很脆的饼干", "r")).containsExactly("r14");
        assertThat(ranked("zhenzhunaicha", "r")).containsExactly("r26");
    }

    @Test
    void takesNewDocumentsBesideTheOld() throws IOException, SolrServerException {
        solr.add(List.of(
                new SolrInputDocument("id", "n1", "text", "樱饼"), new SolrInputDocument("id", "n2", "text", "2.8升")));
        solr.commit();
        assertThat(ranked("櫻花餅", "n")).as("a term that was keyed again").containsExactly("n1");
        assertThat(ranked("8升", "n")).isEmpty();
    }
}
