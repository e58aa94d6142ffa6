package org.bieming.builder.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bieming.builder.folder.Folders.build;
import static org.bieming.builder.folder.Folders.live;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.LexiconFile;
import org.bieming.lexicon.Link;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The resource is a folder as the first release wrote it, without its links, which each test makes in its own way. */
class LinkedFolderTest {
    private static final Path RELEASED = Path.of("src/test/resources/org/bieming/builder/folder/format-1");
    private static final List<String> SHOWN = List.of(
            "lexicon.bin",
            "candidates.tsv",
            "synonyms.txt",
            "changes.tsv",
            "rules.txt",
            "findings.json",
            "vectors.bin");
    private static final List<String> LIVE = List.of("肯德基=K记", "泡面=杯面", "电视=TV", "手机=移动电话");

    @TempDir
    Path work;

    /** What became of the links. */
    enum Links {
        KEPT,
        FOLLOWED,
        DROPPED,
        MADE_TEXT
    }

    @ParameterizedTest
    @EnumSource
    void isReadAsItIsAndMigratedByTheFirstWrite(Links links) throws IOException {
        Path out = released(links);
        LexiconFolder folder = new LexiconFolder(out);
        Map<Path, FileStamp> before = Folders.stamps(out);
        List<String> rows = rows(folder);

        assertThat(live(out)).containsExactlyInAnyOrderElementsOf(LIVE);
        assertThat(folder.keptRules()).hasSize(2);
        assertThat(folder.appliedVerdicts())
                .hasSize(2)
                .isEqualTo(folder.decisions().read());
        assertAnswers(folder);
        assertThat(Folders.stamps(out)).isEqualTo(before);

        assertThat(folder.apply(Progress.SILENT).changes()).isEmpty();

        assertThat(rows(folder)).hasSize(34).containsExactlyInAnyOrderElementsOf(rows);
        assertAnswers(folder);
        assertThat(out.resolve("vectors.bin"))
                .hasSameBinaryContentAs(RELEASED.resolve("built/generation-2/vectors.bin"));
        assertThat(Folders.stamps(out).keySet())
                .noneMatch(Files::isSymbolicLink)
                .noneMatch(path -> path.toString().matches(".*/(generation-2|current|edited)"));
    }

    @ParameterizedTest
    @EnumSource
    void aBuildKeepsItsRulesAndEditsAndCanBeUndone(Links links) throws IOException {
        Path out = released(links);

        new LexiconFolder(out).checkOwnership();
        build(out, "老麥");

        assertThat(live(out)).containsAll(LIVE).hasSize(LIVE.size() + 1);
        assertThat(new LexiconFolder(out).restore(Progress.SILENT).entries()).hasSize(34);
    }

    @Test
    void aUsersFileThatTheReleaseMovedAwayIsLeftThere() throws IOException {
        Path out = released(Links.KEPT);
        Path own = Files.createDirectory(out.resolve("built/generation-1")).resolve("candidates.tsv");
        Files.writeString(own, "mine");

        build(out, "老麥");
        build(out, "M記");

        assertThat(own).hasContent("mine");
    }

    private static void assertAnswers(LexiconFolder folder) throws IOException {
        assertThat(LexiconFile.read(folder.lexiconFile()).find("K记").links(Link.NAME))
                .extracting(link -> link.entry().spelling())
                .containsExactly("肯德基");
    }

    private static List<String> rows(LexiconFolder folder) {
        return CandidatesFile.read(folder.candidatesFile()).stream()
                .map(row -> row.name() + " " + row.alias() + " " + row.score() + " " + row.status())
                .toList();
    }

    private Path released(Links links) throws IOException {
        Path out = Folders.copy(RELEASED, work.resolve("out"));
        Files.createFile(out.resolve("built/lock"));
        link(out.resolve("built/current"), "generation-2", links);
        for (String file : SHOWN) {
            link(out.resolve(file), "built/current/" + file, links);
        }
        return links == Links.FOLLOWED ? Folders.copy(out, work.resolve("copy")) : out;
    }

    private static void link(Path link, String target, Links links) throws IOException {
        if (links == Links.MADE_TEXT) {
            Files.writeString(link, target);
        } else if (links != Links.DROPPED) {
            Files.createSymbolicLink(link, Path.of(target));
        }
    }
}
