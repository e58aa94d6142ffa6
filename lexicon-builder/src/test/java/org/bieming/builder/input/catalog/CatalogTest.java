package org.bieming.builder.input.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bieming.builder.work.Notes;
import org.bieming.builder.work.Progress;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.txt|義美豆奶~Ben, Jerry~Model~",
                "a.txt|\uFEFF# drinks~ 義美豆奶 ~~Ben,\u00A0Jerry~义美豆奶~Model",
                "a.csv|Title~義美豆奶~\"Ben, Jerry\"~Model",
                "a.txt|Name~義美豆奶~Ben, Jerry~Model",
                "a.csv|義美豆奶~Ben, Jerry~Model",
                "a.csv|# exported in May~name~義美豆奶~Ben, Jerry~Model",
                "a.csv|sep=,~name~義美豆奶~Ben, Jerry~Model",
                "a.csv|name~義美豆奶~Ben, Jerry~Model",
                "a.csv|義美豆奶~\"Ben, Jerry\"~Model",
                "a.csv|Our range~~SKU;Brand;Product Name~1;義美豆奶;義美豆奶~;;~2;;Ben, Jerry~3;;Model",
                "a.txt|編號\t商品名稱~1\t義美豆奶~2\tBen, Jerry~3\tModel"
            })
    void readsListsAndTablesAlike(String name, String content) throws IOException {
        Path file = Files.writeString(folder.resolve(name), content.replace("~", "\r\n"));

        assertThat(Catalog.read(file).names()).containsExactly("義美豆奶", "Ben, Jerry", "Model");
    }

    @Test
    void refusesWhatIsNoListOfNames() throws IOException {
        Path table = Files.writeString(folder.resolve("a.csv"), "a,b\n1,2\n");
        Path empty = Files.writeString(folder.resolve("b.txt"), "\n");
        Path prose = Files.writeString(folder.resolve("c.txt"), "a\n" + "好".repeat(201));

        assertThatThrownBy(() -> Catalog.read(table).names()).hasMessageContaining("1 \"a\", 2 \"b\"");
        assertThatThrownBy(() -> Catalog.read(empty).names()).hasMessageContaining("holds no names");
        assertThatThrownBy(() -> Catalog.read(prose).names()).hasMessageContainingAll("c.txt", "2", "limit of 200");
    }

    @Test
    void theCrawlsEncodingDoesNotGarbleAUnicodeCatalogue() throws IOException {
        Path unicode = Files.writeString(folder.resolve("a.txt"), "義美豆奶");
        Path legacy = Files.write(folder.resolve("b.txt"), "義美豆奶".getBytes("Big5"));

        assertThat(Catalog.read(unicode, "Big5", Progress.SILENT).names()).containsExactly("義美豆奶");
        assertThat(Catalog.read(legacy, "Big5", Progress.SILENT).names()).containsExactly("義美豆奶");
    }

    @Test
    void reportsANameThatASpreadsheetMadeADate() throws IOException {
        Notes notes = new Notes();

        Catalog.read(
                Files.writeString(folder.resolve("a.txt"), "7-11\n7月11日\n11-Jul\n2027/7/11\nPro-14\n"), null, notes);

        assertThat(notes.all()).hasSize(3).allMatch(note -> note.matches(".*[234]: .* looks like a date.*"));
    }

    @Test
    void reportsADateCellOfAWorkbookAndNoOtherNumber() throws IOException {
        Path file = folder.resolve("a.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "test", "1.0")) {
            Worksheet sheet = book.newWorksheet("names");
            sheet.value(0, 0, "name");
            sheet.value(1, 0, 45484);
            sheet.style(1, 0).format("m月d日").set();
            sheet.value(2, 0, 40900);
        }
        Notes notes = new Notes();

        assertThat(Catalog.read(file, null, notes).names()).containsExactly("2024-07-11", "40900");
        assertThat(notes.all()).anyMatch(note -> note.contains("row 2: \"2024-07-11\" looks like a date"));
    }
}
