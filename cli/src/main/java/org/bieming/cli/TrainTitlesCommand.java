package org.bieming.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.bieming.builder.folder.SafeFiles;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.title.TaggerFile;
import org.bieming.builder.train.title.LabelledTitles;
import org.bieming.builder.train.title.TaggerTraining;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "train-titles",
        description = "Fit the title tagger to labelled catalogues, and print each one's figures when held out.")
@SuppressWarnings("NullAway.Init")
final class TrainTitlesCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "TABLE",
            arity = "2..*",
            description = "With the columns id, title and brand, and any of model, code and type.")
    List<Path> tables;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description = "Gets " + TaggerFile.NAME + ", and each table as a tagger fitted without it reads it.")
    Path out;

    @Override
    public Integer call() throws IOException {
        List<LabelledTitles> sets = tables.stream().map(LabelledTitles::read).toList();
        Files.createDirectories(out);
        TaggerTraining training = new TaggerTraining(sets);
        SafeFiles.write(out.resolve(TaggerFile.NAME), file -> TaggerFile.write(training.onAll(), file));
        for (LabelledTitles set : sets) {
            Catalog read = set.readBy(training.without(set));
            SafeFiles.write(
                    out.resolve("held-out-" + set.name() + ".tsv"),
                    file -> read.write(new OutputStreamWriter(file, UTF_8)));
            spec.commandLine()
                    .getOut()
                    .println(set.name() + "\t" + set.figuresOf(read).toJson());
        }
        return 0;
    }
}
