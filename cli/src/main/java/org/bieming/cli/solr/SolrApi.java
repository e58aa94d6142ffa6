package org.bieming.cli.solr;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconFile;
import org.jspecify.annotations.Nullable;

/** A Solr's HTTP interface, in JSON. Paths are relative to the address that ends in {@code /solr}. Thread-safe. */
public final class SolrApi {
    private static final Duration CONNECT = Duration.ofSeconds(10);
    private static final Duration ANSWER = Duration.ofMinutes(10);
    private static final ObjectMapper JSON = new ObjectMapper();

    private final URI base;
    private final HttpClient http;
    private final @Nullable Credentials credentials;

    /** Solr answered with an error. */
    public static final class Refusal extends IOException {
        private final int status;

        Refusal(int status, String reason) {
            super(reason);
            this.status = status;
        }

        public int status() {
            return status;
        }
    }

    public SolrApi(URI base) {
        this(base, null, null);
    }

    /** @param trust in place of the JVM's own TLS settings */
    public SolrApi(URI base, @Nullable Credentials credentials, @Nullable SSLContext trust) {
        this.base = base;
        this.credentials = credentials;
        HttpClient.Builder client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(CONNECT);
        http = (trust == null ? client : client.sslContext(trust)).build();
    }

    public JsonNode get(String path, Map<String, String> parameters) throws IOException {
        return send(request(path, parameters).GET());
    }

    /** Sends the parameters as a form, so that they may be long. */
    public JsonNode postForm(String path, Map<String, String> parameters) throws IOException {
        return post(path, Map.of(), "application/x-www-form-urlencoded", BodyPublishers.ofString(encode(parameters)));
    }

    /** Sends maps, lists and strings as JSON. */
    public JsonNode postJson(String path, Map<String, String> parameters, Object body) throws IOException {
        return post(path, parameters, "application/json", BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)));
    }

    public JsonNode postFile(String path, Map<String, String> parameters, Path file) throws IOException {
        return post(path, parameters, "application/octet-stream", BodyPublishers.ofFile(file));
    }

    /** Makes a lexicon file live, and returns what {@link #status} would. */
    public JsonNode deploy(String collection, Path lexicon) throws IOException {
        return postFile(handlerOf(collection), Map.of("action", "deploy"), lexicon);
    }

    /** Puts a lexicon file on every replica without making it live. Returns its value for {@code bieming.version}. */
    public String stage(String collection, Path lexicon) throws IOException {
        return postFile(handlerOf(collection), Map.of("action", "upload"), lexicon)
                .path("staged")
                .asText();
    }

    /** The lexicon that a collection has under this version. */
    public Lexicon download(String collection, String version) throws IOException {
        if (version.equals("none")) {
            return Lexicon.empty();
        }
        HttpResponse<byte[]> response =
                exchange(request(handlerOf(collection), Map.of("action", "download", "version", version))
                        .GET());
        if (response.statusCode() != 200) {
            throw new IOException("Solr did not hand over lexicon " + version + " (HTTP " + response.statusCode()
                    + "). See `bieming deploy --status`.");
        }
        return LexiconFile.read(response.body(), "Solr's lexicon " + version);
    }

    public JsonNode rollBack(String collection) throws IOException {
        return postForm(handlerOf(collection), Map.of("action", "rollback"));
    }

    public JsonNode status(String collection) throws IOException {
        return get(handlerOf(collection), Map.of());
    }

    private static String handlerOf(String collection) {
        return URLEncoder.encode(collection, UTF_8) + "/bieming";
    }

    private JsonNode post(String path, Map<String, String> parameters, String type, BodyPublisher body)
            throws IOException {
        return send(request(path, parameters).header("Content-Type", type).POST(body));
    }

    private HttpRequest.Builder request(String path, Map<String, String> parameters) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(base + "/" + path + "?wt=json&" + encode(parameters)))
                .timeout(ANSWER);
        if (credentials != null) {
            request.header("Authorization", credentials.header());
        }
        return request;
    }

    private HttpResponse<byte[]> exchange(HttpRequest.Builder request) throws IOException {
        try {
            return http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting for " + base + ".");
        } catch (ConnectException | HttpTimeoutException e) {
            throw new IOException("Nothing answers at " + base + ".", e);
        } catch (SSLException e) {
            throw new IOException(
                    "TLS with " + base + " failed: " + e.getMessage() + ". If its certificate is a"
                            + " private one, name it with --ca-cert.",
                    e);
        } catch (IOException e) {
            throw new IOException("The connection to " + base + " broke: " + e.getMessage(), e);
        }
    }

    private JsonNode send(HttpRequest.Builder request) throws IOException {
        HttpResponse<byte[]> response = exchange(request);
        int status = response.statusCode();
        if (!response.headers().firstValue("Content-Type").orElse("").contains("json")) {
            throw new Refusal(status, base + " answered with HTTP " + status + ", and not in JSON.");
        }
        JsonNode answer = JSON.readTree(response.body());
        if (status != 200) {
            throw new Refusal(status, answer.at("/error/msg").asText("Solr answered with HTTP " + status + "."));
        }
        return answer;
    }

    private static String encode(Map<String, String> parameters) {
        return parameters.entrySet().stream()
                .map(entry ->
                        URLEncoder.encode(entry.getKey(), UTF_8) + "=" + URLEncoder.encode(entry.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
    }
}
