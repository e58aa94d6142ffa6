package org.bieming.cli.review;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bieming.builder.Build;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Sense;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.Guard;

/**
 * A folder that a real build writes from a few reviews and from known findings. Its pending queue begins 金拱门, 理想,
 * 开封菜, 老爷爷, 薯条, and ends in long shots that no review holds.
 */
final class SmallShop {
    static final String HOSTILE = "<img src=x onerror=\"document.title='hit'\">金拱门";
    static final String LAST_WORDS = "最后一句";
    static final List<Document> REVIEWS = reviews();

    private static final int LONG_SHOTS = 60;
    private static final String CATALOG =
            """
            id,title,brand,model,name
            ,,,,麦当劳
            ,,,,肯德基
            ,,,,理想汽车
            p1,惠普战66四代 14英寸,惠普|HP,战66四代,
            p2,战66四代 锐龙版,惠普,锐龙版5,
            """;

    private SmallShop() {}

    private static List<Document> reviews() {
        List<String> texts = new ArrayList<>(List.of(
                "麦当劳的薯条好吃",
                HOSTILE + "的咖啡",
                "金拱門排队很久",
                "M记就是金拱门",
                "M记的早餐",
                "金拱门的汉堡" + "，味道一般".repeat(60) + "，倒是咖啡不错" + "，环境一般".repeat(30) + LAST_WORDS,
                "肯德基的蛋挞",
                "开封菜的蛋挞",
                "老爷爷的炸鸡",
                "理想汽车很宽敞",
                "今天去理想提车",
                "理想提车一个月",
                "效果不理想",
                "充电宝很轻",
                "移动电源很重",
                "小战很轻薄",
                "惠菩的售后",
                "惠菩战66四代散热好"));
        for (int day = 1; day <= 24; day++) {
            texts.add("第" + day + "次去麦当劳");
        }
        List<Document> reviews = new ArrayList<>();
        texts.forEach(text -> reviews.add(new Document("r" + reviews.size(), "", text, "")));
        reviews.add(new Document("a", "", "屏幕清楚", "p1", 5.0, LocalDate.of(2024, 1, 5)));
        reviews.add(new Document("b", "", "键盘舒服", "p1", 4.0, LocalDate.of(2024, 3, 5)));
        reviews.add(new Document("c", "", "跑分很高", "p2", 4.0, LocalDate.of(2024, 3, 6)));
        return List.copyOf(reviews);
    }

    /** The lexicon folder lies within {@code work}, beside the crawl and the catalogue. */
    static LexiconFolder build(Path work, Candidate... more) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Document review : REVIEWS) {
            lines.add(new ObjectMapper()
                    .writeValueAsString(Map.of("id", review.id(), "text", review.text(), "product", review.product())));
        }
        Path crawl = Files.write(work.resolve("reviews.jsonl"), lines);
        Path out = work.resolve("lexicon");
        new Build(List.of(crawl), ReadOptions.DEFAULT, catalog(work), null, assignment -> findings(more), 1, 1)
                .writeTo(out, Progress.SILENT);
        return new LexiconFolder(out);
    }

    static TrialSolr solr(Path work) throws IOException {
        return new TrialSolr(REVIEWS::forEach, Catalog.read(catalog(work)).products());
    }

    private static Path catalog(Path work) throws IOException {
        return Files.writeString(work.resolve("catalog.csv"), CATALOG);
    }

    private static Findings findings(Candidate... more) {
        List<Candidate> candidates = new ArrayList<>(List.of(
                candidate("麦当劳", "金拱门", 0.7),
                candidate("理想汽车", "理想", 0.6)
                        .withSense(new Sense(Guard.valueOf("near 提车"), 0.6, List.of("今天去理想提车"), List.of("效果不理想"))),
                candidate("麦当劳", "开封菜", 0.07),
                candidate("麦当劳", "老爷爷", 0.05),
                candidate("麦当劳", "薯条", 0.03),
                candidate("惠普", "惠菩", 0.01),
                candidate("战66四代", "小战", 0.01),
                candidate("麦当劳", "M记", 0.9).withStatus(Status.ACCEPTED),
                candidate("肯德基", "老爷爷", 0.8).withStatus(Status.ACCEPTED)));
        for (int i = 0; i < LONG_SHOTS; i++) {
            candidates.add(candidate("肯德基", "K" + Character.toString('丁' + i), 0.001));
        }
        candidates.addAll(List.of(more));
        WordVectors vectors = new WordVectors(
                List.of("麦当劳", "金拱门", "M记", "肯德基", "开封菜", "老爷爷"), 2, new float[] {9, 0, 9, 2, 9, 1, 0, 9, 2, 9, 1, 9});
        Candidate synonym = candidate("充电宝", "移动电源", 0.9).withStatus(Status.ACCEPTED);
        return new Findings(candidates, List.of(), List.of(), List.of(synonym), vectors);
    }

    /** Its evidence claims far more reviews than it wins. */
    static Candidate candidate(String name, String alias, double score) {
        Evidence evidence = new Evidence(
                99,
                99,
                List.of("It is used the way the name is"),
                List.of(),
                List.of(HOSTILE.replace("金拱门", alias)),
                List.of("去" + name + "吧"));
        return new Candidate(name, alias, score, Status.PENDING, evidence);
    }

    /** The rows of decisions.tsv, each as "name alias decision guard". */
    static List<String> verdicts(LexiconFolder folder) {
        return folder.decisions().read().stream()
                .map(verdict -> String.join(
                                " ",
                                verdict.name(),
                                verdict.alias(),
                                Choice.of(verdict).decision(),
                                Choice.of(verdict).guard())
                        .strip())
                .toList();
    }
}
