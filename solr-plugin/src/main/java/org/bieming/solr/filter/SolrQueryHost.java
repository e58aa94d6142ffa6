package org.bieming.solr.filter;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.search.IndexSearcher;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.DisMaxParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.search.DisMaxQParser;
import org.apache.solr.search.QueryParsing;
import org.bieming.analysis.QueryHost;
import org.bieming.analysis.QueryUse;
import org.bieming.text.TermKey;

/** Reads from a Solr request what its parser will do with a text. No parser tells an analyzer that. */
public final class SolrQueryHost implements QueryHost {
    /** Text in quotes, and its slop if it has any. */
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"(~0*+[1-9])?");

    /** The request that this thread is answering. */
    static Optional<SolrQueryRequest> request() {
        return Optional.ofNullable(SolrRequestInfo.getRequestInfo())
                .map(SolrRequestInfo::getReq)
                .filter(req -> req.getCore() != null);
    }

    @Override
    public Optional<QueryUse> useOf(String text) {
        return request().map(req -> useOf(text, req));
    }

    /** A search analyses documents too: for highlighting once it has its hits, and for MoreLikeThis. */
    @Override
    public OptionalInt maxClauses(int length) {
        SolrRequestInfo running = SolrRequestInfo.getRequestInfo();
        ResponseBuilder search = running == null ? null : running.getResponseBuilder();
        boolean isQuery = search != null
                && search.getResults() == null
                && values(search.req.getParams())
                        .anyMatch(value -> value.length() >= length && !value.startsWith("{!mlt"));
        return isQuery ? OptionalInt.of(IndexSearcher.getMaxClauseCount()) : OptionalInt.empty();
    }

    /** Edismax takes whatever an analyzer throws to mean that the field cannot match, so the response is told too. */
    @Override
    public RuntimeException refuse(String why) {
        SolrException refusal = new SolrException(SolrException.ErrorCode.BAD_REQUEST, why);
        Optional.ofNullable(SolrRequestInfo.getRequestInfo())
                .map(SolrRequestInfo::getRsp)
                .ifPresent(response -> response.setException(refusal));
        return refusal;
    }

    private static QueryUse useOf(String text, SolrQueryRequest req) {
        SolrParams params = req.getParams();
        // Each word then becomes a phrase, and edismax applies mm to its paths as if they were words.
        if (params.getBool(QueryParsing.SPLIT_ON_WHITESPACE, false)) {
            return QueryUse.UNEXPANDED;
        }
        boolean slopForAll = params.getInt(DisMaxParams.QS, 0) > 0;
        return quotationsOf(text, params)
                .map(quoted -> slopForAll || quoted.group(2) != null ? QueryUse.UNEXPANDED : QueryUse.PHRASE)
                .reduce((one, other) -> one == other ? one : QueryUse.UNEXPANDED)
                .orElse(needsAllWords(req) ? QueryUse.ALL_WORDS : QueryUse.SOME_WORDS);
    }

    private static boolean needsAllWords(SolrQueryRequest req) {
        SolrParams params = req.getParams();
        return params.get(QueryParsing.DEFTYPE, "lucene").equals("lucene")
                ? "AND".equals(params.get(QueryParsing.OP))
                : DisMaxQParser.parseMinShouldMatch(req.getSchema(), params).equals("100%");
    }

    private static Stream<MatchResult> quotationsOf(String text, SolrParams params) {
        return values(params)
                .flatMap(value -> QUOTED.matcher(value).results())
                .filter(quoted -> TermKey.of(quoted.group(1)).equals(TermKey.of(text)));
    }

    private static Stream<String> values(SolrParams params) {
        return params.stream()
                .flatMap(parameter -> Stream.of(parameter.getValue()))
                .map(String::valueOf);
    }
}
