package org.bieming.cli.solr;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;
import org.bieming.lexicon.LexiconBuilder;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Solr as people download it, with the plugin installed by the manual's own lines: one standalone node, or two nodes
 * with TLS and a ZooKeeper. Each is started once, for all the tests that take it as a parameter.
 */
abstract sealed class RealSolr implements AutoCloseable {
    final Path folder;
    final List<SolrNode> nodes = new ArrayList<>();
    final Certificate certificate;
    private final Path launcher;

    /** Gives a test the {@link Standalone} or the {@link Cloud} that it asks for. */
    static final class Shared implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return RealSolr.class.isAssignableFrom(parameter.getParameter().getType());
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            RealSolr solr = (RealSolr) context.getRoot()
                    .getStore(ExtensionContext.Namespace.GLOBAL)
                    .getOrComputeIfAbsent(parameter.getParameter().getType());
            if (solr.nodes.isEmpty()) {
                try {
                    solr.start();
                } catch (IOException e) {
                    throw new AssertionError(e);
                }
            }
            return solr;
        }
    }

    static final class Standalone extends RealSolr {
        Standalone() throws Exception {
            super("standalone");
        }

        @Override
        void start() throws IOException {
            addNode("http", "");
            installPlugin();
        }

        @Override
        boolean isReady() throws IOException {
            JsonNode cores = api(0).get("admin/cores", Map.of()).path("status");
            try (Stream<Path> files =
                    Files.find(nodes.get(0).home(), 2, (file, facts) -> file.endsWith("core.properties"))) {
                return cores.findValues("index").size() == files.count();
            }
        }
    }

    static final class Cloud extends RealSolr {
        final String zkHost = "127.0.0.1:" + SolrNode.freePort();
        private Process zooKeeper;

        Cloud() throws Exception {
            super("cloud");
        }

        @Override
        void start() throws IOException {
            Path settings = Files.writeString(
                    folder.resolve("zoo.cfg"),
                    "dataDir=%s\nclientPortAddress=127.0.0.1\nclientPort=%s\nforceSync=no\nadmin.enableServer=false\n"
                            .formatted(folder.resolve("zookeeper"), zkHost.split(":")[1]));
            String server = System.getProperty(SolrNode.DISTRIBUTION) + "/server";
            zooKeeper = new ProcessBuilder(
                            SolrNode.JDK + "/bin/java",
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            server + "/solr-webapp/webapp/WEB-INF/lib/*:" + server + "/lib/ext/*",
                            "org.apache.zookeeper.server.ZooKeeperServerMain",
                            settings.toString())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("zookeeper.log").toFile())
                    .start();
            String own =
                    """
                    ZK_HOST=%s
                    SOLR_HOST=localhost
                    SOLR_HOST_ADVERTISE=localhost
                    SOLR_MODULES=jwt-auth
                    SOLR_OPTS="$SOLR_OPTS -Dsolr.allowPaths=%2$s -Dsolr.security.allow.paths=%2$s"
                    """
                            .formatted(zkHost, backups());
            addNode("https", own + certificate.solrSettings());
            addNode("https", own + certificate.solrSettings());
            installPlugin();
            collections("CLUSTERPROP", "name=urlScheme", "val=https");
        }

        Path backups() throws IOException {
            return Files.createDirectories(folder.resolve("backups"));
        }

        JsonNode collections(String action, String... parameters) throws IOException {
            Map<String, String> all = new HashMap<>(Map.of("action", action));
            Stream.of(parameters).map(pair -> pair.split("=", 2)).forEach(pair -> all.put(pair[0], pair[1]));
            return api(0).get("admin/collections", all);
        }

        /** Creates a collection of the shipped configset. */
        void create(String name, String... parameters) throws IOException {
            if (!api(0).get("admin/configs", Map.of("action", "LIST"))
                    .toString()
                    .contains("\"bieming\"")) {
                nodes.get(0).run("bin/solr zk upconfig -n bieming -d server/solr/configsets/bieming -z " + zkHost);
            }
            collections(
                    "CREATE",
                    Stream.concat(
                                    Stream.of("name=" + name, "collection.configName=bieming", "numShards=1"),
                                    Stream.of(parameters))
                            .toArray(String[]::new));
            awaitReady();
        }

        /** The parameter that puts a collection on one node. */
        String on(int node) {
            return "createNodeSet=" + nodes.get(node).url.getAuthority() + "_solr";
        }

        @Override
        boolean isReady() throws IOException {
            JsonNode cluster = collections("CLUSTERSTATUS").path("cluster");
            return cluster.path("live_nodes").size() == nodes.size()
                    && cluster.findValuesAsText("state").stream().allMatch("active"::equals);
        }

        @Override
        public void close() {
            super.close();
            zooKeeper.destroyForcibly();
        }
    }

    /** The files stay after a run, for their logs. */
    private RealSolr(String name) throws Exception {
        folder = Path.of("target", "real-solr", name).toAbsolutePath();
        IOUtils.rm(folder);
        launcher = Archives.unzip("bieming.archive", folder.resolve("my tools")).stream()
                .filter(file -> file.endsWith("bieming"))
                .findAny()
                .orElseThrow();
        launcher.toFile().setExecutable(true);
        certificate = new Certificate(folder);
    }

    abstract void start() throws IOException;

    abstract boolean isReady() throws IOException;

    void addNode(String scheme, String settings) throws IOException {
        nodes.add(new SolrNode(
                folder.resolve("node-" + nodes.size()), launcher, scheme, settings, certificate.clientEnvironment()));
    }

    /** Its restart is the nodes' first start. */
    void installPlugin() throws IOException {
        Manual.run("install.md", "The plugin", this, "reviews");
    }

    void awaitReady() {
        await().atMost(Duration.ofSeconds(90)).ignoreExceptions().until(this::isReady);
    }

    SolrApi api(int node) {
        return api(node, null);
    }

    SolrApi api(int node, Credentials credentials) {
        return new SolrApi(nodes.get(node).url, credentials, certificate.trust());
    }

    /** Runs {@code bieming deploy} against a node. */
    Command deploy(int node, String collection, Object... more) {
        Stream<Object> fixed = Stream.of(
                "deploy", "--solr", nodes.get(node).url, "--collection", collection, "--ca-cert", certificate.pem());
        return Command.run(Stream.concat(fixed, Stream.of(more)).toArray());
    }

    /** Makes one of the numbered {@link Lexicons} live. */
    void makeLive(String collection, int number) throws IOException {
        makeLive(collection, Lexicons.builder(number));
    }

    void makeLive(String collection, LexiconBuilder lexicon) throws IOException {
        api(0).deploy(collection, Lexicons.folder(folder, lexicon.build()).resolve("lexicon.bin"));
    }

    void index(String collection) throws IOException {
        api(0).postJson(collection + "/update", Map.of("commit", "true"), Lexicons.documents());
    }

    @Override
    public void close() {
        nodes.forEach(SolrNode::kill);
    }
}
