package org.bieming.builder.mine.score;

import static org.assertj.core.api.Assertions.assertThat;

import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.signal.Pair;
import org.bieming.builder.mine.signal.Sheet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoredTest {
    @ParameterizedTest
    @CsvSource({
        "狗东, 4, 0.7, true",
        "狗东, 3, 0.99, false",
        "狗东, 400, 0.69, false",
        "13, 400, 0.99, false",
        "魂, 400, 0.99, false",
        "and, 400, 0.99, false",
        "888, 400, 0.99, true"
    })
    void onlyWhatIsLikelyAttestedAndUnambiguousGoesLive(String key, int documents, double score, boolean accepted) {
        Pair pair = new Pair(0, new Term(key, key, documents, documents, 1, new long[0]), new Sheet());
        assertThat(new Scored(pair, score, score, false).isAccepted(0.7)).isEqualTo(accepted);
    }
}
