package org.bieming.cli.review;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.util.regex.Pattern;

/** Another site can reach loopback through the user's browser: by its own name, or with a form or a script. */
final class SameOrigin {
    private static final Pattern LOOPBACK = Pattern.compile("(127\\.0\\.0\\.1|localhost)(:\\d+)?");

    private SameOrigin() {}

    /** Whether the request is the page's own, a link to the page, or one from a program that is no browser. */
    static boolean holdsFor(HttpExchange exchange) {
        Headers headers = exchange.getRequestHeaders();
        String host = String.valueOf(headers.getFirst("Host"));
        String origin = headers.getFirst("Origin");
        String site = headers.getFirst("Sec-Fetch-Site");
        boolean reads = exchange.getRequestMethod().equals("GET")
                || exchange.getRequestMethod().equals("HEAD");
        boolean followsLink = reads && exchange.getRequestURI().getPath().equals("/");
        return LOOPBACK.matcher(host).matches()
                && (origin == null || origin.equals("http://" + host))
                && (site == null || site.equals("same-origin") || site.equals("none") || followsLink)
                && (reads || String.valueOf(headers.getFirst("Content-Type")).startsWith("application/json"));
    }
}
