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
 * Whole builds beside Python jieba on all threads, then gensim with the paper's settings. The peer is spared some of
 * the work: it gets plain, folded text, and writes only each name's nearest words.
 */
public final class BuildRow implements Benchmark {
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
        return List.of(
                Result.cost("build --method paper", PEER, "s", build(programs, inputs, "paper"), peer, 4),
                Result.cost("build", PEER, "s", build(programs, inputs, "default"), peer, 2));
    }

    private static double build(Programs programs, Inputs inputs, String method) throws Exception {
        return programs.bieming(
                "build",
                inputs.crawl(),
                "--catalog=" + inputs.catalog(),
                "--method=" + method,
                "--threads=" + inputs.threads(),
                "--out=" + inputs.newFolder().resolve("lexicon"));
    }
}
