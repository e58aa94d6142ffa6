package org.bieming.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.bieming.Resources;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.input.rule.Rule;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.signal.MeasureGroup;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewServerTest {
    @TempDir
    Path work;

    private LexiconFolder folder;
    private ReviewServer server;
    private ApiClient page;

    @BeforeEach
    void serve() throws IOException {
        folder = SmallShop.build(work);
        server = new ReviewServer(folder, null, 0, Progress.SILENT);
        page = new ApiClient(server.url());
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void ordersAndFiltersTheQueue() throws Exception {
        assertThat(aliases("status", "pending", "limit", "5")).containsExactly("金拱门", "理想", "开封菜", "老爷爷", "薯条");
        assertThat(aliases("text", "麥當勞", "status", "accepted")).containsExactly("M记");
        assertThat(aliases("text", "條")).containsExactly("薯条");
        assertThat(aliases("subset", "guarded")).containsExactly("理想");
        assertThat(aliases("subset", "synonyms")).containsExactly("移动电源");
    }

    @Test
    void promisesNoReviewsForAPairThatNobodyHasCounted() throws Exception {
        page.decide("麦当劳", "早餐", "accept");

        assertThat(page.get("queue", "text", "早餐").at("/cards/0/gain").isNull()).isTrue();
        assertThat(page.get("changes").at("/rows/0/reviews").isNull()).isTrue();
    }

    @Test
    void followsAnEditOfTheFileAndANewBuild() throws Exception {
        page.decide("麦当劳", "金拱门", "accept");
        Files.writeString(folder.decisions().file(), "麦当劳\t薯条\treject\n", StandardOpenOption.APPEND);
        page.decide("麦当劳", "开封菜", "rival");

        assertThat(aliases("subset", "verdicts")).containsExactlyInAnyOrder("金拱门", "薯条", "开封菜");
        assertThat(folder.decisions().read()).extracting(Verdict::alias).containsExactly("金拱门", "薯条", "开封菜");
        assertThat(page.get("queue").path("unapplied").asInt()).isEqualTo(3);

        SmallShop.build(work, SmallShop.candidate("肯德基", "KFC", 0.6));

        assertThat(aliases("subset", "fresh")).containsExactly("KFC");
        assertThat(page.get("queue").path("unapplied").asInt()).isZero();
    }

    @Test
    void clearsAVerdictThatStandsUnderAFormerName() throws Exception {
        Files.writeString(folder.decisions().file(), "name\talias\tdecision\nM记\t薯条\treject\n");

        page.edit(new VerdictEditor.Edit("麦当劳", "薯条", new Choice("reject", ""), Choice.NONE));

        assertThat(folder.decisions().read()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "汉堡王,BK,accept,UNKNOWN_NAME",
        "麦当劳,!!,accept,UNSEARCHABLE",
        "麦当劳,麥當勞,accept,SAME_AS_NAME",
        "麦当劳,肯德基,one-way,OTHER_NAME",
        "麦当劳,M记,maybe,BAD_REQUEST"
    })
    void refusesAVerdictThatMakesNoSense(String name, String alias, String decision, String cause) throws Exception {
        assertThat(page.decide(name, alias, decision).path("cause").asText()).isEqualTo(cause);
        assertThat(folder.decisions().file()).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "shop.example, Accept: */*, application/json",
        "127.0.0.1.shop.example, Accept: */*, application/json",
        "127.0.0.1, Origin: http://shop.example, application/json",
        "127.0.0.1, Origin: http://127.0.0.1:1, application/json",
        "127.0.0.1, Origin: null, application/json",
        "127.0.0.1, Sec-Fetch-Site: cross-site, application/json",
        "127.0.0.1, Accept: */*, text/plain"
    })
    void refusesOtherOriginsAndHostNames(String host, String header, String type) throws IOException {
        byte[] body = "[{\"name\": \"麦当劳\", \"alias\": \"x\", \"decision\": \"accept\"}]".getBytes(UTF_8);
        try (Socket socket = new Socket(server.url().getHost(), server.url().getPort())) {
            socket.getOutputStream()
                    .write(String.join(
                                    "\r\n",
                                    "POST /api/verdicts HTTP/1.1",
                                    "Host: " + host + ":" + socket.getPort(),
                                    header,
                                    "Content-Type: " + type,
                                    "Content-Length: " + body.length,
                                    "\r\n")
                            .getBytes(UTF_8));
            socket.getOutputStream().write(body);

            assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                    .isEqualTo("HTTP/1.1 403");
        }
        assertThat(folder.decisions().file()).doesNotExist();
    }

    @Test
    void everyReasonAndRefusalHasItsWords() {
        for (MeasureGroup reason : MeasureGroup.values()) {
            assertThat(Resources.text(ReviewServer.class, "reasons.js")).contains(reason.inFavour(), reason.against());
        }
        for (PageRefusal.Cause cause : PageRefusal.Cause.values()) {
            assertThat(Resources.text(ReviewServer.class, "labels.js")).contains(cause + ": [");
        }
    }

    @Test
    void servesAFolderOfRulesAlone() throws Exception {
        folder.publish(List.of(), Findings.NONE, List.of(new Rule(List.of("电视", "TV"), List.of())), Progress.SILENT);

        assertThat(aliases("status", "accepted")).containsExactly("TV");
        assertThat(page.get("map", "name", "电视", "alias", "TV").path("lacking").asText())
                .isEqualTo("TV");
        assertThat(page.get("products").path("groups")).isEmpty();
    }

    private List<String> aliases(String... filter) throws Exception {
        return page.get("queue", filter).required("cards").findValuesAsText("alias");
    }
}
