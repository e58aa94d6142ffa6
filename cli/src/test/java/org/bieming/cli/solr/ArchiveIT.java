package org.bieming.cli.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The distribution, unpacked outside the checkout in a path with spaces, and run through its launcher. */
class ArchiveIT {
    @TempDir
    static Path folder;

    private static Path launcher;

    @BeforeAll
    static void unpack() throws IOException {
        launcher = Archives.unzip("bieming.archive", folder.resolve("my tools")).stream()
                .filter(file -> file.endsWith("bieming"))
                .findAny()
                .orElseThrow();
    }

    @Test
    void theDemoFindsMoreWithTheLexicon() throws IOException {
        Process demo = start("demo", "--out", folder.resolve("demo lexicon"));
        String out = new String(demo.getInputStream().readAllBytes(), UTF_8);
        assertThat(demo.onExit().join().exitValue()).isZero();
        List<MatchResult> searches = Pattern.compile("(?s)without the lexicon: (\\d+).*?with the lexicon: +(\\d+)")
                .matcher(out)
                .results()
                .toList();
        assertThat(searches)
                .as(out)
                .hasSize(6)
                .filteredOn(hits -> Integer.parseInt(hits.group(2)) > Integer.parseInt(hits.group(1)))
                .hasSizeGreaterThanOrEqualTo(4);
        assertThat(out).contains("bieming' review './demo lexicon'");
    }

    @Test
    void theTrimmedLibrariesStillDetectAnEncoding() throws IOException {
        String review = "这家店的珍珠奶茶很好喝，价格也不贵，下次还会再来买。";
        Path crawl = Files.write(folder.resolve("reviews.txt"), review.getBytes(Charset.forName("GBK")));

        assertThat(new String(start("read", crawl).getInputStream().readAllBytes(), UTF_8))
                .contains(review);
    }

    @Test
    void theArchiveHoldsOnePlatformsNativeCode() throws IOException {
        for (String jar : List.of("lib/onnxruntime.jar", "lib/tokenizers.jar")) {
            try (ZipFile files = new ZipFile(launcher.resolveSibling(jar).toFile())) {
                assertThat(files.stream()
                                .map(ZipEntry::getName)
                                .filter(name -> name.matches(".*\\.(so|dll|dylib|pdb)"))
                                .map(name -> Path.of(name).getParent())
                                .distinct())
                        .hasSize(1);
            }
        }
    }

    @Test
    void serveAnswersWithAliasesAndLeavesNothingBehind() throws Exception {
        Path crawl = Files.writeString(
                folder.resolve("crawl.jsonl"),
                """
                {"id": "name", "text": "麥當勞的薯條"}
                {"id": "alias", "title": "金㐀门", "text": "好吃"}
                {"id": "rival", "text": "肯德基的薯条"}
                """);
        Process serve = start("serve", Lexicons.folder(folder, 0), crawl, "--port", 0);
        try {
            String ready = serve.inputReader(UTF_8).readLine();
            assertThat(ready).startsWith("Ready").endsWith("3 documents");
            SolrApi solr = new SolrApi(URI.create(ready.replaceAll(".* (http.*/solr)/.*", "$1")));
            JsonNode answer = solr.get("reviews/select", Map.of("q", Lexicons.NAME));
            assertThat(Lexicons.hitsOf(answer)).containsExactlyInAnyOrder("name", "alias");
            Path home = Path.of(
                    solr.get("admin/info/system", Map.of()).path("solr_home").asText());
            assertThat(home.resolve("lib/bieming-solr.jar")).exists();
            assertThat(solr.get("admin/info/system", Map.of())
                            .at("/jvm/jmx/commandLineArgs")
                            .toString())
                    .contains("-XX:+UseSerialGC");
            List<ProcessHandle> children = serve.descendants().toList();

            serve.destroy();
            serve.waitFor();
            assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
            assertThat(home).doesNotExist();
        } finally {
            serve.destroy();
        }
    }

    @Test
    void serveNamesAPortThatIsTaken() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Command serve = Command.run("serve", Lexicons.folder(folder, 0), "--port", taken.getLocalPort());
            assertThat(serve.exitCode()).isEqualTo(2);
            assertThat(serve.err()).contains("Port " + taken.getLocalPort() + " is taken");
        }
    }

    @Test
    void serveNamesAPortThatIsOutOfRange() throws IOException {
        Command serve = Command.run("serve", Lexicons.folder(folder, 0), "--port", 65_536);
        assertThat(serve.exitCode()).isEqualTo(2);
        assertThat(serve.err()).contains("from 0 to 65535");
    }

    @Test
    void theLauncherForWindowsHasItsLineEnds() {
        assertThat(launcher.resolveSibling("bieming.cmd")).content(UTF_8).startsWith("@echo off\r\n");
    }

    private static Process start(Object... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of("sh", launcher), Stream.of(arguments))
                .map(String::valueOf)
                .toList());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("BIEMING_JAVA_OPTS", "-XX:+UseSerialGC");
        return builder.directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }
}
