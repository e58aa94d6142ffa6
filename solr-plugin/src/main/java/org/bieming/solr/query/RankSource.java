package org.bieming.solr.query;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.queries.function.FunctionScoreQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.DoubleValues;
import org.apache.lucene.search.DoubleValuesSource;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/**
 * The score of a document that a query has matched: the query's own, plus that of some hints, times the share of the
 * words that the document has. It never decides whether a document matches, and highlighters do not see it.
 */
public final class RankSource extends DoubleValuesSource {
    /** What a word counts for in that share if the document has only a neighbour or a part of it. */
    private static final double LOOSE_SHARE = 0.75;

    /** One word of the query: as it was asked for, and loosely. */
    public record Word(Query exact, Query loose) {}

    /**
     * How to score.
     *
     * @param words none if every match has them all
     * @param ifPartial a further factor for a document that lacks any word's exact match
     */
    public record Rules(Query hints, List<Word> words, double ifPartial) {}

    private final Rules rules;
    private final @Nullable IndexSearcher searcher;
    private @Nullable List<DoubleValuesSource> prepared;

    private RankSource(Rules rules, @Nullable IndexSearcher searcher) {
        this.rules = rules;
        this.searcher = searcher;
    }

    public static Query rank(Query matching, Rules rules) {
        return new FunctionScoreQuery(matching, new RankSource(rules, null));
    }

    /**
     * Terms are looked up only once there is a match to score, which many searches never have. The searcher with which Solr
     * gathers a shard's counts scores nothing, and must be shown them now.
     */
    @Override
    public DoubleValuesSource rewrite(IndexSearcher current) throws IOException {
        RankSource bound = new RankSource(rules, current);
        if (!(current instanceof SolrIndexSearcher)) {
            bound.prepare();
        }
        return bound;
    }

    /** The hints, and then each word's two queries. */
    private synchronized List<DoubleValuesSource> prepare() throws IOException {
        if (prepared == null) {
            List<DoubleValuesSource> sources =
                    new ArrayList<>(List.of(fromQuery(rules.hints()).rewrite(searcher)));
            for (Word word : rules.words()) {
                sources.add(fromQuery(new ConstantScoreQuery(word.exact())).rewrite(searcher));
                sources.add(fromQuery(new ConstantScoreQuery(word.loose())).rewrite(searcher));
            }
            prepared = sources;
        }
        return prepared;
    }

    @Override
    public DoubleValues getValues(LeafReaderContext leaf, DoubleValues scores) {
        return new DoubleValues() {
            private final @Nullable DoubleValues[] opened =
                    new DoubleValues[1 + 2 * rules.words().size()];
            private int document;

            @Override
            public boolean advanceExact(int target) {
                document = target;
                return true;
            }

            @Override
            public double doubleValue() throws IOException {
                return (scores.doubleValue() + value(0)) * share();
            }

            private double share() throws IOException {
                int words = rules.words().size();
                int exact = 0;
                int loose = 0;
                for (int word = 0; word < words; word++) {
                    if (value(1 + 2 * word) > 0) {
                        exact++;
                    } else if (value(2 + 2 * word) > 0) {
                        loose++;
                    }
                }
                return exact == words
                        ? 1
                        : rules.ifPartial() * Math.max(LOOSE_SHARE, exact + LOOSE_SHARE * loose) / words;
            }

            private double value(int source) throws IOException {
                DoubleValues values = opened[source];
                if (values == null) {
                    values = prepare().get(source).getValues(leaf, null);
                    opened[source] = values;
                }
                return values.advanceExact(document) ? values.doubleValue() : 0;
            }
        };
    }

    @Override
    public Explanation explain(LeafReaderContext leaf, int document, Explanation matching) throws IOException {
        Number score = super.explain(leaf, document, matching).getValue();
        Explanation hints = prepare().get(0).explain(leaf, document, matching);
        List<Explanation> parts = hints.isMatch() ? List.of(matching, hints) : List.of(matching);
        double sum = parts.stream()
                .mapToDouble(part -> part.getValue().doubleValue())
                .sum();
        return Explanation.match(
                score,
                "rank, computed as sum * share from:",
                Explanation.match(sum, "sum of:", parts),
                Explanation.match(sum == 0 ? 1 : score.doubleValue() / sum, "the share of the query's words"));
    }

    @Override
    public boolean needsScores() {
        return true;
    }

    @Override
    public boolean isCacheable(LeafReaderContext leaf) {
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RankSource that && rules.equals(that.rules);
    }

    @Override
    public int hashCode() {
        return rules.hashCode();
    }

    @Override
    public String toString() {
        return "share of " + rules.words().size() + " words, and hints " + rules.hints();
    }
}
