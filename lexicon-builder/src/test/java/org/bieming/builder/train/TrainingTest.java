package org.bieming.builder.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.bieming.BadInputException;
import org.bieming.builder.input.crawl.Spool;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.guard.UseSignal;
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
            writeMentions(set);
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

            SenseTraining senses = SenseTraining.on(LabelledSet.find(sets), labelled, training, Progress.SILENT)
                    .orElseThrow();
            assertThat(senses.heldOut()).containsOnlyKeys("half0", "half1");
            assertThat(senses.model().use().get(UseSignal.SLOT)).isPositive();
            assertThat(senses.model().share().values()).allMatch(Double::isFinite);
        }
    }

    /** Every use of an alias means its name, so what is learned comes from the mixtures that training makes. */
    private static void writeMentions(Path set) throws IOException {
        List<Tsv.Entry> aliases = Tsv.read(set.resolve("gold.tsv"), null, "name", "term", "label").stream()
                .filter(row -> row.get("label").equals("alias"))
                .toList();
        List<String> rows = new ArrayList<>(List.of("name\tterm\tid\tmeans"));
        try (Spool documents = LabelledSet.documents(set, 1, Progress.SILENT)) {
            documents.forEach(document -> aliases.stream()
                    .filter(alias -> document.text().contains(alias.get("term")))
                    .forEach(alias ->
                            rows.add(String.join("\t", alias.get("name"), alias.get("term"), document.id(), "1"))));
        }
        Files.write(set.resolve("mentions.tsv"), rows);
    }

    @Test
    void aFolderWithoutSetsIsRefused() {
        assertThatThrownBy(() -> LabelledSet.find(sets))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("two or more sets");
    }
}
