package org.bieming.cli;

import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.bieming.BadInputException;
import org.bieming.cli.solr.Credentials;
import org.bieming.cli.solr.SolrApi;
import org.bieming.cli.solr.SolrProcess;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to reach someone's Solr, as a {@code @Mixin}. No message shows a password or a token. */
final class SolrOptions {
    static final String PASSWORD = "BIEMING_SOLR_PASSWORD";
    static final String TOKEN = "BIEMING_SOLR_TOKEN";

    @Option(names = "--solr", paramLabel = "URL", description = "Any one node, such as http://localhost:8983/solr.")
    @Nullable
    String address;

    @Option(
            names = "--user",
            paramLabel = "NAME[:PASSWORD]",
            description =
                    "For basic authentication. Without a password, it is read from " + PASSWORD + " or asked for.")
    @Nullable
    String user;

    @Option(
            names = "--token",
            paramLabel = "TOKEN",
            description = "A bearer token, such as a JWT. Setting " + TOKEN + " instead hides it from other users.")
    @Nullable
    String token;

    @Option(names = "--ca-cert", paramLabel = "FILE", description = "Trust the certificates of this PEM file for TLS.")
    @Nullable
    Path certificates;

    SolrApi connect() throws IOException {
        if (address == null) {
            throw new BadInputException("Give Solr's address with --solr, such as http://localhost:8983/solr.");
        }
        URI given = parse(address);
        // The admin page's address, with its fragment, serves too.
        String path = given.getRawPath().replaceFirst("/+$", "");
        URI base = URI.create(given.getScheme() + "://"
                + given.getRawAuthority().replaceFirst(".*@", "") + (path.isEmpty() ? "/solr" : path));
        String name = user != null ? user : given.getUserInfo();
        return new SolrApi(base, credentials(name), certificates == null ? null : trusting(certificates));
    }

    private @Nullable Credentials credentials(@Nullable String name) {
        if (name != null && token != null) {
            throw new BadInputException("Give a user or a token, not both.");
        }
        if (name != null) {
            return Credentials.basic(withPassword(name));
        }
        String bearer = token != null ? token : System.getenv(TOKEN);
        return bearer == null || bearer.isEmpty() ? null : Credentials.bearer(bearer);
    }

    private static URI parse(String address) {
        BadInputException wrong =
                new BadInputException("--solr needs an address like http://localhost:8983/solr, not \""
                        + address.replaceFirst("(^|//).*@", "$1") + "\".");
        try {
            URI uri = new URI(address.strip());
            if (uri.getHost() == null
                    || uri.getPort() > SolrProcess.LARGEST_PORT
                    || !String.valueOf(uri.getScheme()).matches("(?i)https?")) {
                throw wrong;
            }
            return uri;
        } catch (URISyntaxException e) {
            throw wrong;
        }
    }

    @SuppressWarnings("SystemConsoleNull") // Before Java 22 it is null without a terminal.
    private static String withPassword(String name) {
        if (name.contains(":")) {
            return name;
        }
        String password = System.getenv(PASSWORD);
        if (password != null) {
            return name + ":" + password;
        }
        Console console = System.console();
        char[] typed = console == null ? null : console.readPassword("Solr password for %s: ", name);
        if (typed == null) {
            throw new BadInputException("Put the password of " + name + " in " + PASSWORD + ".");
        }
        return name + ":" + new String(typed);
    }

    private static SSLContext trusting(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (Certificate one : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
                store.setCertificateEntry("certificate-" + store.size(), one);
            }
            TrustManagerFactory trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(store);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException e) {
            throw new BadInputException(file + " holds no certificate in PEM form: " + e.getMessage(), e);
        }
    }
}
