package org.bieming.builder.mine.form;

import java.util.List;

/** Edit distances between keys. */
public final class Likeness {
    /** Consonants that stand in for one another when a name crosses between English and pinyin. */
    private static final List<String> KINDRED_CONSONANTS =
            List.of("bp", "dt", "gkcqj", "szcxjq", "lr", "fvw", "mn", "hf");

    private static final String VOWELS = "aeiouyw";

    /** For each letter, a bit for each group of kindred consonants that it is in. */
    private static final int[] KINDS = new int['z' + 1];

    static {
        for (int group = 0; group < KINDRED_CONSONANTS.size(); group++) {
            for (char letter : KINDRED_CONSONANTS.get(group).toCharArray()) {
                KINDS[letter] |= 1 << group;
            }
        }
    }

    private Likeness() {}

    /** The fewest characters added, dropped, replaced or swapped with their neighbour that turn one into the other. */
    public static int typos(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replaced = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replaced, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }

    /** From 0 to 1, how alike two spellings sound in any script: 诺基亚 and Nokia, bimmer and beemer. */
    public static double sound(FoldedSpelling first, FoldedSpelling second) {
        String a = simplify(first.romanised());
        String b = simplify(second.romanised());
        double[] row = new double[b.length() + 1];
        for (int j = 1; j <= b.length(); j++) {
            row[j] = row[j - 1] + weight(b.charAt(j - 1));
        }
        double whole = row[b.length()];
        for (int i = 0; i < a.length(); i++) {
            double diagonal = row[0];
            row[0] += weight(a.charAt(i));
            for (int j = 1; j <= b.length(); j++) {
                double replaced = diagonal + distance(a.charAt(i), b.charAt(j - 1));
                diagonal = row[j];
                row[j] = Math.min(
                        replaced, Math.min(row[j] + weight(a.charAt(i)), row[j - 1] + weight(b.charAt(j - 1))));
            }
        }
        return Math.max(0, 1 - row[b.length()] / Math.max(1, Math.max(whole, row[0])));
    }

    private static String simplify(String letters) {
        String plain = letters.replace("ph", "f")
                .replace("ck", "k")
                .replace("ng", "n")
                .replace("sh", "s")
                .replace("zh", "z")
                .replace("ch", "c")
                .replace("th", "s");
        StringBuilder single = new StringBuilder();
        for (int i = 0; i < plain.length(); i++) {
            if (i == 0 || plain.charAt(i) != plain.charAt(i - 1) || Character.isDigit(plain.charAt(i))) {
                single.append(plain.charAt(i));
            }
        }
        return single.toString();
    }

    private static double weight(char letter) {
        return VOWELS.indexOf(letter) >= 0 ? 0.35 : 1;
    }

    private static double distance(char a, char b) {
        if (a == b) {
            return 0;
        }
        if (a < KINDS.length && b < KINDS.length && (KINDS[a] & KINDS[b]) != 0) {
            return 0.2;
        }
        return VOWELS.indexOf(a) >= 0 && VOWELS.indexOf(b) >= 0 ? 0.3 : 1.2;
    }
}
