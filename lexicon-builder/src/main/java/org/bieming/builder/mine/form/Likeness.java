package org.bieming.builder.mine.form;

import java.util.List;
import java.util.stream.IntStream;

/** Edit distances between keys. */
public final class Likeness {
    /** Consonants that stand in for one another when a name crosses between English and pinyin. */
    private static final List<String> KINDRED_CONSONANTS =
            List.of("bp", "dt", "gkcqj", "szcxjq", "lr", "fvw", "mn", "hf");

    private static final String VOWELS = "aeiouyw";

    /** Any other character than a letter of pinyin or English has the last row and column. */
    private static final int OTHER = 26;

    private static final double[] WEIGHTS = IntStream.rangeClosed(0, OTHER)
            .mapToDouble(row -> isVowel(row) ? 0.35 : 1)
            .toArray();
    private static final double[][] DISTANCES = IntStream.rangeClosed(0, OTHER)
            .mapToObj(row -> IntStream.rangeClosed(0, OTHER)
                    .mapToDouble(column -> distance(row, column))
                    .toArray())
            .toArray(double[][]::new);

    private Likeness() {}

    /** The fewest characters added, dropped, replaced or swapped with their neighbour that turn one into the other. */
    public static int typos(String a, String b) {
        int width = b.length() + 1;
        int[] cost = new int[(a.length() + 1) * width];
        for (int i = 0, at = 0; i <= a.length(); i++) {
            for (int j = 0; j < width; j++, at++) {
                if (i == 0 || j == 0) {
                    cost[at] = i + j;
                    continue;
                }
                int replaced = cost[at - width - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[at] = Math.min(replaced, Math.min(cost[at - width], cost[at - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[at] = Math.min(cost[at], cost[at - 2 * width - 2] + 1);
                }
            }
        }
        return cost[cost.length - 1];
    }

    /** From 0 to 1, how alike two spellings sound in any script: 诺基亚 and Nokia, bimmer and beemer. */
    public static double sound(FoldedSpelling first, FoldedSpelling second) {
        String a = first.spoken();
        String b = second.spoken();
        double[] row = new double[b.length() + 1];
        for (int j = 1; j <= b.length(); j++) {
            row[j] = row[j - 1] + WEIGHTS[rowOf(b.charAt(j - 1))];
        }
        double whole = row[b.length()];
        for (int i = 0; i < a.length(); i++) {
            double diagonal = row[0];
            double dropped = WEIGHTS[rowOf(a.charAt(i))];
            double[] distances = DISTANCES[rowOf(a.charAt(i))];
            row[0] += dropped;
            for (int j = 1; j <= b.length(); j++) {
                int letter = rowOf(b.charAt(j - 1));
                double replaced = diagonal + (a.charAt(i) == b.charAt(j - 1) ? 0 : distances[letter]);
                diagonal = row[j];
                row[j] = lesser(replaced, lesser(row[j] + dropped, row[j - 1] + WEIGHTS[letter]));
            }
        }
        return Math.max(0, 1 - row[b.length()] / Math.max(1, Math.max(whole, row[0])));
    }

    static String simplify(String letters) {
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

    /** {@link Math#min} is several times slower, for the sake of NaN. */
    private static double lesser(double a, double b) {
        return a < b ? a : b;
    }

    private static int rowOf(char character) {
        return character >= 'a' && character <= 'z' ? character - 'a' : OTHER;
    }

    private static boolean isVowel(int row) {
        return VOWELS.indexOf('a' + row) >= 0;
    }

    private static double distance(int a, int b) {
        if (KINDRED_CONSONANTS.stream().anyMatch(kin -> kin.indexOf('a' + a) >= 0 && kin.indexOf('a' + b) >= 0)) {
            return 0.2;
        }
        return isVowel(a) && isVowel(b) ? 0.3 : 1.2;
    }
}
