package org.bieming.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.bieming.builder.folder.SafeFiles;
import org.bieming.builder.mine.guard.SenseModel;
import org.bieming.builder.train.LabelledSet;
import org.bieming.builder.train.SenseTraining;
import org.bieming.builder.train.Training;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.cli.console.ThreadsOption;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "train", description = "Fit the scorer to labelled sets, and print each set's figures when held out.")
@SuppressWarnings("NullAway.Init")
final class TrainCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "SETS", description = "A folder of sets: folders with docs.*, catalog.txt and gold.tsv.")
    Path sets;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description =
                    "Gets scorer.json.gz for build --scorer, and without-SET.json.gz for each set. If two sets have a"
                            + " mentions.tsv, also senses.json for build --senses, and senses-without-SET.json.")
    Path out;

    @Mixin
    ThreadsOption threads;

    @Override
    public Integer call() throws IOException {
        List<Path> folders = LabelledSet.find(sets);
        Files.createDirectories(out);
        Progress progress = ConsoleProgress.of(spec);
        List<LabelledSet> labelled = folders.stream()
                .map(folder -> LabelledSet.read(folder, threads.count(), 1, progress))
                .toList();
        Training training;
        try (Workers workers = new Workers(threads.count())) {
            training = Training.on(labelled, workers, progress);
        }
        SafeFiles.write(out.resolve("scorer.json.gz"), training.model()::write);
        PrintWriter printer = spec.commandLine().getOut();
        for (Map.Entry<String, Training.Trial> set : training.heldOut().entrySet()) {
            SafeFiles.write(
                    out.resolve("without-" + set.getKey() + ".json.gz"),
                    set.getValue().model()::write);
            printer.println(set.getKey() + "\t" + set.getValue().figures().toJson());
        }
        SenseTraining senses =
                SenseTraining.on(folders, labelled, training, progress).orElse(null);
        if (senses != null) {
            SafeFiles.write(out.resolve("senses.json"), senses.model()::write);
            for (Map.Entry<String, SenseModel> set : senses.heldOut().entrySet()) {
                SafeFiles.write(out.resolve("senses-without-" + set.getKey() + ".json"), set.getValue()::write);
            }
        }
        return 0;
    }
}
