package org.bieming.cli.solr;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.Map;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** A private certificate for localhost, and the ways in which Solr and its clients are told of it. */
final class Certificate {
    private static final String PASSWORD = "for-this-test";

    private final Path store;
    private final SSLContext trust = SSLContext.getInstance("TLS");

    Certificate(Path folder) throws Exception {
        store = folder.resolve("solr.p12");
        JdkTool.run(
                Path.of(System.getProperty("java.home"), "bin", "keytool"),
                "-genkeypair -alias solr -keyalg EC -dname CN=localhost -ext san=dns:localhost -storepass " + PASSWORD
                        + " -keystore",
                store);
        KeyStore keys = KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray());
        String encoded = Base64.getMimeEncoder()
                .encodeToString(keys.getCertificate("solr").getEncoded());
        Files.writeString(pem(), "-----BEGIN CERTIFICATE-----\n" + encoded + "\n-----END CERTIFICATE-----\n");
        TrustManagerFactory trusted = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
        trusted.init(keys);
        trust.init(null, trusted.getTrustManagers(), null);
    }

    Path pem() {
        return store.resolveSibling("solr.pem");
    }

    SSLContext trust() {
        return trust;
    }

    String solrSettings() {
        return """
                SOLR_SSL_ENABLED=true
                SOLR_SSL_KEY_STORE='%1$s'
                SOLR_SSL_KEY_STORE_PASSWORD=%2$s
                SOLR_SSL_TRUST_STORE='%1$s'
                SOLR_SSL_TRUST_STORE_PASSWORD=%2$s
                """
                .formatted(store, PASSWORD);
    }

    /** With these, curl and bieming need no option. Scripts run one folder below the store. */
    Map<String, String> clientEnvironment() {
        return Map.of(
                "CURL_CA_BUNDLE",
                pem().toString(),
                "BIEMING_JAVA_OPTS",
                "-XX:TieredStopAtLevel=1 -Djavax.net.ssl.trustStore=../solr.p12 -Djavax.net.ssl.trustStorePassword="
                        + PASSWORD);
    }
}
