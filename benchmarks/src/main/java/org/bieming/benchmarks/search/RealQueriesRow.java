package org.bieming.benchmarks.search;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.impl.Http2SolrClient;
import org.bieming.benchmarks.harness.Benchmark;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Meters;
import org.bieming.benchmarks.harness.Result;
import org.bieming.builder.input.crawl.Document;
import org.bieming.lexicon.Lexicon;
import org.bieming.server.SolrMain;

/** Sends a sample of real queries over HTTP to a Solr in a JVM of its own. No timed query has been sent before. */
public final class RealQueriesRow implements Benchmark {
    private static final List<SetUp> SET_UPS = List.of(SetUp.BIEMING, SetUp.JIEBA);

    /** Three quarters warm up. Code that runs once a request is not fully compiled before some 20,000 of them. */
    private static final int SAMPLE = 60_000;

    private static final String PEER = "edismax, Jieba and SynonymGraphFilter";

    @Override
    public List<Result> run(Inputs inputs) throws Exception {
        List<String> queries = new ArrayList<>(inputs.queries());
        Collections.shuffle(queries, new Random(1));
        int size = Math.min(SAMPLE, queries.size());
        List<Document> documents = inputs.documents();
        Lexicon lexicon = SearchLexicons.of(inputs);
        Path home = inputs.newFolder();
        for (SetUp setUp : SET_UPS) {
            setUp.install(home, lexicon);
        }
        Process server = start(home);
        try (SolrClient solr =
                new Http2SolrClient.Builder(address(server)).useHttp1_1(true).build()) {
            for (SetUp setUp : SET_UPS) {
                setUp.index(solr, documents);
            }
            SideBySide.run(solr, SET_UPS, queries.subList(0, size * 3 / 4), 1, (setUp, query) -> query);
            double[][] times =
                    SideBySide.run(solr, SET_UPS, queries.subList(size * 3 / 4, size), 1, (setUp, query) -> query);
            return List.of(
                    Result.cost(
                            "real queries over HTTP, median",
                            PEER,
                            "µs",
                            Meters.quantile(times[0], 0.5),
                            Meters.quantile(times[1], 0.5),
                            1),
                    Result.cost("real queries over HTTP, mean", PEER, "µs", mean(times[0]), mean(times[1]), 1));
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    private static double mean(double[] values) {
        return Arrays.stream(values).average().orElse(Double.NaN);
    }

    private static Process start(Path home) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseParallelGC",
                        "-Xms1g",
                        "-Dsolr.solr.home=" + home,
                        "-Dsolr.install.dir=" + home,
                        "-cp",
                        System.getProperty("java.class.path"),
                        SolrMain.class.getName(),
                        "0")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    private static String address(Process server) throws IOException {
        BufferedReader output = server.inputReader(StandardCharsets.UTF_8);
        return output.lines()
                .filter(line -> line.startsWith("http://"))
                .findFirst()
                .orElseThrow(() -> new IOException("Solr did not start"));
    }
}
