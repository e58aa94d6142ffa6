package org.bieming.benchmarks;

import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.lucene.util.IOUtils;
import org.bieming.BadInputException;
import org.bieming.benchmarks.commands.CommandsRow;
import org.bieming.benchmarks.harness.Benchmark;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Line;
import org.bieming.benchmarks.search.IndexingRow;
import org.bieming.benchmarks.search.LoadingRow;
import org.bieming.benchmarks.search.NameSearchRow;
import org.bieming.benchmarks.search.NeighboursRow;
import org.bieming.benchmarks.search.RealQueriesRow;
import org.bieming.benchmarks.search.RecallRow;
import org.bieming.benchmarks.segment.SegmentationRow;
import org.bieming.benchmarks.vectors.PaperBuildRow;
import org.bieming.benchmarks.vectors.Word2VecRow;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs rows and prints their results as Markdown tables. */
@Command(
        name = "benchmarks/run",
        description = "Times Bieming beside its peers. A ratio above 1 is in Bieming's favour.")
public final class Benchmarks implements Callable<Integer> {
    @Parameters(
            paramLabel = "ROW",
            completionCandidates = Names.class,
            description = "Any of: ${COMPLETION-CANDIDATES}. Default: all whose input is given.")
    private List<String> chosen = new ArrayList<>();

    @Mixin
    private Inputs inputs = new Inputs();

    @Option(names = "--help", usageHelp = true, description = "Show this.")
    boolean help;

    private static Map<String, Benchmark> rows() {
        Map<String, Benchmark> rows = new LinkedHashMap<>();
        rows.put("segmentation", new SegmentationRow());
        rows.put("names", new NameSearchRow());
        rows.put("queries", RealQueriesRow.CHINESE);
        rows.put("english", RealQueriesRow.ENGLISH);
        rows.put("indexing", new IndexingRow());
        rows.put("neighbours", new NeighboursRow());
        rows.put("loading", new LoadingRow());
        rows.put("recall", new RecallRow());
        rows.put("skipgram", Word2VecRow.SKIPGRAM);
        rows.put("cbow", Word2VecRow.CBOW);
        rows.put("paper", new PaperBuildRow());
        rows.put("commands", new CommandsRow());
        return rows;
    }

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return rows().keySet().iterator();
        }
    }

    public static void main(String[] args) {
        System.exit(new CommandLine(new Benchmarks()).execute(args));
    }

    @Override
    public Integer call() throws Exception {
        Map<String, Benchmark> rows = rows();
        for (String name : chosen) {
            if (!rows.containsKey(name)) {
                System.err.println("There is no row \"" + name + "\". The rows are " + rows.keySet() + ".");
                return 2;
            }
        }
        // Some peers chat on standard output, which is for the table.
        PrintStream table = System.out;
        System.setOut(System.err);
        String header = "";
        int status = 0;
        try {
            for (String name : chosen.isEmpty() ? List.copyOf(rows.keySet()) : chosen) {
                try {
                    for (Line line : Objects.requireNonNull(rows.get(name)).run(inputs)) {
                        if (!line.header().equals(header)) {
                            header = line.header();
                            table.println("\n" + header);
                        }
                        table.println("| " + String.join(" | ", line.cells()) + " |");
                    }
                } catch (BadInputException e) {
                    System.err.println("Skipped " + name + ": " + e.getMessage());
                    status = chosen.isEmpty() && e instanceof Inputs.Missing ? status : 2;
                }
            }
        } finally {
            IOUtils.rm(inputs.scratch().toArray(Path[]::new));
        }
        return status;
    }
}
