package org.bieming.solr.store;

import java.util.Map;
import org.apache.solr.common.params.MapSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrConfig.HttpCachingConfig;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.response.SolrQueryResponse;
import org.bieming.lexicon.Lexicon;

/**
 * Gives a request one lexicon from start to end, on all its shards, whatever is deployed meanwhile.
 *
 * <p>The first call chooses the version, reports it in the response header and writes it into the request's
 * parameters, from which Solr copies those of the shard requests.
 */
public final class RequestLexicon {
    /** The parameter that names a version. Users may send it too, to page through results across a deploy. */
    public static final String VERSION = "bieming.version";

    /** The key of the version in the response header. */
    public static final String HEADER = "biemingVersion";

    /** The key in the response header of how many alternatives found no room, if any did not. */
    public static final String TRIMMED = "biemingTrimmed";

    /** The key in the response header of what was corrected, if anything was. */
    private static final String CORRECTED = "biemingCorrected";

    /** The key in the response header that says when a search had no lexicon to use. */
    private static final String WARNING = "biemingWarning";

    /** Whose version it is. A search can span collections, and each then uses its own lexicon. */
    private static final String OWNER = "biemingVersionOf";

    private RequestLexicon() {}

    /** The request's lexicon; an empty one before the first deploy. */
    public static Lexicon of(SolrQueryRequest req) {
        if (req.getContext().get(RequestLexicon.class) instanceof Loaded chosen) {
            return chosen.lexicon();
        }
        LexiconHandler handler = LexiconHandler.of(req.getCore());
        SolrParams params = req.getParams();
        String named = params.get(VERSION);
        String cluster = handler.clusterId();
        Loaded chosen = named != null && params.get(OWNER, cluster).equals(cluster)
                ? handler.live().named(named)
                : handler.live().current();
        req.getContext().put(RequestLexicon.class, chosen);
        req.setParams(
                SolrParams.wrapDefaults(new MapSolrParams(Map.of(VERSION, chosen.version(), OWNER, cluster)), params));
        report(chosen.version(), req.getCore().getSolrConfig().getHttpCachingConfig());
        return chosen.lexicon();
    }

    /**
     * Adds to the core's metrics and to the response header.
     *
     * @param expansions the alternatives that a query gained
     * @param trims those dropped to keep it small
     * @param corrections what each misspelt text was taken for
     */
    public static void record(SolrQueryRequest req, int expansions, int trims, Map<String, String> corrections) {
        LexiconHandler.of(req.getCore()).count(expansions, trims);
        SolrRequestInfo running = SolrRequestInfo.getRequestInfo();
        NamedList<Object> header = running == null || running.getRsp() == null
                ? null
                : running.getRsp().getResponseHeader();
        if (header != null && trims > 0) {
            header.add(TRIMMED, trims + (header.remove(TRIMMED) instanceof Integer earlier ? earlier : 0));
        }
        if (header != null && !corrections.isEmpty() && header.get(CORRECTED) == null) {
            header.add(CORRECTED, corrections);
        }
    }

    private static void report(String version, HttpCachingConfig caching) {
        SolrRequestInfo running = SolrRequestInfo.getRequestInfo();
        SolrQueryResponse rsp = running == null ? null : running.getRsp();
        if (rsp != null) {
            // Solr's ETag follows the index alone, so an HTTP cache would answer from an older lexicon.
            if (!caching.isNever304() || caching.getCacheControlHeader() != null) {
                rsp.setHttpCaching(false);
            }
            if (rsp.getResponseHeader() != null && rsp.getResponseHeader().get(HEADER) == null) {
                rsp.getResponseHeader().add(HEADER, version);
                if (version.equals(History.NONE)) {
                    rsp.getResponseHeader().add(WARNING, "This search used no lexicon. See `bieming deploy`.");
                }
            }
        }
    }
}
