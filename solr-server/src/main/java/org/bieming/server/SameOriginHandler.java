package org.bieming.server;

import java.io.IOException;
import java.util.regex.Pattern;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.HandlerWrapper;

/**
 * Refuses what another site asks of loopback through the user's browser: under its own host name, or with a form, a script,
 * a picture or a link. A GET is no safer than a POST, since one can unload a core. Other clients send neither header.
 */
final class SameOriginHandler extends HandlerWrapper {
    private static final Pattern LOOPBACK = Pattern.compile("(127\\.0\\.0\\.1|localhost)(:\\d+)?");

    @Override
    public void handle(String target, Request base, HttpServletRequest request, HttpServletResponse response)
            throws IOException, ServletException {
        if (isForeign(request)) {
            base.setHandled(true);
            response.setStatus(HttpServletResponse.SC_FORBIDDEN);
            response.setContentType("text/plain");
            response.getWriter()
                    .println("This Solr answers only at 127.0.0.1 and localhost, and not to pages of another origin.");
        } else {
            super.handle(target, base, request, response);
        }
    }

    private static boolean isForeign(HttpServletRequest request) {
        String host = String.valueOf(request.getHeader("Host"));
        String origin = request.getHeader("Origin");
        String site = request.getHeader("Sec-Fetch-Site");
        return !LOOPBACK.matcher(host).matches()
                || (origin != null && !origin.equals(request.getScheme() + "://" + host))
                || (site != null && !site.equals("same-origin") && !site.equals("none"));
    }
}
