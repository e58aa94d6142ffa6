package org.bieming.cli.solr;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A shop's reviews in the Solr of {@code serve}, and {@code counts} beside it. */
class ShopIT {
    private static final int REVIEWS = 400;
    private static final List<String> WORDS =
            List.of("惠普 HP 戴尔 Dell 华硕 败家之眼 战66四代 战66 游匣G15 G15 Nokia 诺基亚 3 Plus .1 发热 很好 ， 的".split(" "));

    @TempDir
    static Path work;

    private static Path folder;
    private static Path crawl;
    private static LocalSolr solr;

    @BeforeAll
    static void serve() throws IOException {
        Path catalog = Files.writeString(
                work.resolve("catalog.csv"),
                """
                id,title,brand,model
                s0,惠普(HP)战66四代 14英寸轻薄笔记本电脑,惠普|HP,战66四代
                s1,惠普(HP)战66四代 15.6英寸商务笔记本电脑,惠普|HP,战66四代
                s2,戴尔(Dell)游匣G15 游戏笔记本电脑,戴尔|Dell,游匣G15
                s3,华硕 G15 游戏笔记本电脑,华硕,G15
                s4,Nokia 3 Unlocked Phone,Nokia,3
                s5,Nokia 3 Plus Unlocked Phone,Nokia,3 Plus
                """);
        Path rules = Files.writeString(work.resolve("rules.txt"), "华硕,败家之眼\nNokia,诺基亚\n惠普 战66四代,战66\n");
        Random random = new Random(1);
        List<String> reviews = new ArrayList<>();
        for (int i = 0; i < REVIEWS; i++) {
            String text = random.ints(4, 0, WORDS.size()).mapToObj(WORDS::get).collect(Collectors.joining());
            reviews.add(
                    "{\"id\": \"r%d\", \"product\": \"%s\", \"rating\": %d, \"date\": \"%s\", \"text\": \"%s。第%d楼\"}"
                            .formatted(
                                    i,
                                    i % 8 == 7 ? "" : "s" + i % 8,
                                    1 + i % 5,
                                    i % 9 == 0 ? "" : "2024-0" + (1 + i % 3) + "-15",
                                    text,
                                    i));
        }
        reviews.add(reviews.get(0));
        crawl = Files.write(work.resolve("reviews.jsonl"), reviews);
        folder = work.resolve("lexicon");
        solr = new LocalSolr(0);
        run("build", "--catalog", catalog, "--synonyms", rules, "--out", folder);
        LexiconFolder built = new LexiconFolder(folder);
        solr.deploy(built.lexiconFile());
        solr.index(Crawls.of(crawl), new ProductIndex(built.products()), Progress.SILENT);
    }

    @AfterAll
    static void stop() {
        solr.close();
    }

    private static Command run(Object... arguments) {
        Command command = Command.run(arguments);
        assertThat(command.exitCode()).as(command.err()).isZero();
        return command;
    }

    private static List<List<String>> rows(Command counts) {
        return counts.out()
                .lines()
                .skip(1)
                .map(line -> List.of(line.split("\t")))
                .toList();
    }

    private static String hits(String query, String filter, String... more) throws IOException {
        Map<String, String> parameters = new HashMap<>(Map.of("q", query, "fq", filter, "rows", "0"));
        for (int i = 0; i < more.length; i += 2) {
            parameters.put(more[i], more[i + 1]);
        }
        return solr.select(parameters).at("/response/numFound").asText();
    }

    private static List<String> figures(List<String> row, String filter) throws IOException {
        String listed =
                "+brand:\"" + row.get(1) + "\"" + (row.get(2).isEmpty() ? "" : " +model:\"" + row.get(2) + "\"");
        return List.of(
                hits(listed, filter, "defType", "lucene"),
                hits(row.get(0), filter, "bieming.aliases", "false", "bieming.neighbours", "off"),
                hits(row.get(0), filter));
    }

    @Test
    void countsAreWhatSolrFinds() throws IOException {
        Command counts = run("counts", folder, crawl);
        assertThat(counts.out()).startsWith("name\tbrand\tmodel\tlisted\tby_name\twith_aliases\n");
        assertThat(counts.err()).contains("Kept 50 reviews of 1 unknown listing, such as \"s6\"");
        assertThat(rows(counts)).hasSize(9).anyMatch(row -> !row.get(4).equals(row.get(5)));
        for (List<String> row : rows(counts)) {
            assertThat(row.subList(3, 6)).as(row.get(0)).isEqualTo(figures(row, "*:*"));
        }
    }

    @Test
    void soAreThoseOfEachMonth() throws IOException {
        List<List<String>> rows = rows(run("counts", folder, crawl, "--by", "brand", "--per", "month"));
        assertThat(rows).hasSize(4 * 4).allMatch(row -> row.get(2).isEmpty());
        for (List<String> row : rows) {
            String start = row.get(3) + "-01T00:00:00Z";
            String month = row.get(3).isEmpty() ? "-date:*" : "date:[" + start + " TO " + start + "+1MONTH}";
            assertThat(row.subList(4, 7)).as(row.toString()).isEqualTo(figures(row, month));
        }
        assertThat(rows(run("counts", folder, crawl, "--by", "model"))).hasSize(5);
    }

    @Test
    void aModelsReviewsAreFoundByAnyOfItsNamesButNotByItsSalesTalk() throws IOException {
        for (String query : List.of("惠普 战66四代", "战66四代", "HP 战66", "hp")) {
            assertThat(hits(query, "product:(s0 OR s1)")).as(query).isEqualTo("100");
        }
        assertThat(hits("dell g15", "product:s2")).isEqualTo("50");
        assertThat(hits("dell g15", "+product:s2 +rating:[1 TO 2]")).isEqualTo("20");
        assertThat(hits("轻薄", "*:*")).isEqualTo("0");
    }

    @Test
    void brandsAreAFacetAndNoReviewIsLost() throws IOException {
        JsonNode answer = solr.select(Map.of("q", "*:*", "facet", "true", "facet.field", "brand", "json.nl", "map"));
        assertThat(answer.at("/response/numFound").asInt()).isEqualTo(REVIEWS);
        assertThat(answer.at("/facet_counts/facet_fields/brand"))
                .hasToString("{\"Nokia\":100,\"惠普\":100,\"华硕\":50,\"戴尔\":50}");
    }

    @Test
    void readPrintsTheSameDocumentsForAnotherCollection() {
        assertThat(run("read", crawl, "--for-solr", folder)
                        .out()
                        .lines()
                        .skip(2)
                        .findFirst()
                        .orElseThrow())
                .endsWith("\"product\":\"s2\",\"product_name\":\"戴尔 游匣G15\",\"brand\":\"戴尔\",\"model\":\"游匣G15\","
                        + "\"rating\":3.0,\"date\":\"2024-03-15T00:00:00Z\"}");
    }
}
