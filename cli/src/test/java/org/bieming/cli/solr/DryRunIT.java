package org.bieming.cli.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bieming.cli.solr.Lexicons.hitsOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A week's change, looked at and then deployed, on a real Solr. */
class DryRunIT {
    private static LocalSolr solr;

    @TempDir
    Path work;

    @BeforeAll
    static void start() throws IOException {
        solr = new LocalSolr(0);
        List<String> texts = List.of("麦当劳不错", "去金拱门吃饭", "金拱门就是老麦", "老麦的薯条", "老麦\u001b真好", "开封菜", "可乐饼", "可乐", "杯面");
        solr.api()
                .postJson(
                        "reviews/update",
                        Map.of("commit", "true"),
                        texts.stream()
                                .map(text -> Map.of("id", "r," + texts.indexOf(text), "text", text))
                                .toList());
    }

    @AfterAll
    static void stop() {
        solr.close();
    }

    @Test
    void showsWhatADeployThenDoesAndChangesNothingItself() throws IOException {
        Path folder = work.resolve("lexicon");
        Path rules = Files.writeString(work.resolve("rules.txt"), "麦当劳,金拱门\n肯德基,开封菜\n可口可乐,可乐\n泡面 => 杯面\n");
        Command.run("build", "--synonyms", rules, "--out", folder);
        assertThat(deploy(folder, "--dry-run").out()).contains("泡面: 0 now, 1 after", "4 names", "Still live: none.");
        deploy(folder);
        Files.writeString(
                folder.resolve("decisions.tsv"),
                "name,alias,decision\n麦当劳,金拱门,reject\n麦当劳,老麦,accept\n可口可乐,可乐饼,rival\n");
        byte[] written = Files.readAllBytes(folder.resolve("lexicon.bin"));

        Command look = deploy(folder, "--dry-run");

        assertThat(look.exitCode()).isZero();
        assertThat(look.out())
                .contains("麦当劳: 3 now, 4 after (+2, -1)", "- r,1  去[金拱门]吃饭", "+ r,3  [老麦]的薯条")
                .contains("可口可乐: 2 now, 1 after (+0, -1)", "2 names in reviews: 2 gained, 2 lost")
                .doesNotContain("肯德基", "\u001b");
        assertThat(deploy(folder, "--dry-run", "--max-lost=1", "--max-gained=67%")
                        .exitCode())
                .isZero();
        Command limited = deploy(folder, "--dry-run", "--max-lost=40%");
        assertThat(limited.exitCode()).isEqualTo(1);
        assertThat(limited.err()).contains("--max-lost 40%: 可口可乐.");
        assertThat(deploy(folder, "--dry-run", "--max-gained=1").exitCode()).isEqualTo(1);
        assertThat(folder.resolve("lexicon.bin")).hasBinaryContent(written);
        assertThat(hits()).containsExactlyInAnyOrder("r,0", "r,1", "r,2");

        assertThat(deploy(folder).err()).contains("Applying the decisions", "麦当劳 = 金拱门");

        assertThat(deploy("--rollback", "--dry-run").out()).contains("麦当劳: 4 now, 3 after (+1, -2)");
        assertThat(deploy(folder, "--dry-run").out()).contains("0 names").hasLineCount(1);
        assertThat(hits()).containsExactlyInAnyOrder("r,0", "r,2", "r,3", "r,4");
    }

    @Test
    void aLimitNeedsADryRunAndANumber() throws IOException {
        assertThat(deploy(work, "--max-lost=1").err()).contains("--dry-run");
        assertThat(deploy(work, "--dry-run", "--max-lost=few").err()).contains("\"few\" is neither");
    }

    private static Set<String> hits() throws IOException {
        return hitsOf(solr.select(Map.of("q", "麦当劳")));
    }

    private static Command deploy(Object... arguments) throws IOException {
        return Command.run(Stream.concat(
                        Stream.of("deploy", "--solr", solr.url(), "--collection", "reviews"), Stream.of(arguments))
                .toArray());
    }
}
