package org.bieming.builder.mine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.propose.Proposals;
import org.bieming.builder.mine.score.Miner;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.mine.score.Round;
import org.bieming.builder.mine.score.Verdicts;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;

/** The synthetic sample with some spellings planted in it, prepared and mined once for the tests of each step. */
public final class PlantedSample {
    /** In each fifth of the reviews, these words give way to others. */
    private static final List<Map<String, String>> PLANTED = List.of(
            Map.of("华为", "星河14", "蜜雪冰城", "蜜雪", "麦当劳", "麦当捞"),
            Map.of("华为", "星河15", "蜜雪冰城", "蜜雪", "麦当劳", "mdl"),
            Map.of("华为", "星河14 Pro", "蜜雪冰城", "蜜雪", "京东", "东粉"),
            Map.of("华为", "星河十四", "瑞幸咖啡", "咖啡"),
            Map.of("小米", "小米11", "拼多多", "某多", "星巴克", "星巴克（绿美人）"));

    public static final PreparedCrawl CRAWL = prepare();
    public static final Round ROUND = mine();

    private PlantedSample() {}

    public static int indexOf(String name) {
        return CRAWL.names().indexOf(name);
    }

    private static PreparedCrawl prepare() {
        Path sample = Path.of("../conf/sample");
        List<Document> reviews = new ArrayList<>();
        Crawls.of(sample.resolve("reviews.jsonl")).forEach(review -> {
            String text = review.text();
            for (Map.Entry<String, String> swap :
                    PLANTED.get(reviews.size() % PLANTED.size()).entrySet()) {
                text = text.replace(swap.getKey(), swap.getValue());
            }
            reviews.add(new Document(review.id(), review.title(), text, ""));
        });
        List<String> names =
                new ArrayList<>(Catalog.read(sample.resolve("catalog.txt")).names());
        names.add("星河14");
        return PreparedCrawl.of(reviews::forEach, names, 2, 1, Progress.SILENT);
    }

    private static Round mine() {
        return Miner.mine(
                CRAWL,
                Proposals.fromEverySource(CRAWL),
                Model.shipped(),
                new Verdicts(CRAWL, List.of()),
                new Workers(2),
                steps -> {});
    }
}
