package org.bieming.text.table;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Generates {@code pinyin.txt} from HanLP's readings of single characters. A rare variant adds none to its class. */
final class PinyinTable {
    private PinyinTable() {}

    /** Each line has some readings, a tab, and the folded characters that have just those, in that order. */
    static String of(FoldingTables folding) {
        Map<Integer, Set<String>> readings = new TreeMap<>();
        Comparator<List<String>> representativesFirst = Comparator.<List<String>, Boolean>comparing(
                        row -> folding.fold(row.get(0).charAt(0)) != row.get(0).charAt(0))
                .thenComparing(row -> row.get(0));
        Sources.rows("/data/dictionary/pinyin/pinyin.txt", "\\d?[=,]|\\d$").stream()
                .filter(row -> row.get(0).length() == 1 && !row.contains("none"))
                .sorted(representativesFirst)
                .forEachOrdered(row -> {
                    Set<String> read =
                            readings.computeIfAbsent(folding.fold(row.get(0).charAt(0)), c -> new LinkedHashSet<>());
                    if (read.isEmpty() || HanClasses.isEveryday(row.get(0))) {
                        read.addAll(row.subList(1, row.size()));
                    }
                });
        Map<String, StringBuilder> lines = new TreeMap<>();
        readings.forEach((c, read) -> lines.computeIfAbsent(String.join(" ", read) + "\t", StringBuilder::new)
                .appendCodePoint(c));
        return String.join("\n", lines.values()) + "\n";
    }
}
