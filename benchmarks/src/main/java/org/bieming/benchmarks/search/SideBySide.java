package org.bieming.benchmarks.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.common.params.SolrParams;
import org.bieming.benchmarks.harness.Meters;

/** Sends each query to each contender, in an order drawn anew for each query. */
final class SideBySide {
    /** Code that runs once in a request is not fully compiled before so many, as it is in a Solr that has run for a while. */
    static final int WARM_UP = 70_000;

    /** A core, and how it is asked. */
    record Contender(SetUp setUp, Function<String, SolrParams> search) {
        Contender(SetUp setUp) {
            this(setUp, SetUp::search);
        }
    }

    /** What each of one contender's searches took and found. */
    record Timings(double[] microseconds, long[] hits) {
        /** One contender's timings from several runs. */
        static Timings joined(List<List<Timings>> runs, int contender) {
            return new Timings(
                    runs.stream()
                            .flatMapToDouble(run -> Arrays.stream(run.get(contender).microseconds))
                            .toArray(),
                    runs.stream()
                            .flatMapToLong(run -> Arrays.stream(run.get(contender).hits))
                            .toArray());
        }

        double quantile(double share) {
            return Meters.quantile(microseconds, share);
        }

        double mean() {
            return Arrays.stream(microseconds).average().orElse(Double.NaN);
        }

        long allHits() {
            return Arrays.stream(hits).sum();
        }

        double percentAnswered() {
            return 100.0 * Arrays.stream(hits).filter(found -> found > 0).count() / hits.length;
        }
    }

    private SideBySide() {}

    /** Warms up on the first queries and times the next, starting again from the first if there are too few. */
    static List<Timings> run(SolrClient solr, List<Contender> contenders, List<String> queries, int warmUp, int timed)
            throws Exception {
        List<Timings> timings = contenders.stream()
                .map(contender -> new Timings(new double[timed], new long[timed]))
                .toList();
        List<Integer> turns =
                new ArrayList<>(IntStream.range(0, contenders.size()).boxed().toList());
        Random random = new Random(1);
        for (int sent = 0; sent < warmUp + timed; sent++) {
            int slot = Math.max(0, sent - warmUp);
            Collections.shuffle(turns, random);
            for (int turn : turns) {
                String core = contenders.get(turn).setUp().core();
                SolrParams search = contenders.get(turn).search().apply(queries.get(sent % queries.size()));
                Timings own = timings.get(turn);
                own.microseconds[slot] = 1e6
                        * Meters.seconds(() -> own.hits[slot] =
                                solr.query(core, search).getResults().getNumFound());
            }
        }
        return timings;
    }
}
