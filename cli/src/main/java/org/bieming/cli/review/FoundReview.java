package org.bieming.cli.review;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A whole review, whose texts are {@link Excerpt} pieces with every match marked.
 *
 * @param product the name of the product that it hangs on
 * @param date the day, or empty, as is {@code rating}
 */
record FoundReview(String id, List<String> title, List<String> text, List<String> product, String date, String rating) {
    /** Marks both ends of a match. Crawled text never holds a control character. */
    private static final String MARK = "\u0001";

    /** What a search must ask for. */
    static final Map<String, String> PARAMETERS = Map.of(
            "fl", "id,title,text,product_name,date,rating",
            "hl", "true",
            "hl.fl", "title,text,product_name",
            "hl.tag.pre", MARK,
            "hl.tag.post", MARK,
            "hl.fragsize", "0",
            "hl.maxAnalyzedChars", String.valueOf(Integer.MAX_VALUE - 1));

    static List<FoundReview> listOf(JsonNode answer) {
        List<FoundReview> hits = new ArrayList<>();
        for (JsonNode document : answer.at("/response/docs")) {
            String id = document.path("id").asText();
            JsonNode marked = answer.path("highlighting").path(id);
            hits.add(new FoundReview(
                    id,
                    pieces("title", document, marked),
                    pieces("text", document, marked),
                    pieces("product_name", document, marked),
                    document.path("date").asText().replaceFirst("T.*", ""),
                    document.path("rating").asText().replaceFirst("\\.0$", "")));
        }
        return hits;
    }

    private static List<String> pieces(String field, JsonNode document, JsonNode marked) {
        return List.of(
                marked.path(field).path(0).asText(document.path(field).asText()).split(MARK, -1));
    }
}
