package org.bieming.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes that are killed, run out of disk or race. The folder always holds all the files of one build. */
class InterruptedBuildTest {
    private static final List<String> EDITIONS = List.of("red", "blue");

    @TempDir
    Path work;

    /** Builds the editions in turn for ever, so that any moment is a moment of some build. */
    static final class Rebuilding {
        public static void main(String[] args) {
            for (int round = 0; true; round++) {
                if (build(Path.of("."), EDITIONS.get(round % 2)) != 0) {
                    System.exit(1);
                }
                System.out.println("built");
            }
        }
    }

    @BeforeEach
    void buildOnce() throws IOException {
        for (String edition : EDITIONS) {
            Files.write(
                    work.resolve(edition + ".txt"),
                    IntStream.range(0, 200)
                            .mapToObj(i -> "name" + i + "," + edition + i)
                            .toList());
        }
        assertThat(build(work, "red")).isZero();
    }

    @Test
    void buildsThatRaceAndAreKilledLeaveOneWholeLexicon() throws Exception {
        Random random = new Random(1);
        for (int round = 0; round < 3; round++) {
            List<Child> racers = List.of(Child.start(work, Rebuilding.class), Child.start(work, Rebuilding.class));
            try {
                for (Child racer : racers) {
                    while (!racer.output().contains("built")) {
                        assertThat(racer.process().isAlive()).as(racer.output()).isTrue();
                        Thread.sleep(20);
                    }
                }
                Thread.sleep(random.nextInt(300));
                assertThat(racers).allMatch(racer -> racer.process().isAlive());
            } finally {
                racers.forEach(racer -> racer.process().destroyForcibly());
            }
            for (Child racer : racers) {
                assertThat(racer.exitCode()).isEqualTo(137);
            }
            assertThat(edition()).isIn(EDITIONS);
        }
        assertThat(build(work, "blue")).isZero();
        assertThat(edition()).isEqualTo("blue");
        assertThat(work.resolve("out/built/draft")).doesNotExist();
        assertThat(work.resolve("out/built/edited")).doesNotExist();
    }

    @Test
    void aFullDiskLeavesThePreviousLexicon() throws Exception {
        Child starved = Child.start(work, "4", Bieming.class, "build", "--synonyms", "blue.txt", "--out", "out");

        assertThat(starved.exitCode()).isEqualTo(1);
        assertThat(starved.output())
                .startsWith("bieming: cannot write to out")
                .contains("as they were")
                .hasLineCount(1);
        assertThat(edition()).isEqualTo("red");
        assertThat(build(work, "blue")).isZero();
        assertThat(edition()).isEqualTo("blue");
    }

    private static int build(Path work, String edition) {
        return Bieming.run(
                new PrintWriter(Writer.nullWriter()),
                new PrintWriter(System.err),
                "build",
                "--synonyms",
                work.resolve(edition + ".txt").toString(),
                "--out",
                work.resolve("out").toString());
    }

    /** The edition that every file agrees on. */
    private String edition() throws IOException {
        Lexicon lexicon = LexiconFile.read(new LexiconFolder(work.resolve("out")).lexiconFile());
        String edition = lexicon.find("red199") != null ? "red" : "blue";
        assertThat(lexicon.find(edition + "199")).isNotNull();
        for (String file : List.of("candidates.tsv", "synonyms.txt", "rules.txt")) {
            assertThat(Files.readString(work.resolve("out").resolve(file)))
                    .contains(edition + "199")
                    .doesNotContain(edition.equals("red") ? "blue1" : "red1");
        }
        return edition;
    }
}
