package org.bieming.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.Socket;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.bieming.Resources;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.input.rule.Rule;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.builder.mine.signal.MeasureGroup;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewServerTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final HttpClient client = HttpClient.newHttpClient();

    @TempDir
    Path work;

    private LexiconFolder folder;
    private ReviewServer server;

    @BeforeEach
    void serve() throws IOException {
        folder = SmallLexicon.build(work);
        server = new ReviewServer(folder, null, 0, Progress.SILENT);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void ordersAndFiltersTheQueue() throws Exception {
        assertThat(aliases("status=pending")).containsExactly("金拱门", "开封菜", "薯条", "蛋挞");
        assertThat(aliases("text=" + URLEncoder.encode("麥當勞", UTF_8) + "&limit=2"))
                .containsExactly("金拱门", "开封菜");
        assertThat(aliases("text=" + URLEncoder.encode("撻", UTF_8))).containsExactly("蛋挞");
        assertThat(aliases("status=accepted")).isEmpty();
    }

    @Test
    void followsAnEditOfTheFileAndANewBuild() throws Exception {
        decide("麦当劳", "金拱门", "accept", null);
        Files.writeString(folder.decisions().file(), "麦当劳\t薯条\treject\n", StandardOpenOption.APPEND);
        decide("肯德基", "蛋挞", "rival", null);

        assertThat(aliases("status=pending")).containsExactly("开封菜");
        assertThat(folder.decisions().read()).extracting(Verdict::alias).containsExactly("金拱门", "薯条", "蛋挞");
        assertThat(get("queue").path("unapplied").asInt()).isEqualTo(3);

        SmallLexicon.build(work, SmallLexicon.candidate("肯德基", "KFC", 0.6, 3));

        assertThat(aliases("fresh=true")).containsExactly("KFC");
        assertThat(get("queue").path("unapplied").asInt()).isZero();
    }

    @Test
    void anUndoNeverOverwritesALaterVerdict() throws Exception {
        decide("麦当劳", "薯条", "accept", null);
        decide("麦当劳", "薯条", "reject", null);

        assertThat(decide("麦当劳", "薯条", "", "accept").statusCode()).isEqualTo(400);
        assertThat(folder.decisions().read()).containsExactly(new Verdict("麦当劳", "薯条", Decision.REJECT));
    }

    @ParameterizedTest
    @CsvSource({
        "汉堡王,BK,accept,not one of the names",
        "麦当劳,!!,accept,cannot be searched",
        "麦当劳,麥當勞,accept,already finds",
        "麦当劳,M记,maybe,no decision"
    })
    void refusesAVerdictThatMakesNoSense(String name, String alias, String decision, String message) throws Exception {
        assertThat(decide(name, alias, decision, null).body()).contains(message);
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
    void everyReasonOfTheMinerHasItsChinese() {
        String translations = new String(Resources.bytes(ReviewServer.class, "reasons.js"), UTF_8);

        for (MeasureGroup reason : MeasureGroup.values()) {
            assertThat(translations).contains(reason.inFavour(), reason.against());
        }
    }

    @Test
    void servesAFolderOfRulesAlone() throws Exception {
        folder.publish(List.of(), Findings.NONE, List.of(new Rule(List.of("电视", "TV"), List.of())), Progress.SILENT);

        assertThat(aliases("status=accepted")).containsExactly("TV");
        assertThat(get("map?name=TV").path("terms")).isEmpty();
    }

    private List<String> aliases(String query) throws Exception {
        return get("queue?" + query).required("cards").findValuesAsText("alias");
    }

    private JsonNode get(String call) throws Exception {
        HttpResponse<String> response = client.send(
                HttpRequest.newBuilder(server.url().resolve("api/" + call)).build(),
                HttpResponse.BodyHandlers.ofString());
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return JSON.readTree(response.body());
    }

    private HttpResponse<String> decide(String name, String alias, String decision, String expected) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(server.url().resolve("api/verdicts"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(
                        JSON.writeValueAsString(List.of(new ReviewSession.Edit(name, alias, decision, expected)))))
                .build();
        return client.send(request, HttpResponse.BodyHandlers.ofString());
    }
}
