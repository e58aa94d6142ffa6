package org.bieming.builder.corpus.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bieming.BadInputException;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.corpus.pass.LocalRunner;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.Spool;
import org.bieming.builder.mine.EvidenceCount;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.Test;

class SamplerTest {
    private static final List<String> NAMES = List.of("可口可樂", "百事可樂", "黑松沙士");
    private static final List<String> SENTENCES =
            List.of("可口可樂很好喝。", "百事可樂太甜了。", "我只喝可樂。", "今天天氣不錯。", "晚餐吃什麼？", "價格有點貴。", "\n");
    private static final int BOUND = 100_000;
    private static final List<Document> CRAWL = crawl();

    /** About ten times the bound. One name and one word are in few of the documents. */
    private static List<Document> crawl() {
        Random random = new Random(1);
        return IntStream.range(0, 4000)
                .mapToObj(i -> {
                    String text = random.ints(i % 50 == 1 ? 600 : 1 + random.nextInt(50), 0, SENTENCES.size())
                            .mapToObj(SENTENCES::get)
                            .collect(Collectors.joining());
                    String rare = i % 400 == 0 ? "黑松沙士。" : i % 300 == 2 ? "sarsi。" : "";
                    return new Document("d" + i, "第" + i + "樓", rare + text, "");
                })
                .toList();
    }

    @Test
    void aCrawlWithinTheBoundIsHandedOverAsItIs() {
        assertThat(sample(CRAWL.subList(0, 100), 2)).containsExactlyInAnyOrderElementsOf(CRAWL.subList(0, 100));
    }

    @Test
    void theSampleFillsTheBoundAndNeverPassesIt() {
        assertThat(cost(sample(CRAWL, 2))).isBetween(BOUND * 85 / 100, BOUND);
        List<Document> giant = List.of(new Document("1", "題".repeat(3 * BOUND), "黑松沙士".repeat(BOUND), ""));
        assertThat(cost(sample(giant, 2))).isBetween(1, BOUND);
    }

    @Test
    void theSampleDependsOnNeitherOrderNorParts() {
        List<Document> shuffled = new ArrayList<>(CRAWL);
        Collections.shuffle(shuffled, new Random(2));

        assertThat(sample(shuffled, 7)).isEqualTo(sample(CRAWL, 1));
    }

    @Test
    void rareNamesAndWordsKeepTheirContextsAndCommonOnesTheirProportions() {
        List<Document> sample = sample(CRAWL, 2);

        assertThat(count(sample, text -> text.contains("黑松沙士"))).isEqualTo(10);
        assertThat(count(sample, text -> text.contains("sarsi"))).isEqualTo(14);
        assertThat((double) count(sample, text -> text.contains("天氣")) / count(sample, text -> text.contains("可口")))
                .isCloseTo(1, within(0.1));
    }

    @Test
    void textOnAnotherSubjectTakesNoRoomFromDocumentsThatUseOnlyAnAlias() {
        List<Document> crawl = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            String drink = (i % 100 == 0 ? "可口可樂" : "肥宅水") + "加上冰塊，汽水的氣泡和甜味都很清爽，適合搭配漢堡。";
            String other = "主機板的記憶體插槽旁邊就是處理器，安裝風扇以前需要更新驅動程式，然後檢查電源。";
            crawl.add(new Document("d" + i, "第" + i + "樓", i % 50 == 0 ? drink : other, ""));
        }

        List<Document> sample = sample(crawl, 2);

        assertThat(count(sample, text -> text.contains("肥宅水"))).isEqualTo(100);
        assertThat(sample).hasSize(200);
    }

    @Test
    void aQuotaKeepsToItsBudget() {
        Quota all = Quota.forAll(new long[] {10, 1000, 100_000}, 0.01, 300);
        Quota commonest = Quota.forCommonest(new long[] {20, 200, 400, 100_000}, 100, 1, 0.01, 100);

        assertThat(all.cap()).isEqualTo(300);
        assertThat(IntStream.range(0, 4).mapToDouble(commonest::chance)).containsExactly(0.0, 0.0, 0.25, 0.001);
    }

    @Test
    void passagesJoinToTheirDocument() {
        for (Document document : CRAWL.subList(0, 200)) {
            assertThat(Passage.joined(Passage.of(document))).singleElement().satisfies(joined -> {
                assertThat(joined.title()).isEqualTo(document.title());
                assertThat(joined.text()).isEqualTo(document.text());
            });
        }
    }

    @Test
    void candidatesAreCountedInTheWholeCrawl() {
        Findings mined = new Findings(
                List.of(new Candidate("可口可樂", "可乐", 0.9, Status.ACCEPTED, Evidence.NONE)), List.of(), List.of());
        try (Archive archive = archive(CRAWL, 3)) {
            Evidence evidence = EvidenceCount.over(archive, NAMES, mined)
                    .candidates()
                    .get(0)
                    .evidence();

            assertThat(evidence.documents()).isEqualTo(count(CRAWL, text -> text.contains("喝可樂")));
            assertThat(evidence.gain()).isEqualTo(count(CRAWL, text -> text.contains("喝可樂") && !text.contains("可口")));
        }
    }

    @Test
    void aUselessBoundIsRefused() {
        assertThatThrownBy(() -> new Sampler(30, 1))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("--sample-size is 30");
    }

    private static Archive archive(List<Document> crawl, int threads) {
        return new LocalRunner(threads).archive(Spool.of(crawl::forEach), Progress.SILENT);
    }

    private static List<Document> sample(List<Document> crawl, int threads) {
        try (Archive archive = archive(crawl, threads)) {
            return new Sampler(BOUND, 1).read(archive, NAMES, Progress.SILENT, documents -> {
                List<Document> sample = new ArrayList<>();
                documents.forEach(sample::add);
                return sample;
            });
        }
    }

    private static int cost(List<Document> documents) {
        return documents.stream()
                .mapToInt(document -> document.length() + Passage.OVERHEAD)
                .sum();
    }

    private static int count(List<Document> documents, Predicate<String> test) {
        return (int) documents.stream().map(Document::text).filter(test).count();
    }
}
