package org.bieming.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.bieming.cli.review.PageRefusal.Cause;

/** One call from the page, with its parameters and its body. */
final class PageCall {
    private static final int LARGEST_BODY = 1 << 20;
    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    private final HttpExchange exchange;
    private final Map<String, String> parameters;

    PageCall(HttpExchange exchange) {
        this.exchange = exchange;
        String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
        parameters = Arrays.stream(query.split("&"))
                .map(parameter -> parameter.split("=", 2))
                .filter(parts -> parts.length == 2)
                .collect(Collectors.toMap(
                        parts -> parts[0], parts -> URLDecoder.decode(parts[1], UTF_8), (first, last) -> last));
    }

    /** Such as "GET /api/queue". */
    String route() {
        return exchange.getRequestMethod() + " " + exchange.getRequestURI().getPath();
    }

    /** Empty if it was not given. */
    String text(String name) {
        return parameters.getOrDefault(name, "");
    }

    int number(String name, int otherwise) {
        return text(name).matches("\\d{1,9}") ? Integer.parseInt(text(name)) : otherwise;
    }

    <E extends Enum<E>> E constant(String name, E otherwise) {
        return text(name).isEmpty()
                ? otherwise
                : Arrays.stream(otherwise.getDeclaringClass().getEnumConstants())
                        .filter(value -> value.name().equalsIgnoreCase(text(name)))
                        .findFirst()
                        .orElseThrow(() -> new PageRefusal(Cause.BAD_REQUEST, name + "=" + text(name)));
    }

    <T> T body(Class<T> type) throws IOException {
        try {
            return JSON.readValue(exchange.getRequestBody().readNBytes(LARGEST_BODY), type);
        } catch (JsonProcessingException e) {
            throw new PageRefusal(Cause.BAD_REQUEST, e.getOriginalMessage());
        }
    }
}
