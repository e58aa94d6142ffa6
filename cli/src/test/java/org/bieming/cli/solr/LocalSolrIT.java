package org.bieming.cli.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.corpus.pass.LocalRunner;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Solr of {@code serve}: whom it answers, and how a build reads a collection. */
class LocalSolrIT {
    /** Enough for three pages. */
    private static final List<Document> REVIEWS = IntStream.range(0, 1100)
            .mapToObj(i -> new Document(
                    "r" + i,
                    i % 2 == 0 ? "" : "早餐",
                    Character.toString(0x4e00 + i) + "，"
                            + List.of("今天買了", "我愛", "推薦", "早上喝", "超市的").get(i % 5) + (i % 3 == 0 ? "義美豆漿" : "義美豆奶")
                            + List.of("很濃", "缺貨", "漲價了", "不甜", "好香", "特價", "又沒了")
                                    .get(i % 7) + "\n還會再買",
                    ""))
            .toList();

    private static LocalSolr solr;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws IOException {
        solr = new LocalSolr(0);
        solr.index(REVIEWS::forEach, new ProductIndex(List.of()), Progress.SILENT);
        solr.api()
                .postJson(
                        "reviews/update",
                        Map.of("commit", "true"),
                        List.of(Map.of(
                                "id",
                                "typed",
                                "title_t",
                                "午餐",
                                "content_txt",
                                List.of("好喝", "再買"),
                                "aside_t",
                                "太甜",
                                "sku_ss",
                                List.of("A1"),
                                "rating_d",
                                4.5,
                                "date_dt",
                                "2021-03-14T08:00:00Z")));
    }

    @AfterAll
    static void stop() {
        solr.close();
    }

    @Test
    void everyDocumentOfTheFilterIsRead() throws IOException {
        assertThat(read("id:r*", ReadOptions.DEFAULT)).containsExactlyInAnyOrderElementsOf(REVIEWS);
    }

    @Test
    void dynamicFieldsAreKnownByTheirNames() throws IOException {
        assertThat(read("id:typed", ReadOptions.DEFAULT))
                .containsExactly(new Document("typed", "午餐", "好喝\n再買", "A1", 4.5, LocalDate.of(2021, 3, 14)));
        assertThat(read("id:typed", new ReadOptions(List.of("aside_t"), null, null)))
                .extracting(Document::text)
                .containsExactly("太甜");
    }

    @Test
    void aBuildFromTheCollectionEqualsOneFromAFile() throws IOException {
        Path catalog = Files.writeString(folder.resolve("names.txt"), "義美豆奶\n");
        Path crawl = Files.write(
                folder.resolve("crawl.csv"),
                Stream.concat(
                                Stream.of("id,title,text"),
                                REVIEWS.stream()
                                        .map(review ->
                                                review.id() + "," + review.title() + ",\"" + review.text() + "\""))
                        .toList());

        Command.run("build", crawl, "--catalog", catalog, "--threads", 1, "--out", folder.resolve("file"));
        Command build = build("reviews", "--fq", "id:r*", "--catalog", catalog, "--threads", 1);

        assertThat(build.exitCode()).as(build.err()).isZero();
        assertThat(folder.resolve("out/candidates.tsv"))
                .hasSameTextualContentAs(folder.resolve("file/candidates.tsv"))
                .content(UTF_8)
                .contains("義美豆漿");
    }

    @Test
    void aBuildSaysWhatIsWrongWithItsOptions() throws IOException {
        assertRefused(build("absent"), "no collection \"absent\"");
        assertRefused(build("reviews", "--fq", "id:("), "Cannot parse");
        assertRefused(build("reviews", "--fq", "id:none"), "no documents");
        assertRefused(build("reviews", "--text-field", "body"), "no column is called body");
        assertRefused(build("reviews", "crawl.csv"), "not both");
        assertRefused(Command.run("build", "--solr", solr.url(), "--out", folder), "--collection");
        assertRefused(Command.run("build", "--collection", "reviews", "--out", folder), "--solr");
        assertRefused(
                Command.run("build", "--solr", "http://127.0.0.1:65536", "--collection", "reviews", "--out", folder),
                "65536");
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1:PORT, Accept: */*, 200",
        "localhost:PORT, Origin: http://localhost:PORT, 200",
        "127.0.0.1:PORT, Sec-Fetch-Site: none, 200",
        "127.0.0.1:PORT, Origin: http://shop.example, 403",
        "127.0.0.1:PORT, Origin: http://127.0.0.1:1, 403",
        "127.0.0.1:PORT, Origin: null, 403",
        "127.0.0.1:PORT, Sec-Fetch-Site: cross-site, 403",
        "127.0.0.1:PORT, Sec-Fetch-Site: same-site, 403",
        "shop.example:PORT, Accept: */*, 403"
    })
    void aPageOfAnotherOriginCannotDelete(String host, String header, int status) throws IOException {
        solr.api().postJson("reviews/update", Map.of("commit", "true"), List.of(Map.of("id", "doomed", "text", "好喝")));
        String body = "{\"delete\": \"doomed\"}";
        String request = "POST /solr/reviews/update/json?commit=true HTTP/1.1\r\nHost: " + host + "\r\n" + header
                + "\r\nContent-Type: application/json\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;

        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), solr.url().getPort())) {
            socket.getOutputStream()
                    .write(request.replace("PORT", String.valueOf(socket.getPort()))
                            .getBytes(UTF_8));
            assertThat(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine())
                    .startsWith("HTTP/1.1 " + status);
        }
        assertThat(solr.select(Map.of("q", "id:doomed"))
                        .at("/response/numFound")
                        .asInt())
                .isEqualTo(status == 200 ? 0 : 1);
    }

    private static void assertRefused(Command command, String cause) {
        assertThat(command.err()).contains(cause);
        assertThat(command.exitCode()).isEqualTo(2);
    }

    private Command build(String collection, Object... options) throws IOException {
        return Command.run(Stream.concat(
                        Stream.of(
                                "build",
                                "--solr",
                                solr.url(),
                                "--collection",
                                collection,
                                "--out",
                                folder.resolve("out")),
                        Stream.of(options))
                .toArray());
    }

    private static List<Document> read(String filter, ReadOptions options) throws IOException {
        List<Document> documents = new ArrayList<>();
        try (Archive archive = new CollectionRunner(solr.api(), filter, new LocalRunner(1))
                .open(List.of("reviews"), List.of(), options, Progress.SILENT)) {
            archive.whole().forEach(documents::add);
        }
        return documents;
    }
}
