package org.bieming.benchmarks.vectors;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bieming.benchmarks.harness.Benchmark;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Programs;
import org.bieming.benchmarks.harness.Result;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.text.Folding;

/**
 * The paper's method beside Python jieba on all threads, then gensim with the same settings.
 * The peer is spared some of
 * the work: it gets plain, folded text, and writes only each name's nearest words.
 */
public final class PaperBuildRow implements Benchmark {
    private static final String PEER = "Python jieba, then gensim";

    @Override
    public List<Result> run(Inputs inputs) throws Exception {
        inputs.requirePython();
        Programs programs = new Programs(inputs);
        Path folder = inputs.newFolder();
        Path names = Files.write(
                folder.resolve("names"),
                Catalog.read(inputs.catalog()).names().stream()
                        .map(Folding::fold)
                        .toList());
        Path lines = Files.write(
                folder.resolve("lines"),
                inputs.documents().stream()
                        .map(document -> Folding.fold((document.title() + "\n" + document.text()).strip()))
                        .toList());
        double peer = programs.peer("build", lines, folder.resolve("nearest"), inputs.threads(), names);
        double ours = programs.bieming(
                "build",
                inputs.crawl(),
                "--catalog=" + inputs.catalog(),
                "--method=paper",
                "--threads=" + inputs.threads(),
                "--out=" + folder.resolve("lexicon"));
        return List.of(Result.cost("`build --method paper`", PEER, "s", ours, peer));
    }
}
