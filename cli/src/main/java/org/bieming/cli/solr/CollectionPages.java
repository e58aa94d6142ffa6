package org.bieming.cli.solr;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.Map;
import org.bieming.BadInputException;

/** The stored documents of a collection, a page at a time. A cursor makes the last page as cheap as the first. */
final class CollectionPages {
    private static final int ROWS = 500;

    private final SolrApi solr;
    private final String collection;
    private final Map<String, String> parameters = new HashMap<>(Map.of(
            "q", "*:*",
            "defType", "lucene",
            "fl", "*",
            "rows", String.valueOf(ROWS),
            "cursorMark", "*",
            // Whatever the handler's defaults, nothing is computed beside the documents, and no shard is left out.
            "hl", "false",
            "facet", "false",
            "spellcheck", "false",
            "shards.tolerant", "false"));

    /** An empty filter query takes every document. */
    CollectionPages(SolrApi solr, String collection, String filter) throws IOException {
        this.solr = solr;
        this.collection = collection;
        parameters.put("sort", uniqueKey() + " asc");
        if (!filter.isEmpty()) {
            parameters.put("fq", filter);
        }
    }

    /** A user who may search need not be allowed to read the schema, and nearly every schema says "id". */
    private String uniqueKey() throws IOException {
        try {
            return solr.get(path("schema/uniquekey"), Map.of())
                    .path("uniqueKey")
                    .asText("id");
        } catch (SolrApi.Refusal e) {
            return "id";
        }
    }

    /** The next page's list of documents, which is empty after the last. */
    JsonNode next() throws IOException {
        JsonNode page = select();
        if (page.at("/responseHeader/partialResults").asBoolean() || !page.has("nextCursorMark")) {
            throw new IOException("Solr gave only a part of its answer. See whether /select has a timeAllowed.");
        }
        parameters.put("cursorMark", page.path("nextCursorMark").asText());
        return page.at("/response/docs");
    }

    private JsonNode select() throws IOException {
        try {
            return solr.postForm(path("select"), parameters);
        } catch (SolrApi.Refusal refusal) {
            switch (refusal.status()) {
                case 400 ->
                    throw new BadInputException(
                            "Solr refused to search " + collection + ": " + refusal.getMessage(), refusal);
                case 404, 405 ->
                    throw new BadInputException(
                            "Solr has no collection \"" + collection + "\". Check --solr and --collection.");
                case 401, 403 ->
                    throw new IOException(
                            "Solr refused (" + refusal.status()
                                    + "): it needs a user with the read permission. See --user and --token.",
                            refusal);
                default -> throw refusal;
            }
        }
    }

    private String path(String handler) {
        return URLEncoder.encode(collection, UTF_8) + "/" + handler;
    }
}
