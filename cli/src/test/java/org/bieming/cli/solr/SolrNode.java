package org.bieming.cli.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/**
 * A copy of Solr's own distribution, on loopback, with Bieming's two archives at hand. Scripts run in its folder.
 *
 * <p>{@code .ci/other-solr} names the distribution and its JDK in system properties.
 */
final class SolrNode {
    static final String DISTRIBUTION = "solr.distribution";
    static final String JDK = System.getProperty("solr.java", System.getProperty("java.home"));

    /** Root must force Solr to start. Solr 10 must be told to run without ZooKeeper. */
    private static final String PRELUDE =
            """
            set -euo pipefail
            start_options=$([ "$(id -u)" != 0 ] || echo --force)
            if compgen -G 'server/solr-webapp/webapp/WEB-INF/lib/solr-core-10*' >/dev/null; then
              grep -q ^ZK_HOST= bin/solr.in.sh || start_options="$start_options --user-managed"
            fi
            curl() { command curl --silent --show-error --fail-with-body "$@"; }
            """;

    final Path folder;
    final URI url;
    private final Map<String, String> environment;

    /** {@code settings} go into solr.in.sh. */
    SolrNode(Path folder, Path launcher, String scheme, String settings, Map<String, String> environment)
            throws IOException {
        this.folder = Files.createDirectories(folder);
        this.environment = environment;
        url = URI.create(scheme + "://localhost:" + freePort() + "/solr");
        run(
                "from='%s'; cp -RL \"$from/bin\" \"$from/lib\" \"$from/server\" .; mkdir modules; cp -RL \"$from/modules/jwt-auth\" modules"
                        .formatted(System.getProperty(DISTRIBUTION)));
        Files.createSymbolicLink(folder.resolve("bieming"), launcher);
        Path bundle = Path.of(System.getProperty("bieming.bundle"));
        Files.createSymbolicLink(folder.resolve(bundle.getFileName()), bundle);
        Files.writeString(
                folder.resolve("bin/solr.in.sh"),
                """
                SOLR_JAVA_HOME='%1$s'
                SOLR_PORT=%2$d
                SOLR_PORT_LISTEN=%2$d
                STOP_PORT=%3$d
                SOLR_ULIMIT_CHECKS=false
                GC_TUNE=-XX:+UseSerialGC
                SOLR_OPTS=-XX:TieredStopAtLevel=1
                SOLR_TOOL_OPTS=-XX:TieredStopAtLevel=1
                %4$s
                """
                        .formatted(JDK, url.getPort(), freePort(), settings),
                StandardOpenOption.APPEND);
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    Path home() {
        return folder.resolve("server/solr");
    }

    /** Runs a shell script, which must succeed, and returns what it printed. */
    String run(String script) {
        // bin/solr gives up on a stopped process that has not been reaped yet, which in a container takes a while.
        if (script.contains("bin/solr restart") && process().isPresent()) {
            stop();
        }
        try {
            Path output = Files.createTempFile(folder.getParent(), "script", ".log");
            String adapted = script.replaceAll("bin/solr (start|restart)", "$0 \\$start_options");
            ProcessBuilder shell = new ProcessBuilder("bash", "-c", PRELUDE + adapted)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile());
            shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
            shell.environment().putAll(environment);
            int exitCode = shell.start().onExit().join().exitValue();
            String printed = Files.readString(output);
            assertThat(exitCode).as("%s%n%s", script, printed).isZero();
            return printed;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    long pid() {
        return process().orElseThrow().pid();
    }

    /** Ends Solr in good order. */
    void stop() {
        ProcessHandle solr = process().orElseThrow();
        solr.destroy();
        await().atMost(Duration.ofMinutes(2)).until(() -> !solr.isAlive());
    }

    void kill() {
        process().ifPresent(ProcessHandle::destroyForcibly);
    }

    private Optional<ProcessHandle> process() {
        Path file = folder.resolve("bin/solr-" + url.getPort() + ".pid");
        try {
            return Files.exists(file)
                    ? ProcessHandle.of(Long.parseLong(Files.readString(file).strip()))
                    : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
