package org.bieming.text.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The committed tables are what their generators give. With {@code -Dtables=write}, this writes them. */
class TablesTest {
    private static final Path FOLDER = Path.of("src/main/resources/org/bieming/text");

    @Test
    void areWhatTheirGeneratorsGive() throws IOException {
        FoldingTables folding = new FoldingTables();
        Map<String, String> tables = Map.of(
                "folding.txt", folding.folding(),
                "compatibility.txt", folding.compatibility(),
                "pinyin.txt", PinyinTable.of(folding),
                "english.txt", EnglishTable.generate());
        for (Map.Entry<String, String> table : tables.entrySet()) {
            Path file = FOLDER.resolve(table.getKey());
            if ("write".equals(System.getProperty("tables"))) {
                Files.writeString(file, table.getValue());
            }
            assertThat(Files.readString(file).equals(table.getValue()))
                    .as("%s is what its generator gives; docs/architecture.md says how to write it", file)
                    .isTrue();
        }
    }
}
