package org.bieming.builder.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bieming.BadInputException;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.builder.work.Notes;
import org.bieming.builder.work.Workers;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecisionsTest {
    private static final Verdict SEVEN = new Verdict("7-ELEVEN", "小七", Decision.ACCEPT);
    private static final Verdict PEPSI = new Verdict("可口可樂", "百事", Decision.RIVAL);

    @TempDir
    Path folder;

    private Path file;
    private Decisions decisions;

    @BeforeEach
    void open() {
        decisions = new LexiconFolder(folder).decisions();
        file = decisions.file();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "x-UTF-16LE-BOM"})
    void readsWhatASpreadsheetSaves(String encoding) throws IOException {
        Files.write(
                file,
                "My verdicts;;\r\n;;\r\nDecision;Name ;ALIAS\r\n\"Accepted\";7-ELEVEN; 小七\r\n;全家;全全\r\nＲＩＶＡＬ;可口可樂;百事\r\n"
                        .getBytes(encoding));

        assertThat(decisions.read()).containsExactly(SEVEN, PEPSI);
    }

    @Test
    void aWrongWordIsRefusedWithItsLine() throws IOException {
        Files.writeString(file, "name\talias\tdecision\n全家\t全全\tmaybe\n");

        assertThatThrownBy(decisions::read)
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("line 2", "maybe", "accept, reject, rival");
    }

    @Test
    void anUpdateKeepsTheUsersOtherRowsAndColumns() throws IOException {
        Files.writeString(file, "name,alias,decision,note\n7-eleven,小七,reject,ask Mei\n全家,全全,,later\n可口可乐,百事,rival,\n");
        Map<PairKey, Verdict> changes = new HashMap<>(Map.of(PairKey.of(SEVEN), SEVEN));
        changes.put(PairKey.of(PEPSI), null);

        decisions.update(changes);

        assertThat(file).hasContent("name\talias\tdecision\tnote\n7-ELEVEN\t小七\taccept\task Mei\n全家\t全全\t\tlater\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=cmd()", "+1", "-196度", "@cosme", "'=a", "'tis", "\"a\" b"})
    void aCellIsNoFormulaAndReadsBackUnchanged(String alias) throws IOException {
        Verdict verdict = new Verdict("名", alias, Decision.ACCEPT);

        decisions.update(Map.of(PairKey.of(verdict), verdict));
        decisions.update(Map.of(PairKey.of(SEVEN), SEVEN));

        assertThat(Files.readString(file)).doesNotContainPattern("\t\"?[=+@-]");
        assertThat(decisions.read()).containsExactly(verdict, SEVEN);
    }

    @Test
    void updatesAtTheSameTimeAreAllKept() {
        List<Verdict> verdicts = IntStream.range(0, 24)
                .mapToObj(i -> new Verdict("名", "別名" + i, Decision.ACCEPT))
                .toList();

        Workers.forEach(
                4, verdicts.size(), i -> decisions.update(Map.of(PairKey.of(verdicts.get(i)), verdicts.get(i))));

        assertThat(decisions.read()).containsExactlyInAnyOrderElementsOf(verdicts);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '/',
            value = {
                "<<<<<<< HEAD~name^alias^decision~全家^全全^accept / line 1 / conflict mark",
                "name^alias^decision~全家^全全^accept~=======~全家^全全^reject / line 3 / conflict mark",
                "name^alias^decision~全家^全全^accept~全家^reject / line 3 / has 2 of 3 cells",
                "name^alias^decision~全家 全全 reject / line 2 / has 1 of 3 cells",
                "name^alias^decision~全家^全全^^reject / line 2 / has 4 of 3 cells",
                "7-11^小七^reject~name^alias^decision~全家^全全^accept / line 1 / above the header"
            })
    void aRowThatWouldGoUnnoticedIsRefusedWithItsLine(String text, String line, String cause) throws IOException {
        Files.writeString(file, text.replace('^', '\t').replace('~', '\n'));

        assertThatThrownBy(decisions::read)
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(line, cause);
    }

    @Test
    void commentsAndMissingNotesAreNoFaultAndADateIsReported() throws IOException {
        Files.writeString(file, "name\talias\tdecision\tnote\n# shops\n7-ELEVEN\t11-Jul\taccept\n");
        Notes notes = new Notes();

        assertThat(decisions.read(notes)).hasSize(1);
        assertThat(notes.all()).singleElement().asString().contains("line 3", "11-Jul", "looks like a date");
    }
}
