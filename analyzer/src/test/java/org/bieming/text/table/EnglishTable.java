package org.bieming.text.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.bieming.Resources;

/** Generates {@code english.txt} from WordNet 3.1, and from Snowball's stop list for the words that WordNet leaves out. */
final class EnglishTable {
    private static final String WORDNET = "/net/sf/extjwnl/data/wordnet/wn31/";
    private static final Map<String, Character> PARTS = Map.of("noun", 'n', "verb", 'v', "adj", 'a', "adv", 'a');
    private static final Pattern WORD = Pattern.compile("[a-z]{3,}");

    private final Map<String, Set<Character>> parts = new TreeMap<>();
    private final Map<String, Set<String>> irregular = new TreeMap<>();

    private EnglishTable() {
        PARTS.forEach(
                (part, letter) -> Sources.rows(WORDNET + "index." + part, " ").forEach(row -> add(row.get(0), letter)));
        PARTS.forEach((part, letter) -> {
            for (List<String> row : Sources.rows(WORDNET + part + ".exc", " ")) {
                row.subList(1, row.size()).forEach(base -> addIrregular(row.get(0), base, letter));
            }
        });
        addIrregular("people", "person", 'n');
        Resources.text(EnglishTable.class, "/org/apache/lucene/analysis/snowball/english_stop.txt")
                .lines()
                .map(line -> line.replaceAll("\\|.*", "").strip())
                .filter(word -> WORD.matcher(word).matches())
                .forEach(word -> parts.put(word, new TreeSet<>(Set.of('f'))));
    }

    private void add(String word, char part) {
        if (WORD.matcher(word).matches()) {
            parts.computeIfAbsent(word, none -> new TreeSet<>()).add(part);
        }
    }

    /** A shop's saw is not the past of see, nor its bit that of bite. */
    private void addIrregular(String form, String base, char part) {
        if (WORD.matcher(form).matches() && WORD.matcher(base).matches()) {
            boolean isNoun =
                    parts.computeIfAbsent(form, none -> new TreeSet<>()).contains('n');
            boolean ownWord = part == 'v' && isNoun && !form.matches(".*(ing|ed)");
            if (part != 'a'
                    && !ownWord
                    && !form.equals(base)
                    && parts.getOrDefault(base, Set.of()).contains(part)) {
                irregular.computeIfAbsent(base, none -> new TreeSet<>()).add(part + form);
                irregular.computeIfAbsent(form, none -> new TreeSet<>()).add(Character.toUpperCase(part) + base);
            }
        }
    }

    /** The lines that {@code English} describes. */
    static String generate() {
        EnglishTable table = new EnglishTable();
        StringBuilder text = new StringBuilder();
        table.parts.forEach((word, letters) -> {
            List<String> cells = new ArrayList<>(List.of(word));
            letters.forEach(letter -> cells.add(letter.toString()));
            if (!letters.contains('f')) {
                cells.addAll(table.irregular.getOrDefault(word, Set.of()));
            }
            text.append(String.join(" ", cells)).append('\n');
        });
        return text.toString();
    }
}
