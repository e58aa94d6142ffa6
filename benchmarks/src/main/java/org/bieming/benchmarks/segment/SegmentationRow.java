package org.bieming.benchmarks.segment;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.bieming.benchmarks.harness.Benchmark;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Meters;
import org.bieming.benchmarks.harness.Programs;
import org.bieming.benchmarks.harness.Result;
import org.bieming.builder.input.crawl.Document;

/**
 * Speed on the first lines of the crawl, on one thread, from a string to a list of strings; heap and start-up in fresh
 * JVMs. jieba-rs is timed inside its own process.
 */
public final class SegmentationRow implements Benchmark {
    private static final String PEER = "jieba-analysis 1.0.2";
    private static final int CHARACTERS = 3_000_000;
    private static final int ROUNDS = 5;

    private record ColdStart(double seconds, double megabytes) {}

    @Override
    public List<Result> run(Inputs inputs) throws Exception {
        List<String> lines = new ArrayList<>();
        long characters = 0;
        for (Document document : inputs.documents()) {
            if (characters < CHARACTERS) {
                document.text().lines().forEach(lines::add);
                characters += document.text().lines().mapToLong(String::length).sum();
            }
        }
        double inRust = secondsInRust(inputs, lines);
        double[] seconds =
                Meters.bestSeconds(ROUNDS, cut(TimedSegmenter.BIEMING, lines), cut(TimedSegmenter.PEER, lines));
        double millions = characters / 1e6;
        ColdStart ours = bestColdStart(TimedSegmenter.BIEMING);
        ColdStart theirs = bestColdStart(TimedSegmenter.PEER);
        return List.of(
                Result.rate("segmentation", "jieba-rs", "M chars/s", millions / seconds[0], millions / inRust),
                Result.rate("segmentation", PEER, "M chars/s", millions / seconds[0], millions / seconds[1]),
                Result.cost("segmenter's heap", PEER, "MB", ours.megabytes(), theirs.megabytes()),
                Result.cost("segmenter's start-up", PEER, "s", ours.seconds(), theirs.seconds()));
    }

    private static double secondsInRust(Inputs inputs, List<String> lines) throws Exception {
        Programs programs = new Programs(inputs);
        Path file = Files.write(inputs.newFolder().resolve("lines"), lines);
        programs.node("jieba_peer.cjs", inputs.jiebaRs(), file, ROUNDS);
        return Double.parseDouble(Files.readString(programs.output()));
    }

    private static Meters.Work cut(TimedSegmenter contender, List<String> lines) {
        Function<String, List<?>> segmenter = contender.load();
        return () -> {
            if (lines.stream().map(segmenter).mapToLong(List::size).sum() == 0) {
                throw new IllegalStateException(contender + " found no words");
            }
        };
    }

    private static ColdStart bestColdStart(TimedSegmenter contender) throws IOException {
        List<ColdStart> starts = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            Process jvm = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:+UseParallelGC",
                            "-Xms1g",
                            "-cp",
                            System.getProperty("java.class.path"),
                            TimedSegmenter.class.getName(),
                            contender.name())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String[] printed = new String(jvm.getInputStream().readAllBytes(), UTF_8).split("\\s+");
            starts.add(new ColdStart(
                    Double.parseDouble(printed[printed.length - 2]), Double.parseDouble(printed[printed.length - 1])));
        }
        return starts.stream()
                .min(Comparator.comparingDouble(ColdStart::seconds))
                .orElseThrow();
    }
}
