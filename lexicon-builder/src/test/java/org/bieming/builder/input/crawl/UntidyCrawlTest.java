package org.bieming.builder.input.crawl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UntidyCrawlTest {
    @TempDir
    Path folder;

    @Test
    void aRowThatIsTooWideIsMalformedThoughItsLastCellIsEmpty() throws IOException {
        CrawlReading reading = read("a.csv", "id,user,content,pictures\n0,1,ann,好喝,\n1,2,bob,難喝,\n3,cat,普通,\n");

        assertThat(reading.texts()).containsExactly("普通");
        assertThat(reading.said()).contains("line 2: skipped a malformed record: it has 5 cells, not 4");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            a.csv   | id,text     | 1,%s              | ``
            a.jsonl | ``          | {"text": "%s"}    | ``
            a.json  | [           | {"text": "%s"},   | ]
            a.json  | {"data": [  | {"text": "%s"},   | ]}
            a.txt   | ``          | %s                | ``
            """)
    void oneUndecodableByteCostsOneReportedRecord(String name, String first, String record, String last)
            throws IOException {
        String content = IntStream.range(0, 5000)
                .mapToObj(i -> record.formatted(i == 4000 ? "這瓶豆奶~很好喝" : "這瓶豆奶很好喝" + i))
                .collect(Collectors.joining("\n", first + "\n", "\n" + last));
        byte[] bytes = content.getBytes(UTF_8);
        bytes[content.substring(0, content.indexOf('~')).getBytes(UTF_8).length] = (byte) 0xff;

        CrawlReading reading = CrawlReading.of(Files.write(folder.resolve(name), bytes));

        assertThat(reading.texts()).hasSize(4999).endsWith("這瓶豆奶很好喝4999");
        assertThat(reading.said()).contains("line 4002", "do not decode", "skipped 1 malformed record.");
    }

    @Test
    void bbCodeGoes() {
        assertThat(Cleaner.text(
                                "[h1]好玩[/h1][list][*][b]畫面[/B][*]見[url=https://example.com/?a=1]攻略[/url][/list][img]a.png[/img]")
                        .split("\n+"))
                .containsExactly("好玩", "畫面", "見攻略");
        assertThat(Cleaner.text("[quote=ann]貴[/quote]還好")).isEqualTo("貴\n還好");
    }

    @Test
    void writtenOutWhiteSpaceBecomesWhiteSpace() {
        assertThat(Cleaner.text("new\\niPhone\\r\\n好用\\\\n真的\\tiPad\\xa0Air"))
                .isEqualTo("new\niPhone\n好用\n真的 iPad Air");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[問卦] [Pro] 版", "a[i] + b[s]", "裝在 C:\\new\\temp 裡", "\\(^o^)/ pros\\risks"})
    void whatOnlyLooksLikeMarkupStays(String text) {
        assertThat(Cleaner.text(text)).isEqualTo(text);
    }

    @Test
    void anElasticsearchHitKeepsItsId() throws IOException {
        String hit = "{\"_index\": \"r\", \"_id\": \"%s\", \"_score\": 1.0, \"_source\": {\"text\": \"%s\"}}";
        String one = hit.formatted("x", "好喝");
        String other = hit.formatted("y", "難喝");

        for (String export :
                new String[] {one + "\n" + other, "{\"id\": 7, \"hits\": {\"hits\": [" + one + "," + other + "]}}"}) {
            assertThat(read("a.json", export).documents())
                    .containsExactly(new Document("x", "", "好喝", ""), new Document("y", "", "難喝", ""));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'title': '豆奶', 'content': '好喝嗎', 'comment_list': [{'content': '好喝'}]}",
                "{'title': '豆奶', 'posts': [{'content': '好喝嗎'}, {'content': '好喝'}]}",
                "{'post': {'title': '豆奶', 'content': '好喝嗎'}, 'replies': [{'content': '好喝'}]}",
                "{'post': {'title': '豆奶', 'content': '好喝嗎'}, 'comments': {'items': [{'content': '好喝'}]}}"
            })
    void repliesKeepTheTitleOfTheirPost(String thread) throws IOException {
        assertThat(read("a.json", thread).documents())
                .extracting(Document::title, Document::text)
                .containsExactlyInAnyOrder(tuple("豆奶", "好喝嗎"), tuple("豆奶", "好喝"));
    }

    @Test
    void theTitleOfAnExportIsNotThatOfItsRecords() throws IOException {
        assertThat(read("a.json", "{'title': 'March', 'data': [{'text': '好喝'}]}")
                        .documents())
                .extracting(Document::title)
                .containsExactly("");
    }

    @Test
    void aLongListOfReviewsKeepsItsProduct() throws IOException {
        String reviews = ("{'text': '" + "好".repeat(1000) + "'},").repeat(1500);

        assertThat(read("a.json", "{'sku': 'A1', 'reviews': [" + reviews + "]}").documents())
                .extracting(Document::product)
                .hasSize(1500)
                .containsOnly("A1");
    }

    @Test
    void aWorkbooksEscapesAreDecoded() throws IOException {
        Path file = folder.resolve("a.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "test", "1.0")) {
            Worksheet sheet = book.newWorksheet("reviews");
            sheet.value(0, 0, "text");
            sheet.value(1, 0, "好喝_x000D_\n再買 _x005F_x0041_");
        }

        assertThat(CrawlReading.of(file).texts()).containsExactly("好喝\n再買 _x0041_");
    }

    @Test
    void aWorkbookMayCountItsDaysFrom1904() throws IOException {
        Path file = folder.resolve("a.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "test", "1.0")) {
            Worksheet sheet = book.newWorksheet("reviews");
            sheet.value(0, 0, "text");
            sheet.value(0, 1, "date");
            sheet.value(1, 0, "好喝");
            sheet.value(1, 1, 366);
            sheet.style(1, 1).format("yyyy-mm-dd").set();
        }
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Path part = zip.getPath("xl/workbook.xml");
            Files.writeString(part, Files.readString(part).replace("date1904=\"false\"", "date1904=\"1\""));
        }

        assertThat(CrawlReading.of(file).documents())
                .extracting(Document::date)
                .containsExactly(LocalDate.of(1905, 1, 1));
    }

    @Test
    void aMessageNeverListsNoColumns() {
        assertThatThrownBy(() -> read("a.json", "[{\"meta\": {\"n\": 1}}]"))
                .hasMessageContaining("Its columns are: meta.");
        assertThatThrownBy(() -> read("a.json", "[{}]")).hasMessageEndingWith("Its records have no fields.");
    }

    private CrawlReading read(String name, String content) throws IOException {
        return CrawlReading.of(Files.writeString(folder.resolve(name), content));
    }
}
