package org.bieming.builder.vectors.cooccurrence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.word.Sentences;
import org.junit.jupiter.api.Test;

class CooccurrenceTest {
    private static final int WORDS = 7;

    @Test
    void agreesWithAMatrixCountedInFull() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            int[] ends = random.ints(8, 0, 40).sorted().toArray();
            Sentences text = new Sentences(random.ints(40, -1, WORDS).toArray(), ends, WORDS);
            int reach = 1 + random.nextInt(4);
            assertSame(Cooccurrence.inWindow(text, reach), naive(text, reach, false));
            assertSame(Cooccurrence.inUnits(text), naive(text, 40, true));
        }
    }

    @Test
    void companionsGoByCosineNotByCount() {
        Sentences text = new Sentences(new int[] {0, 1, 0, 1, 2, 1, 1, 1, 1, 3}, new int[] {2, 5, 6, 7, 8, 10}, 4);
        assertThat(Cooccurrence.inUnits(text).companions(0, 5)).containsExactly(2, 1);
        assertThat(Cooccurrence.inUnits(text).companions(0, 1)).containsExactly(2);
    }

    private static double[][] naive(Sentences text, int reach, boolean distinct) {
        double[][] matrix = new double[WORDS][WORDS];
        for (int unit = 0; unit < text.count(); unit++) {
            IntStream kept = Arrays.stream(text.words(), text.start(unit), text.end(unit))
                    .filter(w -> w >= 0);
            int[] words = (distinct ? kept.distinct() : kept).toArray();
            for (int i = 0; i < words.length; i++) {
                for (int j = 0; j < words.length; j++) {
                    matrix[words[i]][words[j]] += i != j && Math.abs(i - j) <= reach ? 1 : 0;
                }
            }
        }
        return matrix;
    }

    private static void assertSame(Cooccurrence actual, double[][] matrix) {
        double[] sums = Arrays.stream(matrix)
                .mapToDouble(row -> Arrays.stream(row).sum())
                .toArray();
        double total = Arrays.stream(sums).sum();
        for (int a = 0; a < WORDS; a++) {
            for (int b = 0; b < WORDS; b++) {
                double count = matrix[a][b];
                double ppmi = count == 0 ? 0 : Math.max(0, Math.log(count * total / sums[a] / sums[b]));
                double dot = dot(matrix[a], matrix[b]);
                double cosine = dot == 0 ? 0 : dot / Math.sqrt(dot(matrix[a], matrix[a]) * dot(matrix[b], matrix[b]));
                assertThat((double) actual.counts(a).get(b)).isEqualTo(count);
                assertThat((double) actual.ppmi(a).get(b)).isCloseTo(ppmi, within(1e-5));
                assertThat(actual.counts(a).cosine(actual.counts(b))).isCloseTo(cosine, within(1e-5));
            }
        }
    }

    private static double dot(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }
}
