package org.bieming.cli.dryrun;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.bieming.BadInputException;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.cli.solr.CollectionPages;
import org.bieming.cli.solr.SearchHandler;

/**
 * Searches a collection as its users do, with one version of the lexicon.
 *
 * @param parameters what the user's application adds to the handler's defaults
 */
record VersionSearch(SearchHandler handler, Map<String, String> parameters, String version) {
    private static final int IDS_A_PAGE = 10_000;
    private static final int EXCERPT = 60;

    /** Refuses a handler that takes no notice of the lexicon, since it would show no change whatever is deployed. */
    void check() throws IOException {
        Map<String, String> request = request("x");
        request.put("rows", "0");
        if (!handler.search(request)
                .at("/responseHeader/biemingVersion")
                .asText()
                .equals(version)) {
            throw new BadInputException(
                    "/" + handler.name() + " did not search with the lexicon. Name the handler that your"
                            + " searches use with --handler, or their parameters with --param, such as defType=bieming.");
        }
    }

    /** The ids of all the hits, in order. */
    Set<String> hits(String name) throws IOException {
        Map<String, String> request = request(name);
        request.putAll(Map.of("fl", handler.key(), "rows", String.valueOf(IDS_A_PAGE)));
        CollectionPages pages = new CollectionPages(handler, request);
        Set<String> ids = new LinkedHashSet<>();
        for (JsonNode page = pages.next(); !page.isEmpty(); page = pages.next()) {
            page.forEach(document -> ids.add(document.path(handler.key()).asText()));
        }
        return ids;
    }

    /** The place at which a hit matches, in brackets and on one line. Empty if Solr stores no such field. */
    String excerpt(String name, String id) throws IOException {
        Map<String, String> request = request(name);
        request.putAll(Map.of("fq", "{!term f=" + handler.key() + " v=$wanted}", "wanted", id, "fl", handler.key()));
        request.putAll(Map.of(
                "hl", "true",
                "hl.method", "unified",
                "hl.tag.pre", "[",
                "hl.tag.post", "]",
                "hl.bs.type", "WORD",
                "hl.fragsize", String.valueOf(EXCERPT)));
        for (JsonNode field : handler.search(request).path("highlighting").path(id)) {
            if (!field.isEmpty()) {
                return Catalog.tidy(field.path(0).asText());
            }
        }
        return "";
    }

    private Map<String, String> request(String name) {
        Map<String, String> request = new HashMap<>(parameters);
        request.putAll(Map.of(
                "q",
                name.replaceAll("^[-+!{]|[\"\\\\]", "\\\\$0"),
                "bieming.version",
                version,
                "expandMacros",
                "false",
                "omitHeader",
                "false"));
        return request;
    }
}
