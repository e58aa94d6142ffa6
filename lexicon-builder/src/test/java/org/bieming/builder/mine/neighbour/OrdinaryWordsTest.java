package org.bieming.builder.mine.neighbour;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.bieming.builder.Build;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.mine.DefaultMethod;
import org.bieming.builder.mine.VectorTuning;
import org.bieming.builder.mine.guard.SenseModel;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.vectors.ResultCache;
import org.bieming.builder.vectors.encoded.WordEncoder;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.Link;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds with the real encoders from small crawls, and looks at what ordinary words lead to. */
class OrdinaryWordsTest {
    private static final List<String> CHINESE = List.of(
            "这个移动电源很轻",
            "移动电源的容量不小",
            "速食麵太鹹了",
            "薯条是热的",
            "薯片很脆",
            "优点是便宜，缺点是太重",
            "这块腕表走得很准",
            "机械键盘的手感一般",
            "海贼王的手办到了",
            "海贼王真好看",
            "海贼来了",
            "番茄和西红柿都买了",
            "要番茄还是西红柿",
            "土豆送得很快",
            "麦当劳的早餐");

    @TempDir
    static Path folder;

    private static Path out;
    private static Lexicon lexicon;

    @BeforeAll
    static void buildOnce() throws IOException {
        out = folder.resolve("chinese");
        lexicon = build(CHINESE, out, new AtomicLong());
    }

    private static Lexicon build(List<String> reviews, Path to, AtomicLong encoded) throws IOException {
        Path crawl = Files.write(
                folder.resolve("crawl.jsonl"),
                reviews.stream().map(text -> "{\"text\": \"" + text + "\"}").toList());
        Path catalog = Files.write(folder.resolve("catalog.txt"), List.of("麦当劳", "土豆"));
        WordEncoder encoder = new WordEncoder(new LexiconFolder(to).cache());
        DefaultMethod method = new DefaultMethod(
                Model.shipped(), SenseModel.shipped(), VectorTuning.NONE, encoder, new ResultCache(encoder.cache()));
        Progress counting = new Progress() {
            @Override
            public Progress.Stage start(String name, long total) {
                return name.equals("Encoding words") ? encoded::addAndGet : steps -> {};
            }

            @Override
            public void note(String message) {}
        };
        return new Build(List.of(crawl), ReadOptions.DEFAULT, catalog, null, method, 2, 1)
                .writeTo(to, counting)
                .lexicon();
    }

    private static List<String> linked(Lexicon in, String word, Link kind) {
        Entry entry = in.find(word);
        return entry == null
                ? List.of()
                : entry.linked(kind).stream().map(Entry::spelling).toList();
    }

    @Test
    void aSynonymLeadsToTheWordThatTheCrawlUses() {
        assertThat(linked(lexicon, "充电宝", Link.SAFE)).containsExactly("移动电源");
        assertThat(linked(lexicon, "泡麵", Link.SAFE)).containsExactly("速食麵");
    }

    @Test
    void siblingsAndOppositesAreOnlyLooseNeighbours() {
        assertThat(linked(lexicon, "薯条", Link.RELATED)).contains("薯片");
        assertThat(linked(lexicon, "薯条", Link.SAFE)).isEmpty();
        assertThat(linked(lexicon, "优点", Link.RELATED)).contains("缺点");
        assertThat(linked(lexicon, "优点", Link.SAFE)).isEmpty();
    }

    @Test
    void aPairWaitsIfTheCrawlSpeaksAgainstIt() throws IOException {
        assertThat(Files.readString(out.resolve("word-synonyms.tsv")))
                .containsPattern("海盗\t海贼\t.*pending.*part of a longer word")
                .containsPattern("番茄\t西红柿\t.*pending.*list or compare");
        assertThat(linked(lexicon, "海盗", Link.SAFE)).isEmpty();
        assertThat(linked(lexicon, "番茄", Link.SAFE)).isEmpty();
    }

    @Test
    void aNameOfTheCatalogueIsNoCommonNoun() {
        assertThat(SynonymTable.shipped().get("马铃薯")).contains("土豆");
        assertThat(linked(lexicon, "马铃薯", Link.SAFE)).isEmpty();
    }

    @Test
    void aCommonWordThatTheCrawlLacksLeadsToItsWords() {
        assertThat(linked(lexicon, "钟表", Link.RELATED)).contains("腕表");
        assertThat(linked(lexicon, "腕表", Link.RELATED)).doesNotContain("钟表");
    }

    @Test
    void englishHasAModelOfItsOwn() throws IOException {
        List<String> reviews = List.of("the sofa is comfortable", "this faucet leaks", "a cordless drill");
        Lexicon english = build(reviews, folder.resolve("english"), new AtomicLong());
        assertThat(linked(english, "couch", Link.RELATED)).contains("sofa").doesNotContain("drill");
    }

    @Test
    void aRebuildEncodesOnlyNewWordsAndFollowsVerdicts() throws IOException {
        Path again = folder.resolve("again");
        List<String> earlier = List.of("龘靐的包装", CHINESE.get(0));
        AtomicLong encoded = new AtomicLong();
        build(earlier, again, encoded);
        assertThat(encoded.getAndSet(0)).isPositive();
        build(earlier, again, encoded);
        assertThat(encoded).hasValue(0);
        assertThat(build(CHINESE, again, encoded).version()).isEqualTo(lexicon.version());

        Files.writeString(again.resolve("built/cache/chinese-vectors.bin"), "damaged");
        Files.writeString(again.resolve("decisions.tsv"), "name\talias\tdecision\n速食麵\t泡麵\treject\n海盗\t海贼\taccept\n");
        Lexicon ruled = build(CHINESE, again, encoded);
        assertThat(linked(ruled, "泡麵", Link.SAFE)).isEmpty();
        assertThat(linked(ruled, "泡麵", Link.RELATED)).doesNotContain("速食麵");
        assertThat(linked(ruled, "海盗", Link.ALIAS)).containsExactly("海贼");
        assertThat(Files.readString(again.resolve("word-synonyms.tsv"))).containsPattern("泡面\t速食麵\t.*rejected");
    }
}
