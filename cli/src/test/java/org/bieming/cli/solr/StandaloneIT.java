package org.bieming.cli.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.bieming.cli.solr.Lexicons.NAME;
import static org.bieming.cli.solr.Lexicons.hits;
import static org.bieming.cli.solr.Lexicons.hitsOf;
import static org.bieming.cli.solr.Lexicons.version;
import static org.bieming.cli.solr.Lexicons.versionOf;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged plugin in the standalone Solr that serve starts. Each test has a core of its own. */
class StandaloneIT {
    @TempDir
    static Path home;

    @TempDir
    Path folder;

    private static SolrProcess process;
    private static SolrApi solr;

    @BeforeAll
    static void start() throws IOException {
        Files.writeString(home.resolve("solr.xml"), "<solr/>");
        Command.run("install", "--solr-home", home);
        process = new SolrProcess(Distribution.current().serverJars(), home, 0, List.of("-XX:TieredStopAtLevel=1"));
        solr = new SolrApi(process.url());
    }

    @AfterAll
    static void stop() {
        process.kill();
    }

    @Test
    void deploysAndRollsBackWithNoReload() throws IOException {
        createCore("swap");
        assertThat(versionOf(search("swap"))).isEqualTo("none");
        assertThat(deploy("swap", Lexicons.folder(folder, 1)).out()).contains(version(1), "names: 1 ", "aliases: 1 ");
        assertThat(deploy("swap", "--rollback").err()).contains("no earlier lexicon");
        assertThat(hitsOf(search("swap"))).isEqualTo(hits(1));
        deploy("swap", Lexicons.folder(folder, 2));
        assertThat(hitsOf(search("swap"))).isEqualTo(hits(2));
        assertThat(hitsOf(solr.get("swap/select", Map.of("q", NAME, "bieming.version", version(1)))))
                .isEqualTo(hits(1));
        assertThat(deploy("swap", "--rollback").exitCode()).isZero();
        assertThat(hitsOf(search("swap"))).isEqualTo(hits(1));

        assertThat(hitsOf(solr.get("swap/select", Map.of("q", NAME, "defType", "edismax"))))
                .isEqualTo(hits(1));
        assertThat(hitsOf(solr.get("swap/select", Map.of("q", NAME, "defType", "edismax", "bieming.aliases", "false"))))
                .isEmpty();

        JsonNode metrics = solr.get("admin/metrics", Map.of("registry", "solr.core.swap", "prefix", "QUERY./bieming"));
        assertThat(metrics.findValue("QUERY./bieming.expansions").asLong()).isGreaterThanOrEqualTo(4);
        assertThat(metrics.findValue("QUERY./bieming.trims").asLong()).isZero();
    }

    @Test
    void aSynonymsFileAsPeopleSaveItWorksAndItsBadLineIsNamed() throws IOException {
        Path rules = Files.writeString(folder.resolve("rules.txt"), "\uFEFF★,星星\r\n泡麵，速食麵,,\r\n");
        Command build = Command.run("build", "--synonyms", rules, "--out", folder.resolve("built"));
        assertThat(build.err()).containsPattern("rules.txt(:|, line | line )1\\b");
        createCore("saved");
        solr.postJson("saved/update", Map.of("commit", "true"), List.of(Map.of("id", "a", "text", "速食麵好吃")));
        deploy("saved", folder.resolve("built"));
        for (String parser : List.of("bieming", "edismax")) {
            assertThat(hitsOf(solr.get("saved/select", Map.of("q", "泡麵", "defType", parser))))
                    .containsExactly("a");
        }
    }

    @Test
    void keepsOnlyAFewOldFiles() throws IOException {
        createCore("tidy");
        for (int number = 20; number < 35; number++) {
            solr.deploy("tidy", Lexicons.folder(folder, number).resolve("lexicon.bin"));
        }
        assertThat(home.resolve("tidy/bieming-lexicons").toFile().list()).hasSize(8);
        for (int number : new int[] {33, 32, 31}) {
            assertThat(solr.rollBack("tidy").path("version").asText()).isEqualTo(version(number));
        }
    }

    @Test
    void aFileDamagedOnDiskIsReportedAndMendedByADeploy() throws IOException {
        Path store = Files.createDirectories(home.resolve("damaged/bieming-lexicons"));
        Files.writeString(store.resolve("history"), "v1:" + version(40));
        Files.writeString(store.resolve(version(40) + ".bin"), "not a lexicon");
        createCore("damaged");
        Command status = deploy("damaged", "--status");
        assertThat(status.exitCode()).isEqualTo(1);
        assertThat(status.out()).contains("no sound copy", "Deploy it again");
        assertThatThrownBy(() -> search("damaged")).hasMessageContaining("Deploy it again");
        assertThat(deploy("damaged", Lexicons.folder(folder, 40)).exitCode()).isZero();
        assertThat(hitsOf(search("damaged"))).isEqualTo(hits(40));
    }

    @Test
    void aChangeThatWasNotAnnouncedIsNoticed() throws IOException {
        createCore("quiet");
        deploy("quiet", Lexicons.folder(folder, 41));
        deploy("quiet", Lexicons.folder(folder, 42));
        Files.writeString(home.resolve("quiet/bieming-lexicons/history"), "v1:" + version(41));
        await().atMost(Duration.ofMinutes(1))
                .until(() -> hitsOf(search("quiet")).equals(hits(41)));
    }

    @Test
    void noParameterNamesAFile() throws IOException {
        createCore("closed");
        Path lexicon = Files.copy(Lexicons.folder(folder, 3).resolve("lexicon.bin"), home.resolve("other.bin"));
        assertThatThrownBy(() -> solr.get("closed/select", Map.of("q", NAME, "bieming.version", "../../other")))
                .hasMessageContaining("not a lexicon version");
        assertThatThrownBy(() -> solr.get("closed/bieming", Map.of("action", "download", "version", "../../other")))
                .hasMessageContaining("not a lexicon version");
        assertThatThrownBy(() ->
                        solr.postForm("closed/bieming", Map.of("action", "deploy", "stream.file", lexicon.toString())))
                .isInstanceOf(SolrApi.Refusal.class);
        assertThat(versionOf(search("closed"))).isEqualTo("none");
    }

    @Test
    void aWrongCollectionIsTheUsersMistake() throws IOException {
        Command deploy = deploy("absent", Lexicons.folder(folder, 1));
        assertThat(deploy.exitCode()).isEqualTo(2);
        assertThat(deploy.err()).contains("\"absent\"");
    }

    @Test
    void aSwapHandsTheLexiconToTheCoreThatTakesTheName() throws IOException {
        createCore("live");
        deploy("live", Lexicons.folder(folder, 5));
        deploy("live", Lexicons.folder(folder, 6));
        createCore("rebuilt");
        assertThat(search("rebuilt").at("/responseHeader/biemingWarning").asText())
                .contains("no lexicon");

        solr.get("admin/cores", Map.of("action", "SWAP", "core", "live", "other", "rebuilt"));
        search("rebuilt");
        solr.get("admin/cores", Map.of("action", "UNLOAD", "core", "rebuilt", "deleteInstanceDir", "true"));

        assertThat(hitsOf(search("live"))).isEqualTo(hits(6));
        assertThat(solr.rollBack("live").path("version").asText()).isEqualTo(version(5));
    }

    @Test
    void aCoreThatIsCreatedAgainStartsWithNoLexicon() throws IOException {
        createCore("again");
        deploy("again", Lexicons.folder(folder, 7));
        solr.get("admin/cores", Map.of("action", "UNLOAD", "core", "again", "deleteInstanceDir", "true"));
        createCore("again");
        assertThat(versionOf(search("again"))).isEqualTo("none");
    }

    @Test
    void whereSolrInvitesHttpCachesASearchIsMarkedAsNotToBeKept() throws IOException {
        Path conf = Files.createDirectories(home.resolve("cached/conf"));
        Path shipped = Distribution.current().configset();
        Files.copy(shipped.resolve("managed-schema.xml"), conf.resolve("managed-schema.xml"));
        Files.writeString(
                conf.resolve("solrconfig.xml"),
                Files.readString(shipped.resolve("solrconfig.xml")).replace("never304=\"true\"", ""));
        solr.get("admin/cores", Map.of("action", "CREATE", "name", "cached"));
        URLConnection answer =
                URI.create(process.url() + "/cached/select?q=x").toURL().openConnection();
        assertThat(answer.getHeaderField("Cache-Control")).contains("no-store");
    }

    @Test
    void theShippedConfigsetInvitesNoHttpCache() throws IOException {
        createCore("plain");
        URLConnection answer =
                URI.create(process.url() + "/plain/select?q=x").toURL().openConnection();
        answer.getInputStream().close();
        assertThat(answer.getHeaderFields()).doesNotContainKeys("ETag", "Last-Modified", "Expires", "Cache-Control");
    }

    private static void createCore(String name) throws IOException {
        solr.get("admin/cores", Map.of("action", "CREATE", "name", name, "configSet", Installer.CONFIGSET));
        index(name);
    }

    private static void index(String core) throws IOException {
        solr.postJson(core + "/update", Map.of("commit", "true"), Lexicons.documents());
    }

    private static JsonNode search(String core) throws IOException {
        return solr.get(core + "/select", Map.of("q", NAME));
    }

    private static Command deploy(String core, Object what) throws IOException {
        return Command.run("deploy", what, "--solr", process.url(), "--collection", core);
    }
}
