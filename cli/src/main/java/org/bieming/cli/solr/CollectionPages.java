package org.bieming.cli.solr;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The stored documents of a collection, a page at a time. A cursor makes the last page as cheap as the first. */
public final class CollectionPages {
    private static final int ROWS = 500;

    private final SearchHandler handler;
    private final Map<String, String> parameters = new HashMap<>(Map.of(
            "cursorMark", "*",
            // Whatever the handler's defaults, nothing is computed beside the documents, and no shard is left out.
            "hl", "false",
            "facet", "false",
            "spellcheck", "false",
            "shards.tolerant", "false"));

    /** The hits of this search, in the order of their keys. */
    public CollectionPages(SearchHandler handler, Map<String, String> search) {
        this.handler = handler;
        search.forEach(parameters::putIfAbsent);
        parameters.put("sort", handler.key() + " asc");
    }

    /** An empty filter query takes every document. */
    CollectionPages(SolrApi solr, String collection, String filter) throws IOException {
        this(
                SearchHandler.of(solr, collection, "select"),
                Map.of("q", "*:*", "defType", "lucene", "fl", "*", "rows", String.valueOf(ROWS)));
        if (!filter.isEmpty()) {
            parameters.put("fq", filter);
        }
    }

    /** The next page's list of documents, which is empty after the last. */
    public JsonNode next() throws IOException {
        JsonNode page = handler.search(parameters);
        if (page.at("/responseHeader/partialResults").asBoolean() || !page.has("nextCursorMark")) {
            throw new IOException(
                    "Solr gave only a part of its answer. See whether /" + handler.name() + " has a timeAllowed.");
        }
        parameters.put("cursorMark", page.path("nextCursorMark").asText());
        return page.at("/response/docs");
    }
}
