package org.bieming.builder.input.crawl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TableCrawlTest {
    private static final String CLEAN = "id,title,author,text\n1,好喝,ann,\"豆奶, 很\"\"濃\"\"\n再買\"\n2,普通,bob,小七的咖啡\n";
    private static final List<Document> DOCUMENTS =
            List.of(new Document("1", "好喝", "豆奶, 很\"濃\"\n再買", ""), new Document("2", "普通", "小七的咖啡", ""));

    @TempDir
    Path folder;

    static Stream<String> untidyTables() {
        return Stream.of(
                CLEAN,
                "\uFEFF" + CLEAN,
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replace("\n", "\r\r\n"),
                CLEAN.strip(),
                CLEAN.replaceAll(",(?! )", ";"),
                CLEAN.replaceAll(",(?! )", "\t"),
                CLEAN.replaceAll(",(?! )", ", "),
                CLEAN.replace("id,title,author,text", "ID ,Title ,AUTHOR,Text"),
                CLEAN.replace("id,title,author,text", "編號,標題,作者,內文"),
                CLEAN.replace("id,title,author,text", "评论ID,标题,用户昵称,评论内容"),
                CLEAN.replace("\n2,", "\n,,,\n  \n\n2.0,"),
                CLEAN.replace("\n2,", "\n\uFEFFid,title,author,text\n2,"),
                CLEAN.replace("text\n", "text,\n").replace("買\"", "買\",").replace("啡", "啡,"),
                "Comments\n\n" + CLEAN,
                "sep=,\nTitle,March export\nExported by,someone\n\n" + CLEAN);
    }

    @ParameterizedTest
    @MethodSource("untidyTables")
    void anUntidyTableReadsLikeACleanOne(String table) throws IOException {
        assertThat(CrawlReading.of(file("a.csv", table)).documents()).isEqualTo(DOCUMENTS);
        assertThat(CrawlReading.of(file("a.txt", table)).documents()).isEqualTo(DOCUMENTS);
    }

    @Test
    void saysWhichColumnsItTook() throws IOException {
        CrawlReading reading = CrawlReading.of(file("a.csv", "商品名称,评论数,优点,缺点,用户名\n豆奶,3,浓,贵,ann\n"));

        assertThat(reading.said()).contains("text from 优点 + 缺点; product from 商品名称");
        assertThat(reading.documents())
                .extracting(Document::text, Document::product)
                .containsExactly(tuple("浓\n贵", "豆奶"));
    }

    @Test
    void asksWhenTheHeadersSayNothingOrTooMuch() throws IOException {
        Path silent = file("a.csv", "V1,V2\nann,很好喝的豆奶\n");
        Path rivals = file("b.csv", "text,content\none,another\n");
        Path unknown = file("c.csv", "title,閒聊\n豆奶,今天喝的豆奶很濃\n");

        assertThatThrownBy(() -> CrawlReading.of(silent))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("1 \"V1\", 2 \"V2\"", "--text-field");
        assertThatThrownBy(() -> CrawlReading.of(rivals)).hasMessageContaining("more than one column");
        assertThatThrownBy(() -> CrawlReading.of(unknown)).hasMessageContaining("閒聊");
        assertThatThrownBy(() -> CrawlReading.of(rivals, "body")).hasMessageContaining("no column is called body");
        assertThat(CrawlReading.of(silent, "v2").texts()).containsExactly("很好喝的豆奶");
        assertThat(CrawlReading.of(rivals, "content", "text").texts()).containsExactly("another\none");
    }

    @Test
    void aTableWithoutAHeaderIsReadByColumnNumber() throws IOException {
        assertThat(CrawlReading.of(file("a.tsv", "1\t好喝\n0\t難喝\n"), "2").texts())
                .containsExactly("好喝", "難喝");
    }

    @Test
    void theTextFieldMayServeOneFileAmongManyButMustServeOne() throws IOException {
        Path[] files = {file("a.csv", "V1,V2\nann,好喝\n"), file("b.csv", "text\n難喝\n")};

        assertThat(CrawlReading.of(new ReadOptions(List.of("V2"), null, null), files)
                        .texts())
                .containsExactly("好喝", "難喝");
        assertThatThrownBy(() -> CrawlReading.of(new ReadOptions(List.of("V2"), null, null), files[1], files[1]))
                .hasMessageContaining("no file has a column called V2");
    }

    @Test
    void anIdColumnOfAccountsIsNotRead() throws IOException {
        CrawlReading reading = CrawlReading.of(file("a.csv", "id,留言\nann,一\nbob,二\nann,三\n"));

        assertThat(reading.documents().toString()).doesNotContain("ann", "bob");
        assertThat(reading.texts()).containsExactly("一", "二", "三");
    }

    @Test
    void aMalformedRowCostsItsOwnLineAndIsReported() throws IOException {
        CrawlReading reading = CrawlReading.of(
                file(
                        "a.csv",
                        """
                id,text,author
                1,"never closed,ann
                2,fine,bob
                3,"also, fine",cat
                4,one,cell,too many
                rest of a line,dan
                5,"best" ever,eve
                6,"cut sho"""));

        assertThat(reading.texts()).containsExactly("fine", "also, fine", "\"best\" ever");
        assertThat(reading.said())
                .contains(
                        "a.csv, line 2:",
                        "a.csv, line 5:",
                        "a.csv, line 6:",
                        "a.csv, line 8:",
                        "skipped 4 malformed records");
    }

    @Test
    void unquotedTextKeepsItsQuotesAndCommas() throws IOException {
        assertThat(CrawlReading.of(file("a.tsv", "text\tid\n\"好吃\t1\n普通\t2\n")).texts())
                .containsExactly("\"好吃", "普通");
        assertThat(CrawlReading.of(file("a.csv", "评论\n快,便宜\n")).texts()).containsExactly("快,便宜");
    }

    @Test
    void readsEverySheetThatHasText() throws IOException {
        Path file = folder.resolve("a.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "test", "1.0")) {
            book.newWorksheet("notes").value(0, 0, "Exported in March");
            for (int month = 1; month <= 2; month++) {
                Worksheet sheet = book.newWorksheet("month " + month);
                sheet.value(1, 1, "ID");
                sheet.value(1, 2, "留言");
                sheet.value(3, 1, month);
                sheet.value(3, 2, "第" + month + "則");
            }
        }

        CrawlReading reading = CrawlReading.of(file);

        assertThat(reading.documents())
                .containsExactly(new Document("1", "", "第1則", ""), new Document("2", "", "第2則", ""));
        assertThat(reading.said()).contains("Skipped " + file + ", sheet notes");
    }

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}
