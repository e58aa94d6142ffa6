package org.bieming.builder.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.bieming.BadInputException;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
    private static final Path SAMPLE = Path.of("../conf/sample");

    @TempDir
    Path sets;

    @Test
    void aScorerFittedOnSomeNamesFindsTheAliasesOfOthers() throws IOException {
        List<String> names = Files.readAllLines(SAMPLE.resolve("catalog.txt"));
        for (int half = 0; half < 2; half++) {
            int parity = half;
            List<String> own = IntStream.range(0, names.size())
                    .filter(i -> i % 2 == parity)
                    .mapToObj(names::get)
                    .toList();
            Path set = Files.createDirectory(sets.resolve("half" + half));
            Files.copy(SAMPLE.resolve("reviews.jsonl"), set.resolve("docs.jsonl"));
            Files.write(set.resolve("catalog.txt"), own);
            Files.write(
                    set.resolve("gold.tsv"),
                    Files.readAllLines(SAMPLE.resolve("gold.tsv")).stream()
                            .filter(row -> row.startsWith("name\t") || own.contains(row.split("\t")[0]))
                            .toList());
        }
        List<LabelledSet> labelled = LabelledSet.find(sets).stream()
                .map(folder -> LabelledSet.read(folder, 2, 1, Progress.SILENT))
                .toList();
        try (Workers workers = new Workers(2)) {
            Training training = Training.on(labelled, workers, Progress.SILENT);
            assertThat(training.model().measures()).isEqualTo(Model.shipped().measures());
            assertThat(training.heldOut()).containsOnlyKeys("half0", "half1");
            assertThat(training.heldOut().values())
                    .allSatisfy(trial -> assertThat(trial.figures().bestF1()).isGreaterThan(0.6));
        }
    }

    @Test
    void aFolderWithoutSetsIsRefused() {
        assertThatThrownBy(() -> LabelledSet.find(sets))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("two or more sets");
    }
}
