package org.bieming.builder.train.eval;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.bieming.BadInputException;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.input.table.Tsv;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.plan.NameScanner;

/**
 * For each name, the documents that use one of its terms and not the name, and whether the term means the name there.
 *
 * @param labels by name, by term, and by the document's id
 */
public record MentionKey(Map<String, Map<String, Map<String, Label>>> labels) {
    /** What the column {@code means} says. */
    public enum Label {
        MEANS,
        MEANS_OTHER,
        /** The rest of a term of which a sample was read. */
        UNREAD,
        /** The document does not count. */
        EXEMPT
    }

    /** Reads a table with the columns name, term, id and means. */
    public static MentionKey read(Path file) {
        Map<String, Map<String, Map<String, Label>>> labels = new LinkedHashMap<>();
        for (Tsv.Entry row : Tsv.read(file, null, "name", "term", "id", "means")) {
            labels.computeIfAbsent(row.get("name"), name -> new LinkedHashMap<>())
                    .computeIfAbsent(row.get("term"), term -> new HashMap<>())
                    .put(row.get("id"), label(row));
        }
        return new MentionKey(labels);
    }

    private static Label label(Tsv.Entry row) {
        return switch (row.get("means")) {
            case "1" -> Label.MEANS;
            case "0" -> Label.MEANS_OTHER;
            case "?" -> Label.UNREAD;
            case "-" -> Label.EXEMPT;
            default ->
                throw new BadInputException(
                        row.place() + ": means is \"" + row.get("means") + "\". Expected: 1, 0, ? or -.");
        };
    }

    /** Judges what a default search for each name would find in the titles and texts of the documents. */
    public SearchFigures score(Lexicon lexicon, Documents documents) {
        NameScanner scanner = new NameScanner(labels.keySet().stream()
                .map(lexicon::find)
                .filter(Objects::nonNull)
                .toList());
        Map<Entry, Set<String>> hits = new HashMap<>();
        Map<Entry, Set<String>> byName = new HashMap<>();
        documents.forEach(document -> {
            for (NameScanner.Use use : scanner.scan(document.title(), document.text())) {
                hits.computeIfAbsent(use.name(), name -> new HashSet<>()).add(document.id());
                if (use.isTyped()) {
                    byName.computeIfAbsent(use.name(), name -> new HashSet<>()).add(document.id());
                }
            }
        });
        List<SearchFigures.Name> names = new ArrayList<>();
        labels.forEach((name, terms) -> {
            Entry entry = lexicon.find(name);
            names.add(judge(name, terms, hits.getOrDefault(entry, Set.of()), byName.getOrDefault(entry, Set.of())));
        });
        return new SearchFigures(names);
    }

    /** Unread hits are taken to be right as often as the read ones are. A hit that the key does not list is wrong. */
    private static SearchFigures.Name judge(
            String name, Map<String, Map<String, Label>> terms, Set<String> hits, Set<String> byName) {
        Set<String> unlisted = new HashSet<>(hits);
        unlisted.removeAll(byName);
        terms.values().forEach(term -> term.keySet().forEach(unlisted::remove));
        double toWin = 0;
        double won = 0;
        double wrong = unlisted.size();
        for (Map<String, Label> term : terms.values()) {
            Tally all = Tally.of(term, term.keySet());
            Tally found = Tally.of(term, hits);
            if (all.read > 0) {
                double share = all.right / all.read;
                double total = all.right + share * all.unread;
                double right = Math.min(total, found.right + (found.right + share) / (found.read + 1) * found.unread);
                toWin += total;
                won += right;
                wrong += found.read + found.unread - right;
            }
        }
        return new SearchFigures.Name(name, hits.size(), toWin, won, wrong);
    }

    private record Tally(double right, double read, double unread) {
        static Tally of(Map<String, Label> labels, Set<String> among) {
            double[] counts = new double[Label.values().length];
            labels.forEach((id, label) -> counts[label.ordinal()] += among.contains(id) ? 1 : 0);
            double right = counts[Label.MEANS.ordinal()];
            return new Tally(right, right + counts[Label.MEANS_OTHER.ordinal()], counts[Label.UNREAD.ordinal()]);
        }
    }
}
