package org.bieming.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import org.bieming.builder.work.Progress;
import org.bieming.cli.console.ConsoleProgress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BiemingTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void everyListedCommandHasHelp() {
        assertThat(run("--help")).isZero();
        List<String> commands = Pattern.compile("(?m)^  ([a-z]+) ")
                .matcher(out.toString())
                .results()
                .map(found -> found.group(1))
                .toList();

        assertThat(commands)
                .contains("build", "read", "review", "eval")
                .allMatch(command -> run(command, "--help") == 0);
        assertThat(out.toString()).contains("Usage: bieming build", "--text-field");
    }

    @ParameterizedTest
    @CsvSource({
        "biuld, Did you mean: bieming build",
        "build, --out",
        "build --out unused, nothing to build from",
        "build pom.xml --out unused --spark local, mvn -Pspark",
        "build pom.xml --out hdfs:///lexicon, not a URL",
        "read missing.csv, missing.csv: no such file",
        "read pom.xml --encoding klingon, klingon is unknown",
        "apply src, has no findings.json",
        "eval pom.xml --gold x, is a file"
    })
    void wrongUsageAndBadInputExitWithTwoAndAMessage(String arguments, String message) {
        assertThat(run(arguments.split(" "))).isEqualTo(2);
        assertThat(err.toString()).startsWith("bieming: ").contains(message).doesNotContain("Exception");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void productsPrintsTheTableAndSaysWhatItFound() {
        assertThat(run("products", "../conf/sample/listings.csv")).isZero();

        assertThat(out.toString())
                .startsWith("id\ttitle\tbrand\tmodel\ttype\tname\n")
                .contains("\t惠普|HP\t战66四代\t笔记本电脑\t惠普 战66四代\n");
        assertThat(err.toString()).contains("titles from title", "listings: ");
    }

    @Test
    void barsAreDrawnOnlyOnATerminal() {
        for (boolean terminal : new boolean[] {false, true}) {
            try (Progress.Stage stage = new ConsoleProgress(new PrintWriter(err), terminal).start("Reading", 4)) {
                stage.advance(4);
            }
            assertThat(err.toString().contains("Reading 100%")).isEqualTo(terminal);
        }
    }

    private int run(String... args) {
        return Bieming.run(new PrintWriter(out), new PrintWriter(err), args);
    }
}
