package org.bieming.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import org.bieming.cli.review.VerdictEditor.Edit;
import org.bieming.cli.review.VerdictEditor.Others;

/** Calls a review server as its page does. */
record ApiClient(URI page) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    /** The parameters are names and values in turn. */
    JsonNode get(String path, String... parameters) throws IOException, InterruptedException {
        StringBuilder query = new StringBuilder();
        for (int i = 0; i < parameters.length; i += 2) {
            query.append(parameters[i] + "=" + URLEncoder.encode(parameters[i + 1], UTF_8) + "&");
        }
        JsonNode answer = send(HttpRequest.newBuilder(page.resolve("api/" + path + "?" + query)));
        assertThat(answer.has("cause")).as(answer.toString()).isFalse();
        return answer;
    }

    /** The answer, or the refusal. */
    JsonNode post(String path, Object body) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(page.resolve("api/" + path))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body))));
    }

    /** A first verdict on a pair. */
    JsonNode decide(String name, String alias, String decision) throws IOException, InterruptedException {
        return edit(new Edit(name, alias, Choice.NONE, new Choice(decision, "")));
    }

    JsonNode edit(Edit edit) throws IOException, InterruptedException {
        return post("verdicts", new VerdictEditor.Request(List.of(edit), Others.KEEP));
    }

    private static JsonNode send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return JSON.readTree(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .body());
    }
}
