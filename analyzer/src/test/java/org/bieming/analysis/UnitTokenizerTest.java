package org.bieming.analysis;

import java.io.IOException;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.tests.analysis.BaseTokenStreamTestCase;

public class UnitTokenizerTest extends BaseTokenStreamTestCase {
    /** A pair is stacked on its first unit, and so ends later than its position does. */
    private static final boolean IS_GRAPH = false;

    private static Analyzer analyzer() throws IOException {
        return CustomAnalyzer.builder().withTokenizer("bieming").build();
    }

    public void testGivesUnitsAndPairs() throws IOException {
        try (Analyzer analyzer = analyzer()) {
            assertAnalyzesTo(
                    analyzer,
                    "買iPhone 14。好😋",
                    new String[] {"买", "iphone", "iphone14", "14", "14,", "好", "好😋", "😋"},
                    new int[] {0, 1, 1, 8, 8, 11, 11, 12},
                    new int[] {1, 7, 10, 10, 10, 12, 14, 14},
                    null,
                    new int[] {1, 1, 0, 1, 0, 2, 0, 1},
                    new int[] {1, 1, 1, 1, 1, 1, 1, 1},
                    IS_GRAPH);
        }
    }

    public void testPairsNoGrammaticalCharacter() throws IOException {
        try (Analyzer analyzer = analyzer()) {
            assertAnalyzesTo(
                    analyzer,
                    "這美的空调",
                    new String[] {"这", "美", "的", "空", "空调", "调"},
                    null,
                    null,
                    null,
                    new int[] {1, 1, 1, 1, 0, 1},
                    null,
                    IS_GRAPH);
        }
    }

    public void testMarksThePartsOfANumber() throws IOException {
        try (Analyzer analyzer = analyzer()) {
            assertAnalyzesTo(
                    analyzer,
                    "2,480.5㎡",
                    new String[] {"2", "2,", "2,_", "480", ",480", "480,", "5", ".5", "m", "m2", "2"},
                    new int[] {0, 0, 0, 2, 2, 2, 6, 6, 7, 7, 7},
                    new int[] {1, 1, 1, 5, 5, 5, 7, 7, 8, 8, 8},
                    null,
                    new int[] {1, 0, 0, 2, 0, 0, 2, 0, 1, 0, 1},
                    null,
                    IS_GRAPH);
        }
    }

    public void testRandomText() throws IOException {
        try (Analyzer analyzer = analyzer()) {
            checkRandomData(random(), analyzer, 300, 20, false, IS_GRAPH);
            checkRandomData(random(), analyzer, 2, 20_000, false, IS_GRAPH);
        }
    }
}
