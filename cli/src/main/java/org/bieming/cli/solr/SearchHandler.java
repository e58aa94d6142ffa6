package org.bieming.cli.solr;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Map;
import org.bieming.BadInputException;

/**
 * One of a collection's search handlers.
 *
 * @param name without its slash
 * @param key the field that identifies a document
 */
public record SearchHandler(SolrApi solr, String collection, String name, String key) {
    /** A user who may search need not be allowed to read the schema, and nearly every schema says "id". */
    public static SearchHandler of(SolrApi solr, String collection, String name) throws IOException {
        try {
            JsonNode schema = solr.get(URLEncoder.encode(collection, UTF_8) + "/schema/uniquekey", Map.of());
            return new SearchHandler(
                    solr, collection, name, schema.path("uniqueKey").asText("id"));
        } catch (SolrApi.Refusal e) {
            return new SearchHandler(solr, collection, name, "id");
        }
    }

    public JsonNode search(Map<String, String> parameters) throws IOException {
        try {
            return solr.postForm(URLEncoder.encode(collection, UTF_8) + "/" + name, parameters);
        } catch (SolrApi.Refusal refusal) {
            switch (refusal.status()) {
                case 400 ->
                    throw new BadInputException(
                            "Solr refused to search " + collection + ": " + refusal.getMessage(), refusal);
                case 404, 405 ->
                    throw new BadInputException("Solr has no collection \"" + collection + "\" with a handler /" + name
                            + ". Check --solr and --collection.");
                case 401, 403 ->
                    throw new IOException(
                            "Solr refused (" + refusal.status()
                                    + "): it needs a user with the read permission. See --user and --token.",
                            refusal);
                default -> throw refusal;
            }
        }
    }
}
