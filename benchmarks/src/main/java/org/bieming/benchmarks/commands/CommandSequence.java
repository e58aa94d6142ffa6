package org.bieming.benchmarks.commands;

import static org.bieming.benchmarks.commands.Server.encoded;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Meters;
import org.bieming.benchmarks.harness.Programs;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.input.table.Tsv;

/** Runs the commands and requests on one crawl. Its catalogue is the first fifty names that {@code names} suggests. */
final class CommandSequence {
    private static final int NAMES = 50;

    private interface Request {
        void send(String name) throws Exception;
    }

    private final Programs programs;
    private final Path crawl;
    private final Path listings;
    private final Path folder;
    private final Path catalog;
    private final Path lexicon;
    private final List<String> names = new ArrayList<>();
    private final Map<String, Double> seconds = new LinkedHashMap<>();

    CommandSequence(Inputs inputs, Path crawl, Path listings) throws Exception {
        programs = new Programs(inputs);
        this.crawl = crawl;
        this.listings = listings;
        folder = inputs.newFolder();
        catalog = folder.resolve("catalog.txt");
        lexicon = folder.resolve("lexicon");
    }

    static Path sample(String file) {
        return Inputs.home().resolve("conf/sample").resolve(file);
    }

    /** The seconds that each step took, in order. */
    Map<String, Double> take() throws Exception {
        run("--help");
        prepareText();
        build();
        explore();
        search();
        review();
        return seconds;
    }

    private void prepareText() throws Exception {
        run("read", crawl);
        run("products", listings);
        Path lines = folder.resolve("lines.txt");
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(lines))) {
            Crawls.of(crawl).forEach(document -> out.println(document.text()));
        }
        seconds.put("`segment`", programs.biemingReading(lines, "segment"));
        Path tokens = Files.move(programs.output(), folder.resolve("tokens.txt"));
        run("vectors train", tokens, "--out", folder.resolve("vectors.txt"));
    }

    private void build() throws Exception {
        run("names", crawl, "--top", NAMES);
        Tsv.read(programs.output(), null, "name").forEach(row -> names.add(row.get("name")));
        Files.write(catalog, names);
        run("build", crawl, "--catalog", catalog, "--out", lexicon);
        run("build --synonyms", lexicon.resolve("synonyms.txt"), "--out", folder.resolve("rules"));
        seconds.put(
                "`build` again into its folder, with another seed",
                programs.bieming("build", crawl, "--catalog", catalog, "--out", lexicon, "--seed=2"));
        run("restore", lexicon);
        run("apply", lexicon);
        run("counts", lexicon, crawl);
        run("eval", lexicon, "--gold", sample("gold.tsv"));
    }

    private void explore() throws Exception {
        run("vectors similar", "--vectors", lexicon, names.get(0));
        run("vectors analogy", "--vectors", lexicon, names.get(0), names.get(1), names.get(2));
        run("vectors direction", "--vectors", lexicon, "--examples", catalog, names.get(0));
        run("vectors map", "--vectors", lexicon, "--terms", catalog, "--out", folder.resolve("map.svg"));
        run("attribute", lexicon, crawl);
    }

    private void search() throws Exception {
        run("install", "--solr-home", Files.createDirectory(folder.resolve("solr")));
        try (Server solr = new Server(programs, "serve", lexicon, crawl, "--port=0")) {
            seconds.put("`serve`, until ready", solr.secondsToReady);
            String select = "/solr/reviews/select?q=";
            ask("a search", name -> solr.get(select + encoded(name)));
            ask("a search with highlighting", name -> solr.get(select + encoded(name) + "&hl=true&hl.fl=text"));
            String facets = names.stream()
                    .map(name -> "&facet.query=" + encoded("{!bieming}" + name))
                    .collect(Collectors.joining());
            ask(
                    "a search with a facet for each name",
                    name -> solr.get(select + encoded(name) + "&facet=true" + facets));
            for (String command : List.of("deploy --dry-run", "deploy")) {
                run(command, folder.resolve("rules"), "--solr", solr.resolve("/solr"), "--collection=reviews");
            }
        }
    }

    private void review() throws Exception {
        try (Server page = new Server(programs, "review", lexicon, crawl, "--port=0")) {
            seconds.put("`review`, until ready", page.secondsToReady);
            seconds.put("the page's first search", Meters.seconds(() -> page.get("/api/search?query=1")));
            ask("the page's search", name -> page.get("/api/search?query=" + encoded(name)));
            ask("the page's queue", name -> page.get("/api/queue?text=" + encoded(name)));
            ask(
                    "the page's map",
                    name -> page.get("/api/map?name=" + encoded(name) + "&alias=" + encoded(names.get(0))));
            seconds.put("the page's first list of products", Meters.seconds(() -> page.get("/api/products")));
            ObjectMapper json = new ObjectMapper();
            ask("a verdict, and the queue after it", name -> {
                Object edit = Map.of("name", name, "alias", name + "仔", "from", choice(""), "to", choice("accept"));
                page.post("/api/verdicts", json.writeValueAsString(Map.of("edits", List.of(edit), "others", "KEEP")));
                page.get("/api/queue");
            });
            seconds.put("the page's Apply", Meters.seconds(() -> page.post("/api/apply", page.get("/api/counted"))));
        }
    }

    private static Object choice(String decision) {
        return Map.of("decision", decision, "guard", "");
    }

    private void run(String command, Object... arguments) throws Exception {
        List<Object> all = new ArrayList<>(List.of(command.split(" ")));
        all.addAll(List.of(arguments));
        seconds.put("`" + command + "`", programs.bieming(all.toArray()));
    }

    /** Notes the median of one request for each name. */
    private void ask(String work, Request request) throws Exception {
        double[] times = new double[names.size()];
        for (int i = 0; i < times.length; i++) {
            String name = names.get(i);
            times[i] = Meters.seconds(() -> request.send(name));
        }
        seconds.put(work, Meters.quantile(times, 0.5));
    }
}
