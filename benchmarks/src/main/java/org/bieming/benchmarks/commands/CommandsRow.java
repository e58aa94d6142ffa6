package org.bieming.benchmarks.commands;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.bieming.benchmarks.harness.Benchmark;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Line;

/** Takes a {@link CommandSequence} of the demo's sample, and one of the crawl. There are no peers. */
public final class CommandsRow implements Benchmark {
    private record Timing(String work, double tiny, double large) implements Line {
        @Override
        public String header() {
            return "| Command or request | Sample, s | Crawl, s |\n|---|--:|--:|";
        }

        @Override
        public List<String> cells() {
            return List.of(work, Line.shown(tiny), Line.shown(large));
        }
    }

    @Override
    public List<? extends Line> run(Inputs inputs) throws Exception {
        Path crawl = inputs.crawl();
        Path listings = inputs.listings();
        Map<String, Double> tiny = new CommandSequence(
                        inputs, CommandSequence.sample("reviews.jsonl"), CommandSequence.sample("listings.csv"))
                .take();
        Map<String, Double> large = new CommandSequence(inputs, crawl, listings).take();
        return tiny.entrySet().stream()
                .map(step -> new Timing(step.getKey(), step.getValue(), large.getOrDefault(step.getKey(), Double.NaN)))
                .toList();
    }
}
