package org.bieming.benchmarks.search;

import java.util.List;
import java.util.function.BiFunction;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.common.params.SolrParams;
import org.bieming.benchmarks.harness.Meters;

/** Sends each query to each set-up in turn. */
final class SideBySide {
    private SideBySide() {}

    /** For each set-up, the microseconds that each query took in each round. */
    static double[][] run(
            SolrClient solr,
            List<SetUp> setUps,
            List<String> queries,
            int rounds,
            BiFunction<SetUp, String, String> wording)
            throws Exception {
        double[][] times = new double[setUps.size()][rounds * queries.size()];
        for (int run = 0; run < times[0].length; run++) {
            for (int turn = 0; turn < times.length; turn++) {
                int contender = (run + turn) % times.length;
                SetUp setUp = setUps.get(contender);
                SolrParams search = SetUp.search(wording.apply(setUp, queries.get(run % queries.size())));
                times[contender][run] = 1e6 * Meters.seconds(() -> solr.query(setUp.core(), search));
            }
        }
        return times;
    }
}
