package org.bieming.builder.input.crawl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.bieming.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonCrawlTest {
    private static final String ONE =
            "{\"id\": 1, \"title\": \"好喝\", \"text\": \"豆奶\", \"user\": {\"description\": \"ann\"}}";
    private static final String TWO = "{\"Text\": \"\\u5c0f\\u4e03\", \"id\": \"2\", \"title\": null, \"score\": NaN}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A\nB\n",
                "A\r\n\r\nB",
                "AB",
                "A,\nB,\n",
                "[A, B]",
                "[A, B,]",
                "[\nA,\nB\n]",
                "[\nA,\nB]",
                "[A,\nB]",
                "[\nA\n][\nB\n]",
                "[A]\n[B]",
                "// March\nA\nB",
                "{\"articles\": [A, B]}",
                "{\"articles\": [\nA,\nB\n]}",
                "{\"articles\": [A,\nB]}",
                "{\n\"comments\": [\nA,\nB\n]\n}",
                "{\"code\": 0, \"message\": \"ok\", \"data\": {\"replies\": [A, B]}}",
                "{\"title\": \"export\", \"items\": [A, B]}",
                "{\"data\": [A]}\n{\"data\": [B]}",
                "{\"hits\": {\"hits\": [{\"_source\": A}, {\"_source\": B}]}}",
                "{\"a1\": A, \"a2\": B}"
            })
    void findsTheRecordsHoweverTheyAreWrapped(String shape) throws IOException {
        String json = shape.replace("A", ONE).replace("B", TWO);

        for (String name : List.of("a.json", "a.jsonl")) {
            CrawlReading reading = CrawlReading.of(file(name, json));
            assertThat(reading.documents())
                    .containsExactly(new Document("1", "好喝", "豆奶", ""), new Document("2", "", "小七", ""));
            assertThat(reading.said()).endsWith("Read 2 documents from 1 file.");
        }
    }

    @Test
    void pushesJoinTheirArticleWithoutTheirWriters() throws IOException {
        CrawlReading reading = CrawlReading.of(
                file(
                        "a.json",
                        """
                {"articles": [{"messages": [
                    {"push_content": "推", "push_userid": "bob", "push_ipdatetime": "192.0.2.1"}, {"push_content": "推"}],
                  "article_id": "M.1", "article_title": "[問卦] 豆奶", "author": "ann", "content": "好喝嗎",
                  "message_count": {"all": 2}}]}"""));

        assertThat(reading.documents()).containsExactly(new Document("M.1", "[問卦] 豆奶", "好喝嗎\n推\n推", ""));
    }

    @Test
    void reviewsInheritTheirProduct() throws IOException {
        CrawlReading reading = CrawlReading.of(
                file("a.json", "[{\"reviews\": [{\"body\": \"濃\"}, {\"body\": \"淡\"}], \"product\": \"豆奶\"}]"));

        assertThat(reading.documents())
                .extracting(Document::text, Document::product)
                .containsExactly(tuple("濃", "豆奶"), tuple("淡", "豆奶"));
    }

    @Test
    void titlesAreTheTextWhenThereIsNoOther() throws IOException {
        Path titles = file("a.json", "[{\"title\": \"豆奶\", \"push\": \"19\"}, {\"title\": \"咖啡\", \"push\": \"爆\"}]");

        assertThat(CrawlReading.of(titles).texts()).containsExactly("豆奶", "咖啡");
    }

    @Test
    void theTextFieldMayBeAPath() throws IOException {
        Path nested = file("a.json", "[{\"title\": \"t\", \"x\": {\"y\": \"豆奶\"}, \"z\": {\"y\": \"咖啡\"}}]");

        assertThat(CrawlReading.of(nested, "z.y").texts()).containsExactly("咖啡");
        assertThatThrownBy(() -> CrawlReading.of(file("b.json", "{\"data\": [{\"p\": 1, \"q\": \"豆奶\"}]}")))
                .hasMessageContainingAll("p, q", "--text-field");
    }

    @Test
    void aMalformedLineIsReportedAndCounted() throws IOException {
        CrawlReading reading =
                CrawlReading.of(file("a.jsonl", "{\"text\": \"cut\n" + ONE + "\n42\n" + TWO + "\n{\"id\": 3}\noops\n"));

        assertThat(reading.texts()).containsExactly("豆奶", "小七");
        assertThat(reading.said())
                .contains(
                        "a.jsonl, line 1:",
                        "a.jsonl, line 3:",
                        "a.jsonl, line 6:",
                        "1 record had no text; skipped 3 malformed records");
    }

    @Test
    void aFileThatIsCutShortKeepsItsWholeRecords() throws IOException {
        for (String cut : List.of(", {\"text\": \"cu", ",", "", ", {\"text\": nu")) {
            CrawlReading reading = CrawlReading.of(file("a.json", "{\"articles\": [" + ONE + cut));

            assertThat(reading.texts()).containsExactly("豆奶");
            assertThat(reading.said()).contains("skipped 1 malformed record");
        }
    }

    @Test
    void aFaultThatHidesTheRestIsRefused() throws IOException {
        Path broken = file("a.json", "[" + ONE + " oops " + TWO + "]");

        assertThatThrownBy(() -> CrawlReading.of(broken))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("a.json, line 1, column");
    }

    @Test
    void aWrappedListMayBeLongerThanAnyRecord() throws IOException {
        String record = "{\"content\": \"" + "x".repeat(10_000) + "\"}";
        Path big = file(
                "a.json",
                "{\"comments\": [" + String.join(",", Collections.nCopies(700, record)) + "], \"message\": \"ok\"}");

        assertThat(CrawlReading.of(big).documents()).hasSize(700);
    }

    @Test
    void differentDocumentsNeverShareAnId() throws IOException {
        Path march = file("a.jsonl", "{\"id\": 1, \"text\": \"豆奶\"}");
        Path april = file("b.jsonl", "{\"id\": 1, \"text\": \"咖啡\"}");

        List<String> ids = CrawlReading.of(ReadOptions.DEFAULT, march, april, march).documents().stream()
                .map(Document::id)
                .toList();

        assertThat(ids.get(0)).isEqualTo("1").isEqualTo(ids.get(2)).isNotEqualTo(ids.get(1));
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
