package org.bieming.builder.mine.shop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.corpus.pass.LocalRunner;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a method is given for a catalogue of products, and what becomes of its findings. */
class ShopBuildTest {
    @TempDir
    static Path folder;

    private static List<Product> products;
    private static MinedNames names;

    @BeforeAll
    static void readTheCatalogue() throws IOException {
        products = Catalog.read(
                        Files.writeString(
                                folder.resolve("catalog.csv"),
                                """
                        id,brand,model
                        1,惠普|HP,战66四代
                        2,戴尔|Dell,游匣G15
                        3,华硕,G15
                        4,荣耀,8X
                        5,Orbit,Comet
                        6,Orbit,Comet Z2
                        7,Orbit,Comet XR
                        8,Lumo,Beam Z2
                        9,Lumo,Pro 15
                        10,Lumo,Lumo Slate A2
                        11,Lumo,Slate Icon
                        12,Lumo,7 ClearSight
                        13,Lumo,Beam Vantix
                        14,Lumo,Beam Vantix 2
                        15,Lumo,Dot (3rd Gen)
                        16,荣耀,30青春版
                        """))
                .products();
        names = new MinedNames(products, List.of());
    }

    private static Candidate pair(String name, String alias, double score) {
        return new Candidate(name, alias, score, score < 0.6 ? Status.PENDING : Status.ACCEPTED, Evidence.NONE);
    }

    private static List<String> live(Findings findings) {
        return findings.candidates().stream()
                .filter(found -> found.status() == Status.ACCEPTED)
                .map(found -> found.name() + "=" + found.alias())
                .toList();
    }

    @Test
    void aModelIsMinedWithoutItsBrandWhereThatIsClear() {
        assertThat(names.names())
                .contains("惠普", "战66四代", "游匣G15", "Comet Z2", "Comet XR", "Slate A2")
                .contains("华硕 G15", "荣耀 8X", "Orbit Comet", "Lumo Pro 15");
        assertThat(names.verdicts())
                .containsExactly(
                        new Verdict("惠普", "HP", Decision.ACCEPT),
                        new Verdict("戴尔", "Dell", Decision.ACCEPT),
                        new Verdict("Dot (3rd Gen)", "Dot 3", Decision.ACCEPT));
    }

    @Test
    void aUsersVerdictsReachTheMinedNamesAndOutrankTheCatalogue() {
        MinedNames decided = new MinedNames(
                products,
                List.of(
                        new Verdict("惠普", "hp", Decision.REJECT),
                        new Verdict("惠普 战66四代", "小战", Decision.ACCEPT),
                        new Verdict("戴尔 游匣G15", "游匣G15", Decision.REJECT)));
        assertThat(decided.names()).contains("戴尔 游匣G15").doesNotContain("游匣G15");
        assertThat(decided.verdicts())
                .contains(new Verdict("惠普", "hp", Decision.REJECT), new Verdict("战66四代", "小战", Decision.ACCEPT))
                .noneMatch(verdict -> verdict.alias().equals("HP"));
    }

    @Test
    void aReviewsListingBecomesItsProductsMinedName() {
        List<String> subjects = new ArrayList<>();
        names.withNames(Stream.of("1", "3", "99", "").map(id -> new Document(id, "", "好", id))::forEach)
                .forEach(review -> subjects.add(review.product()));
        assertThat(subjects).containsExactly("战66四代", "华硕 G15", "99", "");
    }

    @Test
    void theCatalogueStatesBrandPairsAndSharedModels() {
        assertThat(live(names.stated())).contains("惠普=HP", "惠普 战66四代=战66四代", "戴尔 游匣G15=G15", "华硕 G15=G15");
    }

    @Test
    void minedPairsNeitherCombineNorContradictWhatIsKnown() {
        Findings mined = new Findings(
                List.of(
                        pair("战66四代", "战66", 0.9),
                        pair("战66四代", "HP战66", 0.9),
                        pair("戴尔", "HP", 0.9),
                        pair("Orbit Comet", "Comet", 0.9),
                        pair("Slate A2", "Slate", 0.9),
                        pair("Comet Z2", "Z2", 0.9)),
                List.of(new Relation("Comet XR", "Comet XR 2", Relation.Kind.CHILD)),
                List.of());
        Findings found = names.ofProducts(mined, Findings.NONE);
        assertThat(live(found)).containsExactly("惠普 战66四代=战66", "Orbit Comet Z2=Z2", "Lumo Beam Z2=Z2");
        assertThat(found.relations())
                .containsExactly(new Relation("Orbit Comet XR", "Comet XR 2", Relation.Kind.SHIELD));
    }

    @Test
    void whatIsOnlyPartOfAModelsNameOrAPhraseWaitsForReview() {
        Findings mined = new Findings(
                List.of(
                        pair("Lumo 7 ClearSight", "ClearSight", 0.9),
                        pair("荣耀 30青春版", "青春版", 0.9),
                        pair("Dot (3rd Gen)", "3rd gen", 0.9),
                        pair("Beam Vantix", "Vantix", 0.9),
                        pair("Slate A2", "a 2", 0.9),
                        pair("Slate Icon", "Slates", 0.9),
                        pair("Comet Z2", "Comet 2", 0.9),
                        pair("Beam Vantix 2", "Vantix 2", 0.9),
                        pair("Comet XR", "XR", 0.9)),
                List.of(),
                List.of());
        assertThat(live(names.ofProducts(mined, Findings.NONE)))
                .containsExactly("Lumo Beam Vantix 2=Vantix 2", "Orbit Comet XR=XR");
    }

    @Test
    void listingsPromoteAModelsEndingAndHoldBackAWordUsedEverywhere() throws IOException {
        Path crawl = Files.write(
                folder.resolve("reviews.jsonl"),
                IntStream.range(0, 200)
                        .mapToObj(i -> "{\"product\": \"%d\", \"text\": \"no. %d, nice, %s\"}"
                                .formatted(
                                        1 + i % 12,
                                        i,
                                        switch (1 + i % 12) {
                                            case 7 -> "my XR has OLED";
                                            case 10 -> "the A2";
                                            case 11 -> "the icon";
                                            case 12 -> "the ClearSight camera";
                                            case 1, 2 -> "a 2 year plan";
                                            default -> "fine";
                                        }))
                        .toList());
        Findings mined = new Findings(
                List.of(
                        pair("Orbit Comet XR", "XR", 0.3),
                        pair("Orbit Comet XR", "OLED", 0.3),
                        pair("Orbit Comet XR", "nice", 0.8),
                        pair("Lumo Slate A2", "A2", 0.3),
                        pair("Lumo Slate Icon", "icon", 0.3),
                        pair("Lumo 7 ClearSight", "ClearSight", 0.3),
                        pair("Lumo Beam Vantix 2", "year plan", 0.8),
                        pair("Orbit", "fine", 0.8)),
                List.of(),
                List.of());
        try (Archive reviews =
                new LocalRunner(1).open(List.of(crawl.toString()), List.of(), ReadOptions.DEFAULT, Progress.SILENT)) {
            Findings weighed = new ListingEvidence(products, 0.6).weigh(mined, reviews);
            assertThat(live(weighed)).containsExactly("Orbit Comet XR=XR", "Orbit=fine");
            assertThat(weighed.candidates().get(0).evidence().reasonsFor())
                    .containsExactly("The product's own reviews use it far more than others do");
        }
    }
}
