package org.bieming.builder.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.bieming.BadInputException;
import org.bieming.builder.Build;
import org.bieming.builder.input.catalog.Correction;
import org.bieming.builder.input.catalog.Listing;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListingCorrectionsTest {
    private static final String CATALOG =
            """
            id,title,brand,model
            1,惠普战66四代 14英寸,惠普|HP,战66四代
            2,战66四代 锐龙版 轻薄本,锐龙,轻薄本
            3,戴尔成就3400,戴尔,成就3400
            """;
    private static final Correction SECOND = Correction.of(new Listing("2", "战66四代 锐龙版 轻薄本"), "HP", "战66四代", "");

    @TempDir
    Path work;

    private LexiconFolder folder;

    @BeforeEach
    void write() throws IOException {
        Files.writeString(work.resolve("catalog.csv"), CATALOG);
        Files.writeString(work.resolve("reviews.jsonl"), "{\"text\": \"很轻薄\", \"product\": \"2\"}\n");
        folder = new LexiconFolder(work.resolve("lexicon"));
        build();
    }

    @Test
    void everyLaterBuildFollowsACorrectionUntilItIsWithdrawn() {
        folder.corrections().update(Map.of("2", SECOND));
        assertThat(SECOND.isFollowedBy(productOf("2"))).isFalse();

        build();
        build();

        assertThat(Product.namesOf(folder.products())).containsExactly("惠普", "惠普 战66四代", "戴尔", "戴尔 成就3400");
        assertThat(productOf("2").listings()).extracting(Listing::id).containsExactly("1", "2");
        assertThat(SECOND.isFollowedBy(productOf("2"))).isTrue();
        assertThat(work.resolve("catalog.csv")).content(UTF_8).isEqualTo(CATALOG);

        folder.corrections().update(Collections.singletonMap("2", null));
        build();

        assertThat(productOf("2").name()).isEqualTo("锐龙 轻薄本");
    }

    @Test
    void keepsTheUsersOwnRowsAndColumns() throws IOException {
        Files.writeString(folder.corrections().file(), "id,brand,model,note\r\n3,DELL,3400,asked the seller\r\n");

        folder.corrections().update(Map.of("2", SECOND));

        assertThat(folder.corrections().read()).containsOnlyKeys("2", "3").containsValue(SECOND);
        assertThat(folder.corrections().file()).content(UTF_8).contains("3\tDELL\t3400\tasked the seller");
    }

    @Test
    void neverReplacesSomeOtherTable() throws IOException {
        Files.writeString(folder.corrections().file(), "sku\tprice\n2\t4999\n");

        assertThatThrownBy(() -> folder.corrections().update(Map.of("2", SECOND)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("corrected-listings.tsv");
        assertThat(folder.corrections().file()).content(UTF_8).isEqualTo("sku\tprice\n2\t4999\n");
    }

    private void build() {
        new Build(
                        List.of(work.resolve("reviews.jsonl")),
                        ReadOptions.DEFAULT,
                        work.resolve("catalog.csv"),
                        null,
                        assignment -> Findings.NONE,
                        1,
                        1)
                .writeTo(folder.path(), Progress.SILENT);
    }

    private Product productOf(String listing) {
        return folder.products().stream()
                .filter(product ->
                        product.listings().stream().anyMatch(one -> one.id().equals(listing)))
                .findFirst()
                .orElseThrow();
    }
}
