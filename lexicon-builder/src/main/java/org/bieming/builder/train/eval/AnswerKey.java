package org.bieming.builder.train.eval;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.bieming.BadInputException;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Status;

/**
 * Labels for (name, term) pairs, from a table with the columns {@code name}, {@code term} and {@code label}, and
 * optionally {@code simplified} and {@code documents}. It compares spellings by a rule of its own, so that a change to the
 * product's folding cannot move the figures.
 */
public final class AnswerKey {
    private static final int QUEUE_DEPTH = 10;

    /** What the key says of a pair. */
    public enum Label {
        ALIAS,
        /** True but rare or ambiguous: it counts neither for nor against. */
        NEUTRAL,
        /** Labelled so, or another name, or another name's alias. */
        RIVAL,
        /** Not listed, and so wrong. */
        UNLISTED
    }

    /** One row of the key, as it is spelled there. */
    public record Entry(String name, String term, Label label, int documents) {}

    private record Key(String name, String term) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, String> simplified = new HashMap<>();
    private final Map<Key, Label> labels = new HashMap<>();
    private final Map<Key, Integer> aliasDocuments = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    private AnswerKey(Path file, Collection<String> names) {
        for (Tsv.Entry row : Tsv.read(file, null, "name", "term", "label")) {
            int documents = row.get("documents").isEmpty() ? 1 : (int) row.number("documents");
            entries.add(new Entry(row.get("name"), row.get("term"), row.get("label", Label.class), documents));
            if (!row.get("simplified").isEmpty()) {
                simplified.put(plain(row.get("term")), plain(row.get("simplified")));
            }
        }
        for (Entry entry : entries) {
            Key key = key(entry.name, entry.term);
            labels.put(key, entry.label);
            if (entry.label == Label.ALIAS) {
                aliasDocuments.put(key, entry.documents);
                taken.add(key.term);
            }
        }
        names.forEach(name -> taken.add(key("", name).term));
        if (aliasDocuments.isEmpty()) {
            throw new BadInputException(file + " labels no pair as an alias.");
        }
    }

    /** Takes the names from the {@code catalog.txt} beside the file. */
    public static AnswerKey read(Path file) {
        return read(file, Catalog.read(file.resolveSibling("catalog.txt")).names());
    }

    public static AnswerKey read(Path file, Collection<String> names) {
        return new AnswerKey(file, names);
    }

    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }

    public Label label(String name, String term) {
        return label(key(name, term));
    }

    private Label label(Key key) {
        return labels.getOrDefault(key, taken.contains(key.term) ? Label.RIVAL : Label.UNLISTED);
    }

    public Figures score(List<Candidate> candidates) {
        int accepted = 0;
        int neutral = 0;
        int right = 0;
        int rivals = 0;
        int rank = 0;
        int hits = 0;
        int queued = 0;
        double documents = 0;
        double bestF1 = 0;
        Map<String, Integer> depths = new HashMap<>();
        for (Map.Entry<Key, Status> found : bestFirst(candidates).entrySet()) {
            Key key = found.getKey();
            boolean live = found.getValue() == Status.ACCEPTED;
            if (label(key) == Label.NEUTRAL) {
                neutral += live ? 1 : 0;
                continue;
            }
            rank++;
            accepted += live ? 1 : 0;
            int depth = depths.merge(key.name, live ? 0 : 1, Integer::sum);
            Integer weight = aliasDocuments.get(key);
            if (weight != null) {
                hits++;
                right += live ? 1 : 0;
                documents += live ? weight : 0;
                queued += live || depth <= QUEUE_DEPTH ? 1 : 0;
                bestF1 = Math.max(bestF1, 2.0 * hits / (rank + aliasDocuments.size()));
            } else if (live && label(key) == Label.RIVAL) {
                rivals++;
            }
        }
        double aliases = aliasDocuments.size();
        double counted = Math.max(accepted, 1);
        long allDocuments =
                aliasDocuments.values().stream().mapToLong(Integer::longValue).sum();
        return new Figures(
                accepted,
                neutral,
                right / counted,
                right / aliases,
                documents / Math.max(allDocuments, 1),
                rivals / counted,
                queued / aliases,
                bestF1);
    }

    private Map<Key, Status> bestFirst(List<Candidate> candidates) {
        Map<Key, Status> statuses = new LinkedHashMap<>();
        candidates.stream()
                .filter(found -> found.status() != Status.REJECTED
                        && !plain(found.alias()).equals(plain(found.name())))
                .sorted(Comparator.comparingDouble(found -> -found.score()))
                .forEachOrdered(found -> statuses.merge(
                        key(found.name(), found.alias()),
                        found.status(),
                        (before, now) -> before == Status.ACCEPTED ? before : now));
        return statuses;
    }

    private Key key(String name, String term) {
        String plain = plain(term);
        return new Key(plain(name), simplified.getOrDefault(plain, plain));
    }

    private static String plain(String spelling) {
        StringBuilder plain = new StringBuilder();
        Normalizer.normalize(spelling, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT)
                .codePoints()
                .filter(AnswerKey::counts)
                .forEach(plain::appendCodePoint);
        return plain.toString();
    }

    private static boolean counts(int codePoint) {
        int type = Character.getType(codePoint);
        return Character.isLetterOrDigit(codePoint)
                || type == Character.LETTER_NUMBER
                || type == Character.OTHER_NUMBER
                || type == Character.OTHER_SYMBOL
                || "+#$".indexOf(codePoint) >= 0;
    }
}
