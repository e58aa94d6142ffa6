package org.bieming.benchmarks.search;

import java.util.ArrayList;
import java.util.List;
import org.bieming.benchmarks.harness.Benchmark;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Meters;
import org.bieming.benchmarks.harness.Result;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;

/** Searches for each name, with its aliases, through an embedded Solr that has no caches. */
public final class NameSearchRow implements Benchmark {
    private static final List<SetUp> SET_UPS = List.of(SetUp.BIEMING, SetUp.CHARACTERS, SetUp.JIEBA);
    private static final int WARM_UP_SEARCHES = 10_000;
    private static final int TIMED_SEARCHES = 4000;

    @Override
    public List<Result> run(Inputs inputs) throws Exception {
        Lexicon lexicon = SearchLexicons.of(inputs);
        List<String> names = lexicon.names().stream().map(Entry::spelling).toList();
        try (EmbeddedNode solr = new EmbeddedNode(inputs, lexicon, SET_UPS)) {
            SideBySide.run(solr.client, SET_UPS, names, 1 + WARM_UP_SEARCHES / names.size(), NameSearchRow::wording);
            double[][] times = SideBySide.run(
                    solr.client, SET_UPS, names, 1 + TIMED_SEARCHES / names.size(), NameSearchRow::wording);
            List<Result> results = new ArrayList<>();
            results.add(result("median", 0.5, "edismax, single-character phrases", times[0], times[1], 2));
            results.add(result("p99", 0.99, "edismax, single-character phrases", times[0], times[1], 2));
            results.add(result(
                    "median", 0.5, "edismax, Jieba with every alias in its dictionary", times[0], times[2], 0.8));
            return results;
        }
    }

    /** Without quotes, edismax would look for a name's characters anywhere in a document. */
    private static String wording(SetUp setUp, String name) {
        return setUp == SetUp.BIEMING ? name : '"' + name + '"';
    }

    private static Result result(
            String figure, double share, String peer, double[] ours, double[] theirs, double target) {
        return Result.cost(
                "searching a name, " + figure,
                peer,
                "µs",
                Meters.quantile(ours, share),
                Meters.quantile(theirs, share),
                target);
    }
}
