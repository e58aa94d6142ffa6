package org.bieming.solr.parser;

import java.util.List;
import java.util.function.Predicate;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrRequestInfo;
import org.bieming.BadInputException;
import org.bieming.plan.Budget;
import org.bieming.plan.Expansion;
import org.bieming.plan.NeighbourMode;
import org.bieming.plan.Variants.Inflected;
import org.bieming.solr.store.RequestLexicon;
import org.jspecify.annotations.Nullable;

/** The parser's own parameters. */
public record Options(Expansion expansion, Inflected inflected, boolean corrects, boolean dropsParticles, int budget) {
    public static final String ALIASES = "bieming.aliases";
    public static final String NEIGHBOURS = "bieming.neighbours";
    public static final String INFLECTIONS = "bieming.inflections";
    public static final String CORRECTIONS = "bieming.corrections";
    public static final String BUDGET = "bieming.budget";

    private static final List<String> KNOWN = List.of(ALIASES, NEIGHBOURS, INFLECTIONS, CORRECTIONS, BUDGET);

    /**
     * Reads them, and refuses a misspelt one.
     *
     * @param main whether this is the request's main query. Any other is {@linkplain #exact exact} but for what its
     *     local parameters ask
     */
    static Options of(@Nullable SolrParams local, SolrParams global, boolean main) {
        SolrParams params = SolrParams.wrapDefaults(local, global);
        params.getParameterNamesIterator().forEachRemaining(name -> {
            if (name.startsWith("bieming.") && !KNOWN.contains(name) && !name.startsWith(RequestLexicon.VERSION)) {
                throw refusal("Unknown parameter " + name + ". Bieming has " + String.join(", ", KNOWN) + " and "
                        + RequestLexicon.VERSION + ".");
            }
        });
        int budget = params.getInt(BUDGET, Budget.DEFAULT);
        if (budget < 0) {
            throw refusal(BUDGET + " is how many alternatives a query may add, and cannot be " + budget + ".");
        }
        Expansion expansion = switched(params, new Expansion(true, NeighbourMode.SAFE));
        Predicate<String> applies = name -> main || (local != null && local.get(name) != null);
        Inflected inflected = applies.test(INFLECTIONS) ? Inflected.ALL : Inflected.NAMES;
        return new Options(
                applies.test(NEIGHBOURS) ? expansion : expansion.withoutNeighbours(),
                params.getBool(INFLECTIONS, true) ? inflected : Inflected.NOTHING,
                applies.test(CORRECTIONS) && params.getBool(CORRECTIONS, expansion.neighbours() != NeighbourMode.OFF),
                main && params.getBool("stopwords", true),
                budget);
    }

    /** What satisfies a word exactly. Looser neighbours are left to {@link Ranking}. */
    Expansion planned() {
        return expansion.neighbours() == NeighbourMode.RELATED
                ? new Expansion(expansion.aliases(), NeighbourMode.SAFE)
                : expansion;
    }

    /** For a filter or an exclusion: each word as typed, and each name with its plural and its aliases. */
    Options exact() {
        Inflected ofNames = inflected == Inflected.ALL ? Inflected.NAMES : inflected;
        return new Options(expansion.withoutNeighbours(), ofNames, false, false, budget);
    }

    /** What a request's switches make of a token filter's own settings. */
    public static Expansion forFilter(SolrQueryRequest req, Expansion settings) {
        Expansion expansion = switched(req.getParams(), settings);
        return isParsingMainQuery(req) ? expansion : expansion.withoutNeighbours();
    }

    /** Solr parses the main query first, and filters and facets once it has that. */
    static boolean isParsingMainQuery(SolrQueryRequest req) {
        SolrRequestInfo running = SolrRequestInfo.getRequestInfo();
        ResponseBuilder response = running == null ? null : running.getResponseBuilder();
        return response == null || response.req != req || response.getQuery() == null;
    }

    private static Expansion switched(SolrParams params, Expansion defaults) {
        try {
            NeighbourMode neighbours = NeighbourMode.named(
                    params.get(NEIGHBOURS, defaults.neighbours().toString()));
            return new Expansion(params.getBool(ALIASES, defaults.aliases()), neighbours);
        } catch (BadInputException e) {
            throw refusal(NEIGHBOURS + ": " + e.getMessage());
        }
    }

    private static SolrException refusal(String message) {
        return new SolrException(SolrException.ErrorCode.BAD_REQUEST, message);
    }
}
