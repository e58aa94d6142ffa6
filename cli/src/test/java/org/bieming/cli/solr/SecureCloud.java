package org.bieming.cli.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooDefs;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.server.ServerCnxnFactory;
import org.apache.zookeeper.server.ZooKeeperServer;

/** Two Solr nodes on loopback, each in its own JVM, with TLS, basic authentication and a stock ZooKeeper. */
final class SecureCloud implements AutoCloseable {
    static final String ADMIN = "admin:admin-password";
    static final String READER = "reader:reader-password";
    private static final String STORE_PASSWORD = "for-this-test";

    private final Path folder;
    private final ServerCnxnFactory zooKeeper;
    private final SSLContext trust;
    private final SolrProcess[] nodes = new SolrProcess[2];
    private final URI[] urls = new URI[2];

    SecureCloud(Path folder) throws Exception {
        this.folder = folder;
        trust = makeCertificate();
        Path data = Files.createDirectory(folder.resolve("zookeeper"));
        System.setProperty("zookeeper.forceSync", "no");
        zooKeeper = ServerCnxnFactory.createFactory(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 50);
        zooKeeper.startup(new ZooKeeperServer(data.toFile(), data.toFile(), 1000));
        secure();
        nodes[0] = start(0, 0);
        nodes[1] = start(1, 0);
        urls[0] = nodes[0].url();
        urls[1] = nodes[1].url();
    }

    Path certificate() {
        return folder.resolve("solr.pem");
    }

    URI url(int node) {
        return urls[node];
    }

    long pid(int node) {
        return nodes[node].pid();
    }

    SolrApi api(int node, String credentials) {
        return new SolrApi(urls[node], credentials == null ? null : Credentials.basic(credentials), trust);
    }

    /** Runs {@code bieming deploy} against a node. */
    Command deploy(int node, String collection, Object... more) {
        Stream<Object> fixed =
                Stream.of("deploy", "--solr", urls[node], "--collection", collection, "--ca-cert", certificate());
        return Command.run(Stream.concat(fixed, Stream.of(more)).toArray());
    }

    void createCollection(String name, int shards, int replicas) throws IOException {
        collections(Map.of(
                "action",
                "CREATE",
                "name",
                name,
                "collection.configName",
                Installer.CONFIGSET,
                "numShards",
                String.valueOf(shards),
                "replicationFactor",
                String.valueOf(replicas)));
        awaitActive();
    }

    JsonNode collections(Map<String, String> parameters) throws IOException {
        return api(0, ADMIN).get("admin/collections", parameters);
    }

    /** The node dies at once, and the others still take it for live. */
    void crash(int node) {
        nodes[node].kill();
    }

    /** Does now what ZooKeeper does some seconds after a crash. */
    void expireSession(int node) throws KeeperException {
        ZooKeeperServer server = zooKeeper.getZooKeeperServer();
        String entry = "/live_nodes/" + urls[node].getAuthority() + "_solr";
        server.expire(server.getZKDatabase().statNode(entry, null).getEphemeralOwner());
    }

    void restart(int node) throws IOException {
        nodes[node] = start(node, urls[node].getPort());
        nodes[node].url();
        awaitActive();
    }

    void awaitActive() {
        await().atMost(Duration.ofMinutes(3)).until(() -> {
            JsonNode cluster = collections(Map.of("action", "CLUSTERSTATUS")).path("cluster");
            return cluster.path("live_nodes").size() == nodes.length
                    && cluster.findValuesAsText("state").stream().allMatch("active"::equals);
        });
    }

    @Override
    public void close() {
        Stream.of(nodes).forEach(SolrProcess::kill);
        zooKeeper.shutdown();
    }

    private SolrProcess start(int node, int port) throws IOException {
        Path home = Files.createDirectories(folder.resolve("node " + node));
        Files.writeString(
                home.resolve("solr.xml"),
                """
                <solr><solrcloud>
                  <str name="host">${host}</str><int name="hostPort">${jetty.port}</int>
                  <str name="hostContext">solr</str>
                </solrcloud></solr>
                """);
        return GuardedSolr.start(
                home,
                port,
                List.of(
                        "-DzkHost=" + zkHost(),
                        "-Dsolr.http1=true",
                        "-Djavax.net.ssl.keyStore=" + keyStore(),
                        "-Djavax.net.ssl.keyStorePassword=" + STORE_PASSWORD,
                        "-Djavax.net.ssl.trustStore=" + keyStore(),
                        "-Djavax.net.ssl.trustStorePassword=" + STORE_PASSWORD));
    }

    private String zkHost() {
        return "127.0.0.1:" + zooKeeper.getLocalPort();
    }

    private Path keyStore() {
        return folder.resolve("solr.p12");
    }

    private SSLContext makeCertificate() throws Exception {
        GuardedSolr.jdkTool(
                "keytool",
                "-genkeypair",
                "-alias",
                "solr",
                "-keyalg",
                "EC",
                "-dname",
                "CN=localhost",
                "-ext",
                "san=ip:127.0.0.1",
                "-keystore",
                keyStore(),
                "-storepass",
                STORE_PASSWORD);
        KeyStore keys = KeyStore.getInstance(keyStore().toFile(), STORE_PASSWORD.toCharArray());
        String encoded = Base64.getMimeEncoder()
                .encodeToString(keys.getCertificate("solr").getEncoded());
        Files.writeString(certificate(), "-----BEGIN CERTIFICATE-----\n" + encoded + "\n-----END CERTIFICATE-----\n");
        TrustManagerFactory trusted = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trusted.init(keys);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, trusted.getTrustManagers(), null);
        return context;
    }

    /** Anyone may search, so that a refusal is the doing of the plugin's permission and not of a closed door. */
    private void secure() throws Exception {
        String security =
                """
                {"authentication": {"class": "solr.BasicAuthPlugin", "blockUnknown": false,
                   "credentials": {"admin": "%s", "reader": "%s"}},
                 "authorization": {"class": "solr.RuleBasedAuthorizationPlugin",
                   "user-role": {"admin": "admin", "reader": "reader"},
                   "permissions": [{"name": "config-edit", "role": "admin"}]}}
                """
                        .formatted(hash(ADMIN), hash(READER));
        ZooKeeper client = new ZooKeeper(zkHost(), 20_000, event -> {});
        try (Stream<Path> configset = Files.list(Distribution.current().configset())) {
            put(client, "/security.json", security.getBytes(UTF_8));
            put(client, "/clusterprops.json", "{\"urlScheme\":\"https\"}".getBytes(UTF_8));
            put(client, "/configs", null);
            put(client, "/configs/bieming", null);
            for (Path file : configset.toList()) {
                put(client, "/configs/bieming/" + file.getFileName(), Files.readAllBytes(file));
            }
        } finally {
            client.close();
        }
    }

    private static void put(ZooKeeper client, String path, byte[] content) throws Exception {
        client.create(path, content, ZooDefs.Ids.OPEN_ACL_UNSAFE, CreateMode.PERSISTENT);
    }

    /** As security.json stores a password: SHA-256 twice over the salt and the password, then the salt. */
    private static String hash(String credentials) throws Exception {
        MessageDigest sha = MessageDigest.getInstance("SHA-256");
        byte[] once = sha.digest(("salt" + credentials.split(":")[1]).getBytes(UTF_8));
        Base64.Encoder base64 = Base64.getEncoder();
        return base64.encodeToString(sha.digest(once)) + " " + base64.encodeToString("salt".getBytes(UTF_8));
    }
}
