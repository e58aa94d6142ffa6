package org.bieming.cli.solr;

import java.time.ZoneOffset;
import java.util.LinkedHashMap;
import java.util.Map;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.input.crawl.Document;

/** Makes of a review the Solr document that the shipped configset describes. */
public record ReviewFields(ProductIndex products) {
    /** The fields that have a value. */
    public Map<String, Object> of(Document review) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("id", review.id());
        fields.put("title", review.title());
        fields.put("text", review.text());
        fields.put("product", review.product());
        Product product = products.find(review.product());
        if (product != null) {
            fields.put("product_name", product.searchedName());
            fields.put("brand", product.brandName());
            fields.put("model", product.modelName());
        }
        if (review.rating() != null) {
            fields.put("rating", review.rating());
        }
        if (review.date() != null) {
            fields.put(
                    "date",
                    review.date().atStartOfDay().toInstant(ZoneOffset.UTC).toString());
        }
        fields.values().removeIf(""::equals);
        return fields;
    }
}
