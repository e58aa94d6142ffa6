package org.bieming.builder.mine.names;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.bieming.builder.input.crawl.Document;
import org.junit.jupiter.api.Test;

class ProductColumnTest {
    @Test
    void namesAreTakenThoughSomeAreNumbers() {
        assertThat(namesIn("711", "PS5", "", "PS5", "全家")).containsExactly("PS5", "711", "全家");
    }

    @Test
    void listingIdsAreNoNames() {
        assertThat(namesIn("100000000001", "B000000A1X", "sku-10001", "全家")).isEmpty();
    }

    private static List<String> namesIn(String... products) {
        return ProductColumn.namesIn(
                action -> Stream.of(products).forEach(product -> action.accept(new Document("", "", "好", product))));
    }
}
