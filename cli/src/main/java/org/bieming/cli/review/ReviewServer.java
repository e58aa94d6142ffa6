package org.bieming.cli.review;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bieming.BadInputException;
import org.bieming.Resources;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.work.Progress;
import org.bieming.cli.review.PageRefusal.Cause;
import org.jspecify.annotations.Nullable;

/** Serves the review page's files and its {@link ReviewApi} on loopback, to that page alone. */
public final class ReviewServer implements AutoCloseable {
    private static final Pattern ASSET = Pattern.compile("/([a-z-]+\\.(html|css|js|svg))");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");
    private static final ObjectMapper JSON = new ObjectMapper();

    private record Reply(int status, String type, byte[] body) {
        static Reply json(int status, Object value) throws IOException {
            return new Reply(status, "application/json", JSON.writeValueAsBytes(value));
        }

        static Reply of(PageRefusal refusal) throws IOException {
            return json(refusal.answer().cause().status(), refusal.answer());
        }
    }

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final ReviewApi api;
    private final Progress progress;
    private final HttpServer server;

    /** Port 0 is any free one. Without a Solr, the page cannot search. */
    public ReviewServer(LexiconFolder folder, @Nullable TrialSolr solr, int port, Progress progress)
            throws IOException {
        this.progress = progress;
        api = new ReviewApi(folder, solr, threads, progress);
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        } catch (BindException | IllegalArgumentException e) {
            threads.shutdown();
            throw new BadInputException(
                    "cannot listen on port " + port + " (" + e.getMessage() + "). Give another with --port.", e);
        }
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    public URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            send(replyOrRefusal(exchange), exchange);
        }
    }

    private Reply replyOrRefusal(HttpExchange exchange) throws IOException {
        try {
            return reply(exchange);
        } catch (PageRefusal refusal) {
            return Reply.of(refusal);
        } catch (BadInputException e) {
            return Reply.of(new PageRefusal(Cause.BAD_FILE, String.valueOf(e.getMessage())));
        } catch (IOException | RuntimeException e) {
            progress.note(exchange.getRequestURI().getPath() + " failed: " + e);
            return Reply.of(new PageRefusal(Cause.FAILED, String.valueOf(e.getMessage())));
        }
    }

    private Reply reply(HttpExchange exchange) throws IOException {
        if (!SameOrigin.holdsFor(exchange)) {
            throw new PageRefusal(Cause.FOREIGN, url().toString());
        }
        String path = exchange.getRequestURI().getPath();
        Matcher asset = ASSET.matcher(path.equals("/") ? "/index.html" : path);
        if (asset.matches() && ReviewServer.class.getResource(asset.group(1)) != null) {
            return new Reply(
                    200, TYPES.getOrDefault(asset.group(2), ""), Resources.bytes(ReviewServer.class, asset.group(1)));
        }
        return Reply.json(200, api.answer(new PageCall(exchange)));
    }

    private static void send(Reply reply, HttpExchange exchange) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", reply.type + "; charset=utf-8");
        headers.set(
                "Content-Security-Policy",
                "default-src 'self'; frame-ancestors 'none'; form-action 'none'; base-uri 'none'");
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cache-Control", "no-store");
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(reply.status, -1);
        } else {
            exchange.sendResponseHeaders(reply.status, reply.body.length);
            exchange.getResponseBody().write(reply.body);
        }
    }

    /** An interrupt would close the crawls' file under whoever else reads it, so a count is left to end. */
    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
    }
}
