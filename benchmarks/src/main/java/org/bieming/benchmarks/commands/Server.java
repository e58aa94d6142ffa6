package org.bieming.benchmarks.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Optional;
import org.bieming.benchmarks.harness.Programs;

/** A command that serves HTTP, from its line "Ready at" until it is closed. */
final class Server implements AutoCloseable {
    final double secondsToReady;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Process process;
    private final URI address;

    Server(Programs programs, Object... arguments) throws IOException {
        ProcessBuilder command = programs.launcher(arguments);
        long start = System.nanoTime();
        process = command.start();
        Optional<String> ready = process.inputReader(UTF_8)
                .lines()
                .filter(line -> line.startsWith("Ready at "))
                .findFirst();
        if (ready.isEmpty()) {
            throw programs.failure(command);
        }
        secondsToReady = (System.nanoTime() - start) / 1e9;
        address = URI.create(ready.get().split(" ", -1)[2]);
    }

    static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    URI resolve(String path) {
        return address.resolve(path);
    }

    String get(String path) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(resolve(path)));
    }

    String post(String path, String json) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(resolve(path))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json)));
    }

    private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> response = client.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() != 200) {
            throw new IOException(response + ": " + response.body());
        }
        return response.body();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
