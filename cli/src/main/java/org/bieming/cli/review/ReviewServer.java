package org.bieming.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bieming.BadInputException;
import org.bieming.Resources;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.work.Progress;
import org.jspecify.annotations.Nullable;

/** Serves the review page and its JSON calls on loopback, to that page alone. */
public final class ReviewServer implements AutoCloseable {
    private static final Pattern LOOPBACK = Pattern.compile("(127\\.0\\.0\\.1|localhost)(:\\d+)?");
    private static final Pattern ASSET = Pattern.compile("/([a-z]+\\.(html|css|js|svg))");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");
    private static final int LARGEST_BODY = 1 << 16;
    private static final int MOST_CARDS = 2000;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final LexiconFolder folder;
    private final ReviewSession desk;
    private final @Nullable TrialSearch trial;
    private final Progress progress;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    /** Port 0 is any free one. Without a trial, the page cannot search. */
    public ReviewServer(LexiconFolder folder, @Nullable TrialSearch trial, int port, Progress progress)
            throws IOException {
        this.folder = folder;
        this.trial = trial;
        this.progress = progress;
        this.desk = new ReviewSession(folder);
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        } catch (BindException | IllegalArgumentException e) {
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
            try {
                route(exchange);
            } catch (BadInputException e) {
                refuse(exchange, 400, String.valueOf(e.getMessage()));
            } catch (IOException | RuntimeException e) {
                String message = String.valueOf(e.getMessage());
                if (exchange.getResponseCode() < 0) {
                    progress.note(exchange.getRequestURI().getPath() + " failed: " + e);
                    refuse(exchange, 500, message);
                }
            }
        }
    }

    private void route(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        Matcher asset = ASSET.matcher(path.equals("/") ? "/index.html" : path);
        if (isForeign(exchange)) {
            refuse(exchange, 403, "Only the review page itself, at " + url() + ", may ask.");
        } else if (asset.matches() && ReviewServer.class.getResource(asset.group(1)) != null) {
            send(
                    exchange,
                    200,
                    TYPES.getOrDefault(asset.group(2), ""),
                    Resources.bytes(ReviewServer.class, asset.group(1)));
        } else {
            Object answer = call(exchange.getRequestMethod() + " " + path, exchange);
            if (answer == null) {
                refuse(exchange, 404, "There is nothing here.");
            } else {
                send(exchange, 200, "application/json", JSON.writeValueAsBytes(answer));
            }
        }
    }

    /** Another site can reach loopback through the user's browser: by its own name, or with a form or a script. */
    private static boolean isForeign(HttpExchange exchange) {
        Headers headers = exchange.getRequestHeaders();
        String host = String.valueOf(headers.getFirst("Host"));
        String origin = headers.getFirst("Origin");
        String site = headers.getFirst("Sec-Fetch-Site");
        boolean reads = exchange.getRequestMethod().equals("GET")
                || exchange.getRequestMethod().equals("HEAD");
        boolean followsLink = reads && exchange.getRequestURI().getPath().equals("/");
        return !LOOPBACK.matcher(host).matches()
                || (origin != null && !origin.equals("http://" + host))
                || (site != null && !site.equals("same-origin") && !site.equals("none") && !followsLink)
                || (!reads && !String.valueOf(headers.getFirst("Content-Type")).startsWith("application/json"));
    }

    private @Nullable Object call(String route, HttpExchange exchange) throws IOException {
        Map<String, String> query = parameters(exchange.getRequestURI().getRawQuery());
        UnaryOperator<String> given = name -> query.getOrDefault(name, "");
        return switch (route) {
            case "GET /api/about" ->
                Map.of(
                        "folder",
                        String.valueOf(
                                folder.path().toAbsolutePath().normalize().getFileName()),
                        "search",
                        trial == null ? "absent" : trial.isReady() ? "ready" : "indexing");
            case "GET /api/queue" ->
                desk.page(new ReviewSession.Filter(
                        given.apply("text"),
                        given.apply("status").isEmpty() ? null : constant(Status.class, given.apply("status")),
                        given.apply("fresh").equals("true"),
                        given.apply("limit").matches("\\d{1,9}")
                                ? Math.min(Integer.parseInt(given.apply("limit")), MOST_CARDS)
                                : 50));
            case "GET /api/names" -> desk.names(given.apply("text"));
            case "GET /api/map" -> desk.map(given.apply("name"), given.apply("alias"));
            case "GET /api/search" -> trial().compare(given.apply("q"));
            case "GET /api/sentences" -> trial().holding(given.apply("term"));
            case "POST /api/verdicts" -> desk.decide(edits(exchange));
            case "POST /api/apply" ->
                folder.apply(progress).changes().stream()
                        .collect(Collectors.groupingBy(change -> Tsv.word(change.kind()), Collectors.counting()));
            default -> null;
        };
    }

    private TrialSearch trial() {
        if (trial == null) {
            throw new BadInputException("Searching needs the crawls: bieming review DIR CRAWL...");
        }
        return trial;
    }

    private static List<ReviewSession.Edit> edits(HttpExchange exchange) throws IOException {
        try {
            List<ReviewSession.Edit> edits = new ArrayList<>();
            for (JsonNode edit : JSON.readTree(exchange.getRequestBody().readNBytes(LARGEST_BODY))) {
                edits.add(new ReviewSession.Edit(
                        edit.path("name").asText(),
                        edit.path("alias").asText(),
                        edit.path("decision").asText(),
                        edit.path("expected").textValue()));
            }
            return edits;
        } catch (JsonProcessingException e) {
            throw new BadInputException("The request is not JSON of at most " + LARGEST_BODY + " bytes.", e);
        }
    }

    static <E extends Enum<E>> E constant(Class<E> type, String word) {
        return Arrays.stream(type.getEnumConstants())
                .filter(value -> Tsv.word(value).equals(word))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "\"" + word + "\" is no " + type.getSimpleName().toLowerCase(Locale.ROOT) + "."));
    }

    private static Map<String, String> parameters(@Nullable String query) {
        return Arrays.stream(query == null ? new String[0] : query.split("&"))
                .map(parameter -> parameter.split("=", 2))
                .filter(parts -> parts.length == 2)
                .collect(Collectors.toMap(
                        parts -> parts[0], parts -> URLDecoder.decode(parts[1], UTF_8), (first, last) -> last));
    }

    private static void refuse(HttpExchange exchange, int status, String message) throws IOException {
        send(exchange, status, "application/json", JSON.writeValueAsBytes(Map.of("error", message)));
    }

    private static void send(HttpExchange exchange, int status, String type, byte[] body) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", type + "; charset=utf-8");
        headers.set(
                "Content-Security-Policy",
                "default-src 'self'; frame-ancestors 'none'; form-action 'none'; base-uri 'none'");
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cache-Control", "no-store");
        if (exchange.getRequestMethod().equals("HEAD")) {
            exchange.sendResponseHeaders(status, -1);
        } else {
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
