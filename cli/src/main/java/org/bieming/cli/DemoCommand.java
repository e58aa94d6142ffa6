package org.bieming.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.work.Progress;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.cli.console.CrawlOptions;
import org.bieming.cli.solr.Distribution;
import org.bieming.cli.solr.LocalSolr;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "demo", description = "Mine a sample shop, and search it in a local Solr without and with the lexicon.")
@SuppressWarnings("NullAway.Init")
final class DemoCommand implements Callable<Integer> {
    private static final List<String> QUERIES = List.of("惠普 战66四代", "dell g15", "Mate 60", "华为", "苹果", "百事可乐");
    private static final Pattern MARKED = Pattern.compile("\\[([^]]+)]");
    private static final String OWN_WORDS = "text title";
    private static final String WITH_PRODUCT = OWN_WORDS + " product_name";
    private static final int EXAMPLES = 2;
    private static final int CONTEXT = 14;

    @Spec
    CommandSpec spec;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the lexicon goes. Default: target/demo in a checkout, otherwise a temporary folder.")
    @Nullable
    Path chosenFolder;

    @Override
    public Integer call() throws IOException {
        Distribution distribution = Distribution.current();
        Path reviews = distribution.sample().resolve("reviews.jsonl");
        Path folder = folder(distribution);
        Progress progress = ConsoleProgress.of(spec);
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        try (LocalSolr solr = new LocalSolr(0)) {
            progress.note("Reading the synthetic shop's listings and mining its reviews while Solr starts");
            String catalog = distribution.sample().resolve("listings.csv").toString();
            int built = Bieming.run(err, err, "build", reviews.toString(), "--catalog", catalog, "--out=" + folder);
            if (built != ExitCode.OK) {
                return built;
            }
            long count = solr.index(
                    new CrawlOptions().open(List.of(reviews), Progress.SILENT),
                    new ProductIndex(BuiltLexicon.products(folder)),
                    Progress.SILENT);
            out.printf(Locale.ROOT, "%nSearching %,d synthetic reviews in Solr, indexed once.%n", count);
            out.println("The lexicon adds each product's aliases, and the reviews that hang on its listings.");
            Map<String, Map<String, String>> without = new LinkedHashMap<>();
            for (String query : QUERIES) {
                without.put(query, search(solr, query, OWN_WORDS, count));
            }
            solr.deploy(BuiltLexicon.checked(folder));
            for (var before : without.entrySet()) {
                compare(before.getKey(), before.getValue(), search(solr, before.getKey(), WITH_PRODUCT, count), out);
            }
        }
        out.println();
        out.println("Doubtful aliases are not searched until you accept them. To see them with their evidence:");
        out.println("  " + Shell.quote(distribution.home().resolve("bieming")) + " review " + Shell.quote(folder) + " "
                + Shell.quote(reviews));
        return ExitCode.OK;
    }

    private Path folder(Distribution distribution) throws IOException {
        if (chosenFolder != null) {
            return chosenFolder;
        }
        return distribution.isCheckout()
                ? distribution.home().resolve("target/demo")
                : Files.createTempDirectory("bieming-demo");
    }

    /** Every hit by its id, best first, with what matched in its words in square brackets. */
    private static Map<String, String> search(LocalSolr solr, String query, String fields, long rows)
            throws IOException {
        JsonNode answer = solr.select(Map.of(
                "q", query,
                "qf", fields,
                "rows", String.valueOf(rows),
                "fl", "id,text",
                "hl", "true",
                "hl.fl", "title,text",
                "hl.fragsize", "0",
                "hl.tag.pre", "[",
                "hl.tag.post", "]"));
        Map<String, String> hits = new LinkedHashMap<>();
        for (JsonNode hit : answer.at("/response/docs")) {
            String id = hit.path("id").asText();
            JsonNode marked = answer.path("highlighting").path(id);
            String field = marked.at("/text/0").asText(marked.at("/title/0").asText());
            hits.put(
                    id,
                    field.isEmpty()
                            ? hit.path("text").asText()
                            : field.replace("][", "").replace("] [", " "));
        }
        return hits;
    }

    private static void compare(String query, Map<String, String> without, Map<String, String> with, PrintWriter out) {
        List<String> gained = with.entrySet().stream()
                .filter(hit -> !without.containsKey(hit.getKey()))
                .map(Map.Entry::getValue)
                .toList();
        Map<String, String> exampleOfSpelling = new LinkedHashMap<>();
        for (String hit : gained) {
            MARKED.matcher(hit).results().limit(1).forEach(mark -> exampleOfSpelling.putIfAbsent(mark.group(1), hit));
        }
        out.printf(Locale.ROOT, "%n%s%n  without the lexicon: %d hits%n", query, without.size());
        without.values().stream().limit(1).forEach(hit -> out.println("      " + excerpt(hit)));
        out.printf(
                Locale.ROOT,
                "  with the lexicon:    %d hits%s%n",
                with.size(),
                exampleOfSpelling.isEmpty()
                        ? ""
                        : exampleOfSpelling.keySet().stream().collect(Collectors.joining(", ", ", also as ", "")));
        exampleOfSpelling.values().stream().limit(EXAMPLES).forEach(hit -> out.println("    + " + excerpt(hit)));
        List<String> unnamed =
                gained.stream().filter(hit -> !MARKED.matcher(hit).find()).toList();
        if (!unnamed.isEmpty()) {
            out.println("    + " + excerpt(unnamed.get(0)) + " (one of " + unnamed.size()
                    + " found by their listing alone)");
        }
    }

    private static String excerpt(String hit) {
        int[] text = hit.codePoints().toArray();
        int from = Math.max(0, hit.codePointCount(0, Math.max(0, hit.indexOf('['))) - CONTEXT / 2);
        int to = Math.min(text.length, hit.codePointCount(0, hit.indexOf(']') + 1) + CONTEXT);
        return (from > 0 ? "…" : "") + new String(text, from, to - from) + (to < text.length ? "…" : "");
    }
}
