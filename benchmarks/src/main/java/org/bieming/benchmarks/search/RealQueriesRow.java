package org.bieming.benchmarks.search;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.impl.Http2SolrClient;
import org.bieming.benchmarks.harness.Benchmark;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Result;
import org.bieming.benchmarks.search.SideBySide.Contender;
import org.bieming.benchmarks.search.SideBySide.Timings;
import org.bieming.builder.input.crawl.Document;
import org.bieming.lexicon.Lexicon;
import org.bieming.server.SolrMain;
import org.bieming.solr.parser.Options;

/**
 * Sends a sample of real queries over HTTP to a Solr in a JVM of its own, beside a stock field type that has no
 * synonyms. A query is sent again only when there are no others left.
 */
public final class RealQueriesRow implements Benchmark {
    public static final Benchmark CHINESE = new RealQueriesRow(SetUp.CJK);
    public static final Benchmark ENGLISH = new RealQueriesRow(SetUp.ENGLISH);

    private static final int TIMED = 10_000;

    private final SetUp stock;

    private RealQueriesRow(SetUp stock) {
        this.stock = stock;
    }

    @Override
    public List<Result> run(Inputs inputs) throws Exception {
        List<String> queries = new ArrayList<>(inputs.queries());
        Collections.shuffle(queries, new Random(1));
        List<Document> documents = inputs.documents();
        Lexicon lexicon = SearchLexicons.of(inputs);
        Path home = inputs.newFolder();
        SetUp.BIEMING.install(home, lexicon);
        stock.install(home, lexicon);
        List<Contender> contenders = List.of(
                new Contender(stock),
                new Contender(SetUp.BIEMING),
                new Contender(SetUp.BIEMING, query -> SetUp.search(query).set(Options.NEIGHBOURS, "related")));
        Process server = start(home);
        try (SolrClient solr =
                new Http2SolrClient.Builder(address(server)).useHttp1_1(true).build()) {
            SetUp.BIEMING.index(solr, documents);
            stock.index(solr, documents);
            List<Timings> timings = SideBySide.run(solr, contenders, queries, SideBySide.WARM_UP, TIMED);
            List<Result> results = new ArrayList<>(compare("real queries", timings.get(1), timings.get(0)));
            results.addAll(compare("real queries with `related`", timings.get(2), timings.get(0)));
            return results;
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    private List<Result> compare(String work, Timings ours, Timings theirs) {
        return List.of(
                Result.cost(work + ", median", stock.label, "µs", ours.quantile(0.5), theirs.quantile(0.5)),
                Result.cost(work + ", mean", stock.label, "µs", ours.mean(), theirs.mean()),
                Result.rate(work + ", with a hit", stock.label, "%", ours.percentAnswered(), theirs.percentAnswered()));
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
