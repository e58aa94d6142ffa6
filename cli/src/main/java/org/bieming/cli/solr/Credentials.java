package org.bieming.cli.solr;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import org.bieming.BadInputException;

/** Who a request to Solr comes from. It is no record, so that printing one shows no secret. */
public final class Credentials {
    private final String header;

    private Credentials(String header) {
        this.header = header;
    }

    /** From {@code user:password}. */
    public static Credentials basic(String userAndPassword) {
        return new Credentials("Basic " + Base64.getEncoder().encodeToString(userAndPassword.getBytes(UTF_8)));
    }

    /** From a token such as a JWT, with or without the word Bearer before it. */
    public static Credentials bearer(String token) {
        String bare = token.strip().replaceFirst("(?i)^Bearer +", "");
        if (!bare.matches("\\p{Graph}+")) {
            throw new BadInputException("The token must be one line of ASCII with no spaces, as its issuer gave it.");
        }
        return new Credentials("Bearer " + bare);
    }

    /** The value of the Authorization header. */
    String header() {
        return header;
    }
}
