package org.bieming.builder.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bieming.builder.folder.Folders.build;
import static org.bieming.builder.folder.Folders.live;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.bieming.BadInputException;
import org.bieming.builder.folder.SafeFiles.Content;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FolderFilesTest {
    @TempDir
    Path out;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "candidates.tsv",
                "changes.tsv",
                "rules.txt",
                "findings.json",
                "vectors.bin",
                "lexicon.bin",
                "built/draft/a"
            })
    void aFileOfTheUsersIsNeverReplaced(String name) throws IOException {
        Files.createDirectories(out.resolve(name).getParent());
        Path own = Files.writeString(out.resolve(name), "mine,all mine\n");
        Map<Path, FileStamp> before = Folders.stamps(out);

        assertThatThrownBy(new LexiconFolder(out)::checkOwnership)
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("did not write " + out.resolve(name.split("/")[0]));
        assertThat(Folders.stamps(out)).isEqualTo(before);
        assertThatThrownBy(() -> build(out, "老麥")).isInstanceOf(BadInputException.class);
        assertThat(own).hasContent("mine,all mine\n");
    }

    @Test
    void anEditedFileIsKeptThroughAnyNumberOfBuilds() throws IOException {
        build(out, "老麥");
        String noted = Files.readString(out.resolve("candidates.tsv")).replace("example", "my notes");
        Files.writeString(out.resolve("candidates.tsv"), noted);

        List.of("M記", "金拱門", "麥記").forEach(alias -> build(out, alias));

        assertThat(SafeFiles.list(out.resolve("built/edited"))).hasSize(1);
        assertThat(SafeFiles.list(out.resolve("built/edited")).get(0))
                .content(UTF_8)
                .isEqualTo(noted);
    }

    @Test
    void anApplyThatChangesNothingTouchesNothingEvenAfterGitHasChangedTheLineEnds() throws IOException {
        build(out, "老麥");
        for (BuiltFile file : BuiltFile.values()) {
            if (file.isText() && Files.exists(file.in(out))) {
                Files.writeString(file.in(out), Files.readString(file.in(out)).replace("\n", "\r\n"));
            }
        }
        Map<Path, FileStamp> before = Folders.stamps(out);

        assertThat(new LexiconFolder(out).apply(Progress.SILENT).changes()).isEmpty();

        assertThat(Folders.stamps(out)).isEqualTo(before);
    }

    @Test
    void theOrderOfTheFindingsLeavesNoMarkOnTheTables() throws IOException {
        build(out, "老麥", "M記");
        List<FileStamp> before = tables();

        build(out, "M記", "老麥");

        assertThat(tables()).isEqualTo(before);
        assertThat(Files.readAllLines(out.resolve("findings.json")))
                .filteredOn(line -> line.contains("\"alias\""))
                .hasSize(2);
    }

    private List<FileStamp> tables() {
        return List.of(FileStamp.of(out.resolve("candidates.tsv")), FileStamp.of(out.resolve("synonyms.txt")));
    }

    @Test
    void restoreExchangesTheLastTwoBuildsUnderTodaysDecisions() throws IOException {
        LexiconFolder folder = new LexiconFolder(out);
        String good = build(out, "老麥", "薯條").lexicon().version();
        assertThatThrownBy(() -> folder.restore(Progress.SILENT)).hasMessageContaining("no earlier build");
        build(out, "漢堡");
        build(out, "漢堡");

        assertThat(folder.restore(Progress.SILENT).lexicon().version()).isEqualTo(good);
        Files.writeString(out.resolve("decisions.tsv"), "name\talias\tdecision\n麥當勞\t薯條\treject\n");
        folder.apply(Progress.SILENT);
        folder.restore(Progress.SILENT);
        assertThat(live(out)).containsExactly("麥當勞=漢堡");
        folder.restore(Progress.SILENT);
        assertThat(live(out)).containsExactly("麥當勞=老麥");
    }

    @Test
    void aWriteThatDiesAfterAnyRenameIsFinishedByTheNextReader(@TempDir Path work) throws IOException {
        build(out, "老麥");
        Path after = Folders.copy(out, work.resolve("after"));
        build(after, "M記");
        List<BuiltFile> files = List.of(BuiltFile.values()).stream()
                .filter(file -> Files.exists(file.in(after)))
                .toList();
        for (int renamed = 0; renamed <= files.size(); renamed++) {
            Path torn = Folders.copy(out, work.resolve("torn" + renamed));
            Map<BuiltFile, Content> contents = new EnumMap<>(BuiltFile.class);
            files.forEach(file -> contents.put(file, Content.of(file.in(after))));
            new Journal(torn).commit(contents, Map.of(), new FolderFiles(after).manifest());
            for (BuiltFile file : files.subList(0, renamed)) {
                SafeFiles.replace(torn.resolve("built/next").resolve(file.fileName()), file.in(torn));
            }

            assertThat(live(torn)).containsExactly("麥當勞=M記");

            files.forEach(file -> assertThat(file.in(torn)).hasSameBinaryContentAs(file.in(after)));
            assertThat(torn.resolve("built/edited")).doesNotExist();
        }
    }

    @Test
    void aCopyWithoutItsRecordsCanBeBuiltInto() throws IOException {
        build(out, "老麥");
        SafeFiles.deleteTree(out.resolve("built"));

        build(out, "M記");

        assertThat(live(out)).containsExactly("麥當勞=M記");
    }

    @Test
    void aNewerFormatIsRefused() throws IOException {
        build(out, "老麥");
        Files.writeString(out.resolve("built/manifest.txt"), "# Bieming lexicon folder, format 3\n");

        assertThatThrownBy(() -> build(out, "M記")).hasMessageContainingAll("format 3", "Upgrade");
    }

    @Test
    void theCacheOutlivesBuilds() {
        Cache cache = new LexiconFolder(out).cache();
        assertThat(cache.find("a.bin")).isEmpty();

        cache.write("a.bin", new byte[] {'a'});
        build(out, "老麥");

        assertThat(cache.find("a.bin").orElseThrow()).hasContent("a");
    }
}
