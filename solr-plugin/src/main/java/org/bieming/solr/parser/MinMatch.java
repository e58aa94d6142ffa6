package org.bieming.solr.parser;

import static org.bieming.solr.release.Portable.occurOf;
import static org.bieming.solr.release.Portable.queryOf;

import java.util.List;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.util.SolrPluginUtils;
import org.jspecify.annotations.Nullable;

/** A value of {@code mm}, worked out by Solr's own code. */
record MinMatch(String spec, boolean autoRelax) {
    static final MinMatch ALL = new MinMatch("100%", false);

    /** Whether it needs every clause, however many there are. */
    boolean needsAll() {
        return spec.equals(ALL.spec);
    }

    boolean needsAllOf(int clauses) {
        BooleanQuery.Builder builder = new BooleanQuery.Builder();
        for (int i = 0; i < clauses; i++) {
            builder.add(new MatchNoDocsQuery(), Occur.SHOULD);
        }
        SolrPluginUtils.setMinShouldMatch(builder, spec);
        return builder.build().getMinimumNumberShouldMatch() >= clauses;
    }

    BooleanQuery applyTo(List<BooleanClause> clauses) {
        if (autoRelax || !needsAll()) {
            BooleanQuery.Builder builder = new BooleanQuery.Builder();
            clauses.forEach(builder::add);
            SolrPluginUtils.setMinShouldMatch(builder, spec, autoRelax);
            BooleanQuery query = builder.build();
            long optional = clauses.stream()
                    .filter(clause -> occurOf(clause) == Occur.SHOULD)
                    .count();
            if (query.getMinimumNumberShouldMatch() < optional) {
                return query;
            }
        }
        // Lucene would come to the same, in several rounds of rewriting.
        BooleanQuery.Builder all = new BooleanQuery.Builder();
        for (BooleanClause clause : clauses) {
            all.add(queryOf(clause), occurOf(clause) == Occur.SHOULD ? Occur.MUST : occurOf(clause));
        }
        return all.build();
    }

    /** One query for optional clauses, or null for none. */
    @Nullable
    Query join(List<Query> clauses) {
        if (clauses.size() < 2) {
            return clauses.isEmpty() ? null : clauses.get(0);
        }
        return applyTo(clauses.stream()
                .map(clause -> new BooleanClause(clause, Occur.SHOULD))
                .toList());
    }
}
