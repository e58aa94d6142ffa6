package org.bieming.builder.corpus.word;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.Test;

class SegmentedTextTest {
    @Test
    void spellingsOfOneWordMeetUnderTheCommonest() {
        SegmentedText text = cut(
                List.of(
                        new Document("1", "喜歡咖啡", "喜欢 TEA！\n\n喜歡tea", ""),
                        new Document("2", "", "……", ""),
                        new Document("3", "", "ｔｅａ，tea的咖啡", "")),
                1);
        assertThat(spell(text, text.lines())).containsExactly("喜歡 咖啡", "喜歡 tea", "喜歡 tea", "tea tea 咖啡");
        assertThat(spell(text, text.documents())).containsExactly("喜歡 咖啡 喜歡 tea 喜歡 tea", "", "tea tea 咖啡");
        assertThat(text.words()).containsExactly("tea", "喜歡", "咖啡");
        assertThat(text.sizeAtLeast(3)).isEqualTo(2);
    }

    @Test
    void namesStayWholeAndRepeatedSentencesStay() {
        Document post = new Document("1", "", "我在7-11买了小米11和 iPhone 15", "");
        SegmentedText text = SegmentedText.of(
                List.of(post, post)::forEach, List.of("7-11", "小米11", "iphone15"), word -> true, 1, Progress.SILENT);
        assertThat(text.words()).contains("7-11", "小米11", "iPhone 15");
        assertThat(spell(text, text.documents())).hasSize(2).containsOnly("我 在 7-11 买 了 小米11 和 iPhone 15");
    }

    @Test
    void threadsChangeNothing() {
        List<Document> documents = IntStream.range(0, 30_000)
                .mapToObj(i -> new Document("d" + i, "第" + i % 97 + "篇", "今天去超市买了 " + i + " 瓶饮料，味道不错\n下次再来买一些", ""))
                .toList();
        SegmentedText one = cut(documents, 1);
        SegmentedText three = cut(documents, 3);
        assertThat(three.words()).isEqualTo(one.words());
        assertThat(three.lines().words()).isEqualTo(one.lines().words());
        assertThat(three.documents().ends()).isEqualTo(one.documents().ends());
    }

    @Test
    void aTokenFileIsTakenAsWrittenAcrossItsBuffers() throws IOException {
        String line = "A a, 词 ".repeat(20_000) + "x".repeat(200_000);
        SegmentedText text = TokenFile.read(new StringReader(line + "\n b\tc"));
        assertThat(spell(text, text.lines())).containsExactly(line, "b c");
    }

    private static SegmentedText cut(List<Document> documents, int threads) {
        return SegmentedText.of(documents::forEach, List.of(), w -> !w.equals("的"), threads, Progress.SILENT);
    }

    private static List<String> spell(SegmentedText text, Sentences units) {
        return IntStream.range(0, units.count())
                .mapToObj(unit -> Arrays.stream(units.words(), units.start(unit), units.end(unit))
                        .mapToObj(text.words()::get)
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
