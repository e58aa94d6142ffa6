package org.bieming.builder.mine.neighbour;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.bieming.Resources;
import org.bieming.text.Folding;

/** The shipped pairs of common nouns that a dictionary translates alike and that the encoder puts close together. */
public final class SynonymTable {
    public static final String FILE = "synonyms.txt";
    public static final String SEPARATOR = ",";
    public static final String HEADING =
            "# Written by WordTables. Derived from CC-CEDICT (MDBG and contributors), and like it under CC BY-SA 4.0.";

    private SynonymTable() {}

    /** Holds for the words that have synonyms here. */
    public static Predicate<String> commonNouns() {
        Set<String> words = shipped().keySet();
        return word -> words.contains(Folding.fold(word));
    }

    /** For each folded word, its synonyms. */
    static SortedMap<String, List<String>> shipped() {
        SortedMap<String, List<String>> synonyms = new TreeMap<>();
        Resources.text(SynonymTable.class, FILE).lines().skip(1).forEach(line -> {
            String[] pair = line.split(SEPARATOR);
            synonyms.computeIfAbsent(pair[0], word -> new ArrayList<>()).add(pair[1]);
            synonyms.computeIfAbsent(pair[1], word -> new ArrayList<>()).add(pair[0]);
        });
        return synonyms;
    }
}
