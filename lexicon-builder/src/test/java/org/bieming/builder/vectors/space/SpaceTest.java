package org.bieming.builder.vectors.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.bieming.BadInputException;
import org.bieming.builder.corpus.word.Sentences;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.vectors.space.Space.Scored;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpaceTest {
    /** The axes are royalty, sex and food. */
    private static final Space SPACE = Space.of(
            new WordVectors(List.of("国王", "男人", "女人", "女王", "麦当劳", "Pizza", "pizza", "麦", "当", "捞"), 3, new float[] {
                2, 1, 0, 0, 3, 0, 0, -1, 0, 2, -1, 0, 0, 0, 1, 0, 1, 9, 1, 0, 5, -1, 0, 0, -1, 0, 0, -1, 0, 0
            }),
            "the test",
            Progress.SILENT);

    @Test
    void similarLeavesOutEverySpellingOfTheTerm() {
        assertThat(SPACE.similar("ＰＩＺＺＡ", 2)).extracting(Scored::term).containsExactly("麦当劳", "男人");
        assertThat(SPACE.similar("國王", 1).get(0).score()).isCloseTo(0.6, within(1e-6));
        assertThat(SPACE.vectorOf("pizza")).isNotEqualTo(SPACE.vectorOf("Pizza"));
    }

    @Test
    void anAnalogyLeavesOutItsInputs() {
        assertThat(SPACE.analogy("国王", "男人", "女人", 20))
                .extracting(Scored::term)
                .startsWith("女王")
                .doesNotContain("国王", "男人", "女人");
    }

    @Test
    void aDirectionIsTheMeanOfUnitVectors() {
        List<Scored> scores = SPACE.along(List.of(SPACE.vectorOf("国王"), SPACE.vectorOf("女王")), List.of("国王", "男人"));
        assertThat(scores.get(0).score()).isCloseTo(0.8, within(1e-6));
        assertThat(scores.get(1).score()).isCloseTo(0, within(1e-6));
    }

    @Test
    void aTermOfKnownWordsLeansToTheRarer() {
        float[] vector = SPACE.vectorOf("男人 麦当劳");
        assertThat(vector[2]).isGreaterThan(vector[1]);
        assertThat(vector[1]).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"麦当捞, Closest: 麦当劳", "pizaz, 'Closest: Pizza, pizza'", "王, 'Closest: 国王, 女王'", "火星, Nothing there"})
    void anUnknownWordGetsTheClosestSpellings(String word, String message) {
        assertThatThrownBy(() -> SPACE.similar(word, 1))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("is not in the test. " + message);
    }

    @Test
    void sentenceVectorsLoseWhatAllSentencesShare() {
        float[] matrix = {9, 1, 0, 9, -1, 0, 9, 0, 1, 9, 0, -1};
        Sentences text = new Sentences(new int[] {0, 1, 2, 3}, new int[] {1, 2, 3, 4}, 4);
        SentenceVectors sif = SentenceVectors.fit(matrix, 3, text);
        assertThat(sif.of(new int[] {0, -1}, 0, 2)).containsExactly(new float[] {0, 1, 0}, within(1e-4f));
        assertThat(sif.of(new int[] {-1}, 0, 1)).containsOnly(0);
        assertThat(SentenceVectors.weight(0.009)).isCloseTo(0.1f, within(1e-6f));
    }
}
