package org.bieming.builder.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.bieming.builder.input.rule.Rule;
import org.bieming.builder.input.rule.SynonymRules;
import org.bieming.builder.work.Progress;
import org.bieming.text.TermKey;

/** {@code synonyms.txt}: the accepted pairs, for Solr's own SynonymGraphFilter, which can follow no guard. */
final class SynonymsFile {
    static final String HEADING =
            "# Written by Bieming. Terms that you add here are kept; to remove a mined one, reject it in decisions.tsv.";

    static final String RULES_HEADING = "# The rules last given as --synonyms. A build without that option uses these.";

    private SynonymsFile() {}

    /** Empty if there is no such file. */
    static List<Rule> rulesIn(Path file) {
        return Files.exists(file) ? SynonymRules.read(file, null, Progress.SILENT) : List.of();
    }

    /** The lexicon takes node.js and nodejs for one term. Solr does not, so every spelling that the user wrote is listed. */
    static void write(List<RuledPair> entries, List<RuledPair> handWritten, OutputStream out) throws IOException {
        Map<String, Set<String>> spellings = new LinkedHashMap<>();
        handWritten.stream()
                .flatMap(entry ->
                        Stream.of(entry.candidate().name(), entry.candidate().alias()))
                .forEachOrdered(term -> spellings
                        .computeIfAbsent(TermKey.of(term), key -> new LinkedHashSet<>())
                        .add(term));
        Set<String> listed = new HashSet<>();
        UnaryOperator<List<String>> spelledOut = terms -> terms.stream()
                .flatMap(term ->
                        Stream.concat(Stream.of(term), spellings.getOrDefault(TermKey.of(term), Set.of()).stream()))
                .distinct()
                .toList();
        List<Rule> rules = new ArrayList<>();
        for (List<String> terms : group(entries, false).values()) {
            rules.add(new Rule(spelledOut.apply(terms), List.of()));
            terms.forEach(term -> listed.add(TermKey.of(term)));
        }
        spellings.forEach((key, terms) -> {
            if (terms.size() > 1 && !listed.contains(key)) {
                rules.add(new Rule(List.copyOf(terms), List.of()));
            }
        });
        // The name stands on both sides, or Solr would no longer search for it.
        group(entries, true)
                .forEach(
                        (name, terms) -> rules.add(new Rule(spelledOut.apply(List.of(name)), spelledOut.apply(terms))));
        writeRules(HEADING, rules, out);
    }

    static void writeRules(String heading, List<Rule> rules, OutputStream out) throws IOException {
        out.write((heading + "\n").getBytes(UTF_8));
        for (Rule rule : rules) {
            out.write((SynonymRules.format(rule) + "\n").getBytes(UTF_8));
        }
    }

    /** Each name, followed by its aliases in an order that their scores do not change. */
    private static Map<String, List<String>> group(List<RuledPair> entries, boolean oneWay) {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        for (RuledPair entry : entries) {
            if (entry.isAccepted() && entry.candidate().guard().isNone() && entry.oneWay() == oneWay) {
                groups.computeIfAbsent(entry.candidate().name(), name -> new ArrayList<>(List.of(name)))
                        .add(entry.candidate().alias());
            }
        }
        groups.values().forEach(terms -> terms.subList(1, terms.size()).sort(null));
        return groups;
    }
}
