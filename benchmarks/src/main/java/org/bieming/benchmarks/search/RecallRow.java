package org.bieming.benchmarks.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.bieming.benchmarks.harness.Benchmark;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Result;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.train.eval.AnswerKey;

/**
 * Searches for each name and compares the hits with a {@link PlainScan} for the answer key's aliases. The lexicon is
 * the one given, or else the key itself, in which case any difference is a fault of search.
 */
public final class RecallRow implements Benchmark {
    @Override
    public List<Result> run(Inputs inputs) throws Exception {
        List<String> names = Catalog.read(inputs.catalog()).names();
        PlainScan scan = new PlainScan(inputs.documents(), names, AnswerKey.read(inputs.gold()));
        Share recall = new Share("recall");
        Share precision = new Share("precision");
        try (EmbeddedNode solr = new EmbeddedNode(inputs, SearchLexicons.of(inputs), List.of(SetUp.BIEMING))) {
            for (String name : names) {
                BitSet hits = new BitSet();
                solr.client
                        .query(SetUp.search(name).set("rows", inputs.documents().size()))
                        .getResults()
                        .forEach(hit -> hits.set(Integer.parseInt((String) hit.get("id"))));
                BitSet wanted = scan.documentsAbout(name);
                BitSet both = (BitSet) hits.clone();
                both.and(wanted);
                recall.add(name, both.cardinality(), wanted.cardinality());
                precision.add(name, both.cardinality(), hits.cardinality());
            }
        }
        List<Result> results = new ArrayList<>(recall.results());
        results.addAll(precision.results());
        return results;
    }

    /** One figure over all names' documents together, and for the name that does worst. */
    private static final class Share {
        private final String figure;
        private long right;
        private long all;
        private double worst = 1;
        private String worstName = "none";

        Share(String figure) {
            this.figure = figure;
        }

        void add(String name, int part, int whole) {
            right += part;
            all += whole;
            if (part < worst * whole) {
                worst = (double) part / whole;
                worstName = name;
            }
        }

        List<Result> results() {
            return List.of(
                    Result.rate(figure + ", all names", "a plain scan", "%", 100.0 * right / all, 100),
                    Result.rate(figure + ", worst name: " + worstName, "a plain scan", "%", 100 * worst, 100));
        }
    }
}
