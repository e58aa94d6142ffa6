package org.bieming.solr.parser;

import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.solr.common.SolrException;
import org.apache.solr.request.SolrQueryRequest;

/** Refuses a query that is too large to run, with a 400 that names the limit, before Lucene fails on it with a 500. */
record QueryLimits(int maxClauses) {
    /** Brackets nested deeper are taken as punctuation, since the grammar would run out of stack. */
    static final int MAX_DEPTH = 64;

    /** No sensible text has so many characters to each clause, and a longer one is not worth planning. */
    private static final int CHARACTERS_PER_CLAUSE = 64;

    static QueryLimits of(SolrQueryRequest req) {
        int configured = req.getCore().getSolrConfig().booleanQueryMaxClauseCount;
        return new QueryLimits(Math.min(configured, IndexSearcher.getMaxClauseCount()));
    }

    static boolean isTooDeep(String query) {
        int depth = 0;
        for (int i = 0; i < query.length() && depth <= MAX_DEPTH; i++) {
            depth += query.charAt(i) == '(' ? 1 : query.charAt(i) == ')' && depth > 0 ? -1 : 0;
        }
        return depth > MAX_DEPTH;
    }

    void checkLength(String query) {
        if (query.length() > (long) maxClauses * CHARACTERS_PER_CLAUSE) {
            throw exceeded();
        }
    }

    void checkCount(int clauses) {
        if (clauses > maxClauses) {
            throw exceeded();
        }
    }

    void check(Query query) {
        query.visit(new QueryVisitor() {
            private int clauses;

            @Override
            public QueryVisitor getSubVisitor(BooleanClause.Occur occur, Query parent) {
                return this;
            }

            @Override
            public void visitLeaf(Query leaf) {
                checkCount(++clauses);
            }

            @Override
            public void consumeTerms(Query leaf, Term... terms) {
                checkCount(++clauses);
            }
        });
    }

    SolrException exceeded() {
        return new SolrException(
                SolrException.ErrorCode.BAD_REQUEST,
                "The query is too long: it needs a clause for each word in each field, and maxBooleanClauses is "
                        + maxClauses + ". Shorten it, search fewer fields, or raise that limit.");
    }
}
