package org.bieming.builder.train;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.bieming.builder.input.crawl.Spool;
import org.bieming.builder.mine.guard.SenseModel;
import org.bieming.builder.train.eval.MentionKey;
import org.bieming.builder.work.Progress;

/**
 * A model of senses fitted to the sets that have labelled mentions.
 *
 * @param heldOut for each of those by its title, the model that was fitted without it
 */
public record SenseTraining(SenseModel model, Map<String, SenseModel> heldOut) {
    private static final List<String> KEYS = List.of("mentions.tsv", "mentions.tsv.gz");

    /** Empty unless two sets have something to teach. Each set is seen as the scorer that never saw it mines it. */
    public static Optional<SenseTraining> on(
            List<Path> folders, List<LabelledSet> sets, Training scorers, Progress progress) {
        Map<String, SenseExamples> examples = new LinkedHashMap<>();
        try (Progress.Stage stage = progress.start("Measuring mentions", sets.size())) {
            for (int i = 0; i < sets.size(); i++) {
                LabelledSet set = sets.get(i);
                examples(
                                folders.get(i),
                                set,
                                Objects.requireNonNull(scorers.heldOut().get(set.title())))
                        .filter(SenseExamples::teach)
                        .ifPresent(found -> examples.put(set.title(), found));
                stage.advance(1);
            }
        }
        if (examples.size() < 2) {
            return Optional.empty();
        }
        Map<String, SenseModel> heldOut = new LinkedHashMap<>();
        examples.forEach((title, own) -> heldOut.put(
                title,
                SenseExamples.fit(
                        examples.values().stream().filter(set -> set != own).toList())));
        return Optional.of(new SenseTraining(SenseExamples.fit(List.copyOf(examples.values())), heldOut));
    }

    private static Optional<SenseExamples> examples(Path folder, LabelledSet set, Training.Trial trial) {
        return KEYS.stream()
                .map(folder::resolve)
                .filter(Files::exists)
                .findFirst()
                .map(key -> {
                    List<String> ids = new ArrayList<>();
                    try (Spool documents = LabelledSet.documents(folder, 1, Progress.SILENT)) {
                        documents.forEach(document -> ids.add(document.id()));
                    }
                    return new SenseExamples(set.crawl(), trial.candidates(), MentionKey.read(key), ids);
                });
    }
}
