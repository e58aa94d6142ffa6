package org.bieming.builder.input.crawl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.bieming.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainCrawlTest {
    private static final String SIMPLIFIED = "今天在便利店买了一瓶豆奶，我们都说这个味道不错，下次有时间的话还会再来买一些。";
    private static final String TRADITIONAL = "今天在便利商店買了一瓶豆奶，我們都說這個味道不錯，下次有時間的話還會再來買一些。";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-16, false", "x-UTF-16LE-BOM, true", "GB18030, false", "GBK, false", "Big5, true"})
    void detectsTheEncodingAlsoInsideGzip(String encoding, boolean traditional) throws IOException {
        String text = traditional ? TRADITIONAL : SIMPLIFIED;
        Path plain =
                Files.write(folder.resolve("a.txt"), (text + "\r\n").repeat(2).getBytes(encoding));
        Path packed = folder.resolve("b.txt.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            Files.copy(plain, out);
        }

        assertThat(CrawlReading.of(folder).texts()).containsExactly(text, text, text, text);
    }

    @Test
    void asksForTheEncodingRatherThanGuess() throws IOException {
        Path brief = Files.write(folder.resolve("a.txt"), "義美豆奶".getBytes("Big5"));

        assertThatThrownBy(() -> CrawlReading.of(brief))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("a.txt", "--encoding");
        assertThat(CrawlReading.of(new ReadOptions(List.of(), null, "big5"), brief)
                        .texts())
                .containsExactly("義美豆奶");
    }

    @Test
    void bytesThatDoNotDecodeBetweenTheRecordsOfOneJsonValueAreAnError() throws IOException {
        Path file =
                Files.writeString(folder.resolve("a.json"), "[" + ("{\"text\": \"" + SIMPLIFIED + "\"},").repeat(1000));
        Files.write(file, new byte[] {(byte) 0xb6, (byte) 0xb9, '\n'}, StandardOpenOption.APPEND);

        assertThatThrownBy(() -> CrawlReading.of(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("a.json", "--encoding");
    }

    @Test
    void aFolderGivesItsCrawlsAndNothingElse() throws IOException {
        Files.createDirectories(folder.resolve("march/.git"));
        Files.createDirectories(folder.resolve("lexicon"));
        Files.writeString(folder.resolve("march/a.TXT"), "豆奶\n\n  咖啡 \n");
        Files.writeString(folder.resolve("march/.git/config"), "hidden");
        Files.writeString(folder.resolve("march/photo.jpg"), "picture");
        Files.writeString(folder.resolve("lexicon/lexicon.bin"), "");
        Files.writeString(folder.resolve("lexicon/synonyms.txt"), "a,b");

        CrawlReading reading = CrawlReading.of(folder);

        assertThat(reading.texts()).containsExactly("豆奶", "咖啡");
        assertThat(reading.said()).contains("Passed over 1 file", "photo.jpg");
    }

    @Test
    void aPostFromPttIsOneDocumentWithoutItsAccounts() throws IOException {
        String wrapped = "這".repeat(34) + "義美";
        Path post = Files.writeString(
                folder.resolve("a.txt"),
                "作者ann (安)看板CVS標題[商品] 豆奶時間Thu May 21 18:33:22 2020\n" + wrapped
                        + "\n\n豆奶好喝\n--\n※ 發信站: 批踢踢實業坊(ptt.cc), 來自: 192.0.2.1\n推 bob: 真的 192.0.2.2 05/21 18:40\n");

        assertThat(CrawlReading.of(post).documents())
                .extracting(Document::title, Document::text)
                .containsExactly(tuple("[商品] 豆奶", wrapped + "豆奶好喝\n真的"));
    }

    @Test
    void aSavedPageGivesEachReviewWithoutItsWriter() throws IOException {
        Path page = Files.writeString(
                folder.resolve("a.html"),
                """
                <html><head><title>豆奶</title><script>track()</script></head><body><nav>首頁</nav>
                <div class="user-review"><b class="user-name">ann</b><p class="review-text">很濃<br>再買</p></div>
                <div class="user-review"><b class="user-name">bob</b><p class="review-text">太甜 &amp; 貴</p></div>
                <table><tr><th>作者</th><th>留言</th></tr><tr><td>cat</td><td>普通</td></tr></table>
                <p>本店新品</p></body></html>""");

        assertThat(CrawlReading.of(page).texts()).containsExactly("普通", "很濃\n再買", "太甜 & 貴", "本店新品");
        assertThat(CrawlReading.of(page, "body > p").texts()).containsExactly("本店新品");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Tim&rsquo;s <b class=\"x\">好</b>喝|Tim’s 好喝",
                "<iPhone> a<b and c>d R&D &copy=1|<iPhone> a<b and c>d R&D &copy=1",
                "<script>x()</script>好|好",
                "&lt;b&gt;好|<b>好",
                "Cafe\u0301\u00A0\u001b[1;31m好\u001b[m\u0007|Café 好",
                "<meta name=\"description\" content=\"好\"/>|好",
                "ann wrote:好喝|好喝"
            })
    void onlyRealMarkupIsRemoved(String raw, String clean) {
        assertThat(Cleaner.text(raw)).isEqualTo(clean);
    }
}
