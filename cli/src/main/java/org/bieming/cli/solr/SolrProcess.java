package org.bieming.cli.solr;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bieming.BadInputException;
import org.jspecify.annotations.Nullable;

/** A Solr on loopback in a JVM of its own, which knows Bieming only by what its home holds. It ends with this JVM. */
public final class SolrProcess {
    public static final int LARGEST_PORT = 65_535;

    private static final int PORT_UNAVAILABLE = 2;
    private static final int LOG_LINES_SHOWN = 20;
    private static final Pattern COLLECTOR = Pattern.compile("-XX:\\+Use\\w+GC");

    private final Process process;
    private final Path log;
    private final int port;
    private @Nullable URI url;

    /** Starts Solr without waiting for it. Port 0 is any free one. Warnings go to {@code solr.log} in the home. */
    public SolrProcess(Path serverJars, Path home, int port, List<String> jvmOptions) throws IOException {
        if (port < 0 || port > LARGEST_PORT) {
            throw new BadInputException("The port must be from 0 to " + LARGEST_PORT + ", not " + port + ".");
        }
        this.port = port;
        log = home.resolve("solr.log");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dfile.encoding=UTF-8",
                "--enable-native-access=ALL-UNNAMED",
                "-Dsolr.solr.home=" + home.toAbsolutePath(),
                "-Dsolr.install.dir=" + home.toAbsolutePath(),
                "-Dsolr.log.dir=" + home.toAbsolutePath(),
                "-Dlog4j2.disable.jmx=true"));
        // The JVM refuses two collectors.
        if (!COLLECTOR
                .matcher(String.join(" ", jvmOptions) + System.getenv("JAVA_TOOL_OPTIONS"))
                .find()) {
            command.add("-XX:+UseParallelGC");
        }
        command.addAll(jvmOptions);
        command.addAll(List.of(
                "-cp", serverJars.toAbsolutePath() + "/*", "org.bieming.server.SolrMain", String.valueOf(port)));
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()))
                .start();
    }

    /** Waits until Solr answers, and returns its address, which ends in {@code /solr}. */
    public synchronized URI url() throws IOException {
        while (url == null) {
            String line = process.inputReader(UTF_8).readLine();
            if (line == null) {
                throw failure();
            }
            if (line.startsWith("http")) {
                url = URI.create(line);
                discardOutput();
            }
        }
        return url;
    }

    /** An option such as {@code -verbose:gc} would otherwise fill the pipe, and stop Solr. */
    private void discardOutput() {
        Thread reader = new Thread(
                () -> {
                    try {
                        process.getInputStream().transferTo(OutputStream.nullOutputStream());
                    } catch (IOException e) {
                        // Solr has ended, which awaitExit tells.
                    }
                },
                "bieming-solr-output");
        reader.setDaemon(true);
        reader.start();
    }

    /** Waits for Solr to end, and returns its exit code. */
    public int awaitExit() {
        return process.onExit().join().exitValue();
    }

    /** Waits for Solr to end, and says why it did. */
    public IOException failure() throws IOException {
        if (awaitExit() == PORT_UNAVAILABLE) {
            throw new BadInputException("Port " + port + " is taken or not allowed. Choose another with --port.");
        }
        List<String> lines = new String(Files.readAllBytes(log), UTF_8).lines().toList();
        return new IOException("Solr stopped with code " + process.exitValue() + ". The end of its log:\n"
                + lines.stream()
                        .skip(Math.max(0, lines.size() - LOG_LINES_SHOWN))
                        .collect(Collectors.joining("\n")));
    }

    public long pid() {
        return process.pid();
    }

    /** Ends Solr at once, as a power cut would. */
    public void kill() {
        process.destroyForcibly();
        awaitExit();
    }
}
