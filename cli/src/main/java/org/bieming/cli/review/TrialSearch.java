package org.bieming.cli.review;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.bieming.builder.folder.FileStamp;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.input.crawl.Spool;
import org.bieming.builder.work.Progress;
import org.bieming.cli.solr.LocalSolr;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconFile;
import org.bieming.lexicon.Link;
import org.bieming.lexicon.Matcher;

/** Searches the crawls in a real Solr, without and with the folder's lexicon as it was last written. */
public final class TrialSearch implements AutoCloseable {
    private static final int ROWS = 8;
    private static final int MOST_COUNTED = 40;

    /** Marks both ends of a match. Crawled text never holds a control character. */
    private static final String MARK = "\u0001";

    private static final Map<String, String> WITHOUT_LEXICON =
            Map.of("bieming.aliases", "false", "bieming.neighbours", "off");

    private static final Map<String, String> MISSED_WITHOUT_LEXICON =
            Map.of("fq", "{!bool must=*:* must_not=$plain}", "plain", "{!bieming bieming.aliases=false v=$q}");

    /** A review, as {@link Excerpt} pieces. */
    record Hit(List<String> title, List<String> text) {}

    record Hits(long count, List<Hit> hits) {}

    /** The reviews that hold a term. */
    record Count(String term, long count, boolean typed) {}

    /** {@code with} lists first the reviews that {@code without} misses. */
    record Comparison(Hits without, Hits with, List<Count> counts) {}

    private final LexiconFolder folder;
    private final LocalSolr solr;
    private final CompletableFuture<Long> indexed;
    private FileStamp deployed = FileStamp.ABSENT;
    private Lexicon lexicon = Lexicon.empty();

    /** Reads the crawls now, so that a bad one is refused at once. Solr indexes them in the background. */
    public TrialSearch(LexiconFolder folder, Documents crawls) throws IOException {
        this.folder = folder;
        this.solr = new LocalSolr(0);
        try {
            Spool documents = Spool.of(crawls);
            this.indexed = CompletableFuture.supplyAsync(() -> {
                try (documents) {
                    return solr.index(documents, new ProductIndex(folder.products()), Progress.SILENT);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (RuntimeException e) {
            solr.close();
            throw e;
        }
    }

    boolean isReady() {
        return indexed.isDone();
    }

    Comparison compare(String query) throws IOException {
        Lexicon live = live();
        Hits with = search(query, Map.of(), ROWS);
        Hits won = search(query, MISSED_WITHOUT_LEXICON, ROWS);
        List<Count> counts = new ArrayList<>();
        for (Map.Entry<String, Boolean> term : termsOf(query, live).entrySet()) {
            counts.add(
                    new Count(term.getKey(), search(quoted(term.getKey()), WITHOUT_LEXICON, 0).count, term.getValue()));
        }
        counts.sort(Comparator.comparing((Count count) -> !count.typed).thenComparing(count -> -count.count));
        List<Hit> shown = Stream.concat(won.hits.stream(), with.hits.stream())
                .distinct()
                .limit(ROWS)
                .toList();
        return new Comparison(search(query, WITHOUT_LEXICON, ROWS), new Hits(with.count, shown), counts);
    }

    /** Reviews that hold the term itself, for a pair that the build has no sentences for. */
    Hits holding(String term) throws IOException {
        live();
        return search(quoted(term), WITHOUT_LEXICON, 4);
    }

    private synchronized Lexicon live() throws IOException {
        indexed.join();
        Path file = folder.lexiconFile().toRealPath();
        FileStamp stamp = FileStamp.of(file);
        if (!stamp.equals(deployed)) {
            lexicon = LexiconFile.read(file);
            solr.deploy(file);
            deployed = stamp;
        }
        return lexicon;
    }

    /** The terms of the query that the lexicon knows, and those it adds, each with whether it was typed. */
    private static Map<String, Boolean> termsOf(String query, Lexicon live) {
        Map<String, Boolean> terms = new LinkedHashMap<>();
        for (Matcher.Match match : Matcher.longest(Matcher.all(live, query))) {
            var typed = match.entry();
            var names = Stream.concat(
                    Stream.of(typed), typed.links(Link.NAME).stream().map(link -> link.entry()));
            terms.put(typed.spelling(), true);
            Stream.concat(
                            names.flatMap(name -> Stream.concat(
                                    Stream.of(name),
                                    name.links(Link.ALIAS).stream().map(link -> link.entry()))),
                            Stream.of(Link.ONE_WAY, Link.SAFE)
                                    .flatMap(kind -> typed.links(kind).stream())
                                    .map(link -> link.entry()))
                    .limit(MOST_COUNTED)
                    .forEachOrdered(added -> terms.putIfAbsent(added.spelling(), false));
        }
        return terms;
    }

    private static String quoted(String term) {
        return '"' + term.replaceAll("[\"\\\\]", " ") + '"';
    }

    private Hits search(String query, Map<String, String> extra, int rows) throws IOException {
        Map<String, String> parameters = new HashMap<>(extra);
        parameters.putAll(
                Map.of("q", query, "rows", String.valueOf(rows), "fl", "id,title", "hl", String.valueOf(rows > 0)));
        parameters.putAll(Map.of(
                "hl.fl",
                "title,text",
                "hl.tag.pre",
                MARK,
                "hl.tag.post",
                MARK,
                "hl.fragsize",
                "60",
                "hl.bs.type",
                "WORD",
                "hl.defaultSummary",
                "true"));
        JsonNode answer = solr.select(parameters);
        List<Hit> hits = new ArrayList<>();
        for (JsonNode document : answer.at("/response/docs")) {
            JsonNode marked =
                    answer.path("highlighting").path(document.path("id").asText());
            hits.add(new Hit(pieces(marked.at("/title/0")), pieces(marked.at("/text/0"))));
        }
        return new Hits(answer.at("/response/numFound").asLong(), hits);
    }

    private static List<String> pieces(JsonNode snippet) {
        return List.of(snippet.asText().split(MARK, -1));
    }

    @Override
    public void close() {
        solr.close();
    }
}
