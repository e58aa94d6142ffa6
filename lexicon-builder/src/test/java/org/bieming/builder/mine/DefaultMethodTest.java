package org.bieming.builder.mine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.mine.findings.Assignment;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.mine.signal.Contenders;
import org.bieming.builder.train.eval.AnswerKey;
import org.bieming.builder.train.eval.Figures;
import org.bieming.builder.work.Progress;
import org.bieming.text.Folding;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Mines the synthetic sample, which the shipped scorer was not fitted on. */
class DefaultMethodTest {
    private static final Path SAMPLE = Path.of("../conf/sample");
    private static final List<Document> REVIEWS = new ArrayList<>();
    private static final List<String> NAMES =
            Catalog.read(SAMPLE.resolve("catalog.txt")).names();
    private static final AnswerKey KEY = AnswerKey.read(SAMPLE.resolve("gold.tsv"));

    private static Findings plain;

    @BeforeAll
    static void mineTheSample() {
        Crawls.of(SAMPLE.resolve("reviews.jsonl")).forEach(REVIEWS::add);
        plain = mine(REVIEWS, NAMES);
    }

    private static Findings mine(List<Document> documents, List<String> names, Verdict... verdicts) {
        return new DefaultMethod(Model.shipped())
                .mine(new Assignment(documents::forEach, names, List.of(verdicts), 2, 1, Progress.SILENT));
    }

    private static List<String> accepted(Findings findings, String name) {
        return findings.candidates().stream()
                .filter(found -> found.name().equals(name) && found.status() == Status.ACCEPTED)
                .map(Candidate::alias)
                .toList();
    }

    /** The sample, with each given string replaced by the next in its own fifth of the reviews. */
    private static List<Document> with(String... replacements) {
        List<Document> documents = new ArrayList<>();
        for (int i = 0; i < REVIEWS.size(); i++) {
            Document review = REVIEWS.get(i);
            String text = review.text();
            for (int r = 0; r < replacements.length; r += 2) {
                text = i % 5 == r / 2 ? text.replace(replacements[r], replacements[r + 1]) : text;
            }
            documents.add(new Document(review.id(), review.title(), text, ""));
        }
        return documents;
    }

    private static void addManyNames(List<Document> reviews, List<String> names) {
        for (int i = 0; i < Contenders.FEW_NAMES + 50; i++) {
            names.add("Zeta " + (1000 + i));
            reviews.add(new Document("z" + i, "", "刚买了Zeta " + (1000 + i) + "，还不错。", ""));
        }
    }

    @Test
    void aLargeCatalogueFindsWhatASmallOneDoesAndNothingForNamesThatTheCrawlLacks() {
        List<Document> reviews = new ArrayList<>(REVIEWS);
        List<String> names = new ArrayList<>(NAMES);
        addManyNames(reviews, names);
        names.add("瑞幸咖啡馆子");

        Findings large = mine(reviews, names);

        Figures figures = KEY.score(large.candidates().stream()
                .filter(found -> NAMES.contains(found.name()))
                .toList());
        assertThat(figures.precision()).isGreaterThan(0.9);
        assertThat(figures.recall())
                .isGreaterThan(0.8 * KEY.score(plain.candidates()).recall());
        assertThat(large.candidates()).noneMatch(found -> found.name().equals("瑞幸咖啡馆子"));
    }

    @Test
    void aLargeCatalogueTakesAnOrdinaryWordOnlyForANameThatTheCrawlShows() {
        List<Document> reviews = new ArrayList<>();
        for (Document review : REVIEWS) {
            reviews.add(new Document(
                    review.id(), "", review.text().replace("茶颜悦色", "Dream Tea").replace("茶颜", "dream"), ""));
        }
        List<String> names = new ArrayList<>(NAMES);
        names.set(names.indexOf("茶颜悦色"), "Dream Tea");
        assertThat(accepted(mine(reviews, names), "Dream Tea")).contains("dream");

        addManyNames(reviews, names);
        assertThat(mine(reviews, names).candidates())
                .filteredOn(found ->
                        found.name().equals("Dream Tea") && found.alias().equals("dream"))
                .extracting(Candidate::status)
                .containsExactly(Status.PENDING);

        reviews.replaceAll(review ->
                review.text().contains("dream") ? new Document(review.id(), "", review.text(), "Dream Tea") : review);
        assertThat(accepted(mine(reviews, names), "Dream Tea")).contains("dream");
    }

    @Test
    void acceptsAliasesAndNoRivals() {
        Figures figures = KEY.score(plain.candidates());
        assertThat(figures.precision()).isGreaterThan(0.9);
        assertThat(figures.rivalShare()).isZero();
        assertThat(figures.recall()).isGreaterThan(0.4);
        assertThat(figures.queueRecall()).isGreaterThan(0.9);
        assertThat(accepted(plain, "7-ELEVEN")).contains("7-11");
    }

    @Test
    void eachCandidateComesWithItsEvidence() {
        assertThat(plain.candidates())
                .filteredOn(found -> found.status() == Status.ACCEPTED)
                .isNotEmpty()
                .allSatisfy(found -> {
                    assertThat(found.evidence().gain())
                            .isBetween(0, found.evidence().documents());
                    assertThat(found.evidence().reasonsFor()).isNotEmpty();
                    assertThat(found.evidence().nameExamples()).isNotEmpty();
                    assertThat(found.evidence().examples()).isNotEmpty().allMatch(example -> Folding.fold(example)
                            .contains(Folding.fold(found.alias())));
                });
    }

    @Test
    void theSameInputGivesTheSameFindings() {
        Findings again = mine(REVIEWS, NAMES);
        assertThat(again.candidates()).isEqualTo(plain.candidates());
        assertThat(again.relations()).isEqualTo(plain.relations());
        assertThat(again.neighbours()).isEqualTo(plain.neighbours());
    }

    @Test
    void noScoreOverridesAModelNumberOrAnotherName() {
        List<String> names = new ArrayList<>(NAMES);
        names.addAll(List.of("星河14", "星巴客"));
        Findings findings = mine(with("华为", "星河14", "华为", "星河15", "华为", "星河14 Pro", "星巴克", "星巴客", "小米", "小米11"), names);
        assertThat(findings.candidates())
                .filteredOn(
                        found -> found.name().equals("星河14") && found.alias().matches("星河(15|14 Pro)"))
                .isNotEmpty()
                .allMatch(found -> found.status() == Status.REJECTED);
        assertThat(findings.candidates()).noneMatch(found -> found.alias().equals("星巴客"));
        assertThat(accepted(findings, "小米")).doesNotContain("小米11");
        assertThat(findings.relations())
                .contains(
                        new Relation("星河14", "星河14 Pro", Relation.Kind.SHIELD),
                        new Relation("小米", "小米11", Relation.Kind.CHILD));
    }

    @Test
    void aLongerWordOfAnotherTopicShields() {
        List<Document> documents = new ArrayList<>(REVIEWS);
        List<String> cooking = List.of("早餐 红枣 砂锅 慢火 养胃 南瓜 咸菜 馒头 奶奶 冬天".split(" "));
        Random random = new Random(1);
        for (int i = 0; i < 20; i++) {
            String around = String.join(
                    "", random.ints(6, 0, cooking.size()).mapToObj(cooking::get).toList());
            documents.add(new Document("porridge" + i, "", around.substring(0, 6) + "小米粥" + around.substring(6), ""));
        }
        assertThat(mine(documents, NAMES).relations()).contains(new Relation("小米", "小米粥", Relation.Kind.SHIELD));
    }

    @Test
    void verdictsInformTheScores() {
        String refused = accepted(plain, "拼多多").get(0);
        List<Document> documents = with("金拱门", "金供门");
        Findings findings = mine(
                documents,
                NAMES,
                new Verdict("拼多多", refused, Verdict.Decision.REJECT),
                new Verdict("麦当劳", "金拱门", Verdict.Decision.ACCEPT));
        assertThat(accepted(findings, "拼多多")).doesNotContain(refused);
        assertThat(accepted(findings, "麦当劳")).contains("金供门");
    }

    @Test
    void theSymbolsOfANameAreNoShorteningOfIt() {
        List<Document> documents = new ArrayList<>(REVIEWS.subList(0, 500));
        for (String word : List.of("C++", "i++", "x++", "A++", "Notepad++", "G++", "j++")) {
            documents.add(new Document(word, "", "他会写" + word + "和C++", ""));
        }
        assertThat(mine(documents, List.of("C++", "麦当劳")).candidates())
                .isNotEmpty()
                .noneMatch(found -> found.alias().startsWith("+"));
    }

    @Test
    void tinyAndOddInputsGiveNoAliasesAndNoError() {
        for (String text : List.of("", "……", "好", "茶茶茶茶".repeat(500), "a b c a b c a b c", "麦当劳。麦当劳！麦当劳？😋")) {
            for (List<String> names : List.of(List.of("麦当劳"), List.of("茶", "C++", "7", "🐶", "İ ß", "abc𝟏", "x٣"))) {
                Findings findings =
                        mine(List.of(new Document("1", text, text, ""), new Document("2", "", text + "吗", "")), names);
                assertThat(findings.candidates()).noneMatch(found -> found.status() == Status.ACCEPTED);
            }
        }
    }
}
