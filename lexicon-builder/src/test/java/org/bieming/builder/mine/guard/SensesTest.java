package org.bieming.builder.mine.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;
import org.bieming.lexicon.LexiconBuilder;
import org.bieming.plan.NameScanner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A made-up crawl in which 企鹅 is a company in half of its uses, and 鹅厂 in all. */
class SensesTest {
    private static final Subject GAMES = new Subject("代理 手游 氪金 运营 服务器 版号 抽卡 收购 工作室 发行", "这次%s又要 听说%s已经 只有%s能够 感觉%s打算");
    private static final Subject ZOO = new Subject("南极 海豹 羽毛 孵蛋 冰川 水族馆 游泳 幼崽 饲养员 磷虾", "一只%s宝宝 帝%s走路 几只%s宝宝 可爱%s玩偶");
    private static final Subject FOOD = new Subject("火锅 米饭 辣椒 厨房 酱油 面条 蒸锅 早餐 青菜 豆腐", "一碗%s好吃 炒%s下饭");

    private static List<Candidate> settled;
    private static List<Relation> relations;

    private record Subject(String words, String frames) {
        String about(String term, Random random) {
            return filler(random) + "，" + pick(frames, random).formatted(term) + filler(random) + "。";
        }

        private String filler(Random random) {
            return Stream.generate(() -> pick(words, random)).limit(3).collect(Collectors.joining("，"));
        }

        private static String pick(String choices, Random random) {
            List<String> all = List.of(choices.split(" "));
            return all.get(random.nextInt(all.size()));
        }
    }

    @BeforeAll
    static void settle() {
        Random random = new Random(1);
        List<Document> documents = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            Stream.of(
                            Stream.of("腾讯", "腾讯", "网易", "鹅厂", "企鹅").map(term -> GAMES.about(term, random)),
                            Stream.of("企鹅", "熊猫", "海狮").map(term -> ZOO.about(term, random)),
                            Stream.of("鸡蛋", "牛肉", "白菜", "土豆").map(term -> FOOD.about(term, random)))
                    .flatMap(texts -> texts)
                    .forEach(text -> documents.add(new Document("d" + documents.size(), "", text, "")));
        }
        for (int i = 0; i < 40; i++) {
            for (String text : List.of(
                    GAMES.about("荣耀", random) + GAMES.about("荣耀", random),
                    GAMES.about("荣耀平板", random) + GAMES.about("荣耀", random),
                    GAMES.about("仙途传奇3", random),
                    GAMES.about("仙传" + List.of("", "1", "2").get(i % 3), random),
                    GAMES.about("王者荣耀", random) + GAMES.about("别家", random))) {
                documents.add(new Document("d" + documents.size(), "", text, ""));
            }
        }
        PreparedCrawl crawl =
                PreparedCrawl.of(documents::forEach, List.of("腾讯", "网易", "荣耀", "仙途传奇3"), 1, 1, Progress.SILENT);
        List<Candidate> scored = List.of(
                pair("腾讯", "鹅厂", 0.9, Status.ACCEPTED),
                pair("腾讯", "企鹅", 0.79, Status.ACCEPTED),
                pair("网易", "企鹅", 0.2, Status.PENDING),
                pair("网易", "熊猫", 0.6, Status.ACCEPTED),
                pair("仙途传奇3", "仙传", 0.79, Status.ACCEPTED));
        try (Workers workers = new Workers(1)) {
            Senses.Settled result = Senses.settle(crawl, scored, List.of(), SenseModel.shipped(), workers);
            relations = result.relations();
            settled = result.candidates();
        }
    }

    private static Candidate pair(String name, String alias, double score, Status status) {
        return new Candidate(name, alias, score, status, Evidence.NONE.withCounts(60, 60));
    }

    @Test
    void anAliasWithOneSenseStaysPlain() {
        assertThat(settled.get(0)).isEqualTo(pair("腾讯", "鹅厂", 0.9, Status.ACCEPTED));
    }

    @Test
    void aGuardTellsTheSensesApartInNewText() {
        Candidate guarded = settled.get(1);
        NameScanner scanner = new NameScanner(
                new LexiconBuilder().alias("腾讯", "企鹅", 1, guarded.guard()).build());
        Random random = new Random(2);

        assertThat(guarded.status()).isEqualTo(Status.ACCEPTED);
        assertThat(guarded.sense().keptShare()).isBetween(0.4, 0.6);
        assertThat(found(scanner, GAMES, random)).isGreaterThan(90);
        assertThat(found(scanner, ZOO, random)).isLessThan(10);
    }

    private static long found(NameScanner scanner, Subject subject, Random random) {
        return Stream.generate(() -> subject.about("企鹅", random))
                .limit(100)
                .filter(text -> !scanner.scan(text).isEmpty())
                .count();
    }

    @Test
    void aPendingPairIsOfferedAGuardWithSentencesOnBothSides() {
        Candidate offered = settled.get(2);

        assertThat(offered.status()).isEqualTo(Status.PENDING);
        assertThat(offered.sense().kept()).isNotEmpty().allMatch(text -> text.matches(".*(这次|听说|只有|感觉)企鹅.*"));
        assertThat(offered.sense().dropped()).isNotEmpty().allMatch(text -> text.matches(".*(只|帝|可爱)企鹅.*"));
    }

    @Test
    void aTermThatSeldomMeansTheNameGoesBackToTheReviewer() {
        assertThat(settled.get(3).status()).isEqualTo(Status.PENDING);
        assertThat(settled.get(3).evidence().reasonsAgainst())
                .first()
                .asString()
                .contains("something else");
    }

    @Test
    void theNameOfTheWholeSeriesWaits() {
        assertThat(settled.get(4).status()).isEqualTo(Status.PENDING);
        assertThat(settled.get(4).evidence().reasonsAgainst())
                .first()
                .asString()
                .contains("other numbers");
    }

    @Test
    void aCompoundIsAShieldIfItsDocumentsNeverComeBackToTheName() {
        assertThat(relations).contains(new Relation("荣耀", "王者荣耀", Relation.Kind.SHIELD));
        assertThat(relations).extracting(Relation::term).noneMatch(term -> term.contains("平板"));
    }

    @Test
    void barePartsAreTwoDigitsOrLettersAtEitherEnd() {
        assertThat(Stream.of("iPhone 11", "OK超商", "小米8", "11", "华为Mate 60 Pro").map(BareParts::of))
                .containsExactly(List.of("11"), List.of("OK"), List.of(), List.of(), List.of());
    }
}
