package org.bieming.cli.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.bieming.cli.solr.Lexicons.version;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.function.Predicate;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Deploying to two nodes that ask who is calling. */
@OnRealSolr
class CloudSecurityIT {
    private static final String GUARDED = "guarded";
    private static final byte[] KEY = "a key that only this test knows, long enough".getBytes(UTF_8);
    private static final Base64.Encoder BASE64_URL = Base64.getUrlEncoder().withoutPadding();

    private static RealSolr.Cloud cloud;

    @BeforeAll
    static void create(RealSolr.Cloud shared) throws IOException {
        cloud = shared;
        cloud.create(GUARDED, "replicationFactor=2");
    }

    @AfterAll
    static void open() throws IOException {
        secure("{}", node -> cloud.deploy(node, GUARDED, "--rollback").exitCode() != 1);
        cloud.collections("DELETE", "name=" + GUARDED);
    }

    /** Anyone may search, so that a refusal is the doing of the plugin's permission and not of a closed door. */
    @Test
    void withPasswordsOnlyConfigEditMayChangeTheLexicon() throws Exception {
        Path other = Lexicons.folder(cloud.folder, 11);
        secure(
                """
                {"authentication": {"class": "solr.BasicAuthPlugin", "blockUnknown": false,
                   "credentials": {"admin": "%s", "reader": "%s"}},
                 "authorization": {"class": "solr.RuleBasedAuthorizationPlugin",
                   "user-role": {"admin": "admin", "reader": "reader"},
                   "permissions": [{"name": "config-edit", "role": "admin"}]}}
                """
                        .formatted(hash("secret"), hash("other")),
                node -> cloud.deploy(node, GUARDED, other, "--user", "reader:other")
                        .err()
                        .contains("lacks the config-edit"));

        assertThat(runManual(0, "password=secret")).contains("confirmed by 2 of 2");

        assertThat(cloud.deploy(0, GUARDED, other).err()).contains("401", "--user");
        assertThat(cloud.deploy(0, GUARDED, other, "--user", "admin:wrong").err())
                .contains("401")
                .doesNotContain("wrong");
        assertThat(cloud.deploy(0, GUARDED, "--rollback").exitCode()).isEqualTo(1);
        SolrApi anonymous = cloud.api(0);
        assertThatThrownBy(() -> anonymous.get(GUARDED + "/bieming", Map.of("action", "rollback")))
                .hasMessageContaining("needs a POST");
        Map<String, String> viaPing = Map.of("qt", "/bieming", "action", "rollback", "distrib", "false");
        assertThatThrownBy(() -> anonymous.postForm(GUARDED + "/admin/ping", viaPing))
                .isInstanceOf(SolrApi.Refusal.class);
        assertThat(cloud.deploy(0, GUARDED, "--status").out()).contains(version(Manual.LEXICON), "2 of 2");
    }

    /** The roles are in the token alone, and the one that may deploy may not read. */
    @Test
    void withTokensTheUsersRolesReachEveryReplica() throws Exception {
        String reader = token("reader");
        secure(
                """
                {"authentication": {"class": "solr.JWTAuthPlugin", "blockUnknown": true, "rolesClaim": "roles",
                   "issuers": [{"name": "test", "iss": "test", "jwk": {"kty": "oct", "alg": "HS256", "k": "%s"}}]},
                 "authorization": {"class": "solr.ExternalRoleRuleBasedAuthorizationPlugin",
                   "permissions": [{"name": "config-edit", "role": "deployer"}, {"name": "read", "role": "reader"}]}}
                """
                        .formatted(BASE64_URL.encodeToString(KEY)),
                node -> cloud.deploy(node, GUARDED, "--rollback", "--token", reader)
                        .err()
                        .contains("lacks the config-edit"));

        Command deploy = cloud.deploy(1, GUARDED, Lexicons.folder(cloud.folder, 12), "--token", token("deployer"));
        assertThat(deploy.out()).as(deploy.err()).contains(version(12), "confirmed by 2 of 2");
        assertThat(runManual(1, "token=" + token("deployer"))).contains("confirmed by 2 of 2");
        assertThat(cloud.deploy(0, GUARDED, "--status", "--token", reader).out())
                .contains("confirmed by 2 of 2");
        assertThat(cloud.deploy(0, GUARDED, "--status").err()).contains("401", "--token");
    }

    @Test
    void anUnknownCertificateIsNotTrusted() {
        Command status = Command.run("deploy", "--status", "--solr", cloud.nodes.get(0).url, "--collection", GUARDED);
        assertThat(status.exitCode()).isEqualTo(1);
        assertThat(status.err()).contains("--ca-cert");
    }

    private static String runManual(int block, String variable) throws IOException {
        return Manual.run(
                variable + "\n"
                        + Manual.blocks("deploy.md", "Authentication and TLS").get(block),
                cloud,
                GUARDED);
    }

    private static void secure(String json, Predicate<Integer> hasArrivedAt) throws IOException {
        Files.writeString(cloud.folder.resolve("security.json"), json);
        cloud.nodes.get(0).run("bin/solr zk cp ../security.json zk:/security.json -z " + cloud.zkHost);
        await().atMost(Duration.ofMinutes(1)).until(() -> hasArrivedAt.test(0) && hasArrivedAt.test(1));
    }

    /** As security.json stores a password: SHA-256 twice over the salt and the password, then the salt. */
    private static String hash(String password) throws Exception {
        MessageDigest sha = MessageDigest.getInstance("SHA-256");
        byte[] once = sha.digest(("salt" + password).getBytes(UTF_8));
        Base64.Encoder base64 = Base64.getEncoder();
        return base64.encodeToString(sha.digest(once)) + " " + base64.encodeToString("salt".getBytes(UTF_8));
    }

    private static String token(String role) throws Exception {
        String claims = "{\"iss\":\"test\",\"sub\":\"someone\",\"exp\":%d,\"roles\":[\"%s\"]}"
                .formatted(Instant.now().plus(Duration.ofHours(1)).getEpochSecond(), role);
        String signed = BASE64_URL.encodeToString("{\"alg\":\"HS256\"}".getBytes(UTF_8)) + "."
                + BASE64_URL.encodeToString(claims.getBytes(UTF_8));
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(KEY, "HmacSHA256"));
        return signed + "." + BASE64_URL.encodeToString(mac.doFinal(signed.getBytes(UTF_8)));
    }
}
