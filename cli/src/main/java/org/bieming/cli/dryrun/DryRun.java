package org.bieming.cli.dryrun;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.bieming.BadInputException;
import org.bieming.builder.input.crawl.ReadCounts;
import org.bieming.builder.work.Progress;
import org.bieming.cli.solr.SearchHandler;
import org.bieming.cli.solr.SolrApi;
import org.bieming.lexicon.LexiconFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The options of a dry run, and the run. The lexicon is stored on the replicas beside the live one, and never made live. */
public final class DryRun {
    @Option(
            names = "--dry-run",
            required = true,
            description = "Show how each name's hits would change, and make nothing live.")
    boolean asked;

    @Option(
            names = "--max-lost",
            paramLabel = "N[%]",
            converter = Limits.class,
            description = "Fail if any name would lose more hits.")
    @Nullable
    HitLimit maxLost;

    @Option(
            names = "--max-gained",
            paramLabel = "N[%]",
            converter = Limits.class,
            description = "Fail if any name would gain more hits.")
    @Nullable
    HitLimit maxGained;

    @Option(names = "--handler", paramLabel = "NAME", description = "The search handler to ask. Default: select.")
    String handlerName = "select";

    @Option(names = "--param", paramLabel = "KEY=VALUE", description = "A parameter of your searches, such as qf=text.")
    Map<String, String> parameters = new LinkedHashMap<>();

    static final class Limits implements ITypeConverter<HitLimit> {
        @Override
        public HitLimit convert(String text) {
            return new HitLimit(text);
        }
    }

    /**
     * Prints the changes and returns the exit code.
     *
     * @param lexicon a lexicon file, or null for the lexicon that a rollback returns to
     */
    public int run(SolrApi solr, String collection, @Nullable Path lexicon, PrintWriter out, Progress progress)
            throws IOException {
        JsonNode status = solr.status(collection);
        String live = status.path("version").asText();
        String next = lexicon != null
                ? solr.stage(collection, lexicon)
                : status.at("/earlier/0").asText();
        if (next.isEmpty()) {
            throw new BadInputException(collection + " has no earlier lexicon to return to.");
        }
        SearchHandler handler = SearchHandler.of(solr, collection, handlerName.replaceFirst("^/", ""));
        VersionSearch now = new VersionSearch(handler, parameters, live);
        VersionSearch after = new VersionSearch(handler, parameters, next);
        after.check();
        List<String> names = ChangedNames.between(
                solr.download(collection, live),
                lexicon != null ? LexiconFile.read(lexicon) : solr.download(collection, next));
        List<NameChange> changes = new ArrayList<>();
        try (Progress.Stage stage = progress.start("Searching", names.size())) {
            for (String name : names) {
                changes.add(NameChange.of(name, now, after));
                stage.advance(1);
            }
        }
        changes.removeIf(change -> change.gained() + change.lost() == 0);
        changes.sort(Comparator.comparingInt(NameChange::lost)
                .thenComparingInt(NameChange::gained)
                .reversed());
        changes.forEach(change -> change.print(out));
        out.printf(
                Locale.ROOT,
                "Lexicon %s would change the hits of %s in %s: %,d gained, %,d lost. Still live: %s.%n",
                next,
                ReadCounts.count(changes.size(), "name"),
                collection,
                changes.stream().mapToLong(NameChange::gained).sum(),
                changes.stream().mapToLong(NameChange::lost).sum(),
                live);
        boolean lossesFit = fit(changes, NameChange::lost, maxLost, "--max-lost", progress);
        boolean gainsFit = fit(changes, NameChange::gained, maxGained, "--max-gained", progress);
        return lossesFit && gainsFit ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private static boolean fit(
            List<NameChange> changes,
            ToIntFunction<NameChange> hits,
            @Nullable HitLimit limit,
            String option,
            Progress progress) {
        if (limit == null) {
            return true;
        }
        List<String> past = changes.stream()
                .filter(change -> limit.isPassedBy(hits.applyAsInt(change), change.now()))
                .map(NameChange::name)
                .toList();
        if (!past.isEmpty()) {
            progress.note("bieming: past " + option + " " + limit.text() + ": " + String.join(", ", past) + ".");
        }
        return past.isEmpty();
    }
}
