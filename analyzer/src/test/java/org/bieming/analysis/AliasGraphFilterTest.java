package org.bieming.analysis;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.tests.analysis.BaseTokenStreamTestCase;
import org.apache.lucene.util.graph.GraphTokenStreamFiniteStrings;
import org.bieming.lexicon.LexiconBuilder;
import org.bieming.lexicon.LexiconFile;

public class AliasGraphFilterTest extends BaseTokenStreamTestCase {
    private static Analyzer analyzer(String tokenizer, String... options) throws IOException {
        LexiconBuilder builder = new LexiconBuilder()
                .alias("氣炸鍋", "免油鍋", 1)
                .alias("黑神话:悟空", "黑猴", 1)
                .alias("SK-II", "sk2", 0.9)
                .alias("SK-II", "神仙水", 0.5)
                .neighbour("鍋", "盆", 0.8, false);
        for (char c = 'a'; c <= 'z'; c++) {
            builder.alias(String.valueOf(c), c + "茶:" + c, 1);
        }
        Path folder = createTempDir();
        LexiconFile.write(builder.build(), folder.resolve("lexicon.bin"));
        String[] arguments = Arrays.copyOf(options, options.length + 2);
        arguments[options.length] = "lexicon";
        arguments[options.length + 1] = "lexicon.bin";
        return CustomAnalyzer.builder(folder)
                .withTokenizer(tokenizer)
                .addTokenFilter("biemingAlias", arguments)
                .build();
    }

    /** The phrases that a query parser makes of the graph, each term after its position. */
    private static Set<String> phrases(Analyzer source, String text) throws IOException {
        Set<String> phrases = new TreeSet<>();
        try (Analyzer analyzer = source;
                TokenStream stream = analyzer.tokenStream("text", text)) {
            var paths = new GraphTokenStreamFiniteStrings(stream).getFiniteStrings();
            while (paths.hasNext()) {
                StringBuilder phrase = new StringBuilder();
                new Cutter(paths.next()).longest().forEach(token -> phrase.append(token.position() + token.term()));
                phrases.add(phrase.toString());
            }
        }
        return phrases;
    }

    public void testFindsANameHoweverTheTextWasCut() throws IOException {
        for (String tokenizer : List.of("bieming", "biemingWord", "standard", "keyword")) {
            assertEquals(Set.of("0买1气炸2炸锅", "0买1免油2油锅"), phrases(analyzer(tokenizer), "買氣炸鍋"));
        }
    }

    public void testPunctuationInANameIsOptional() throws IOException {
        assertEquals(Set.of("0黑猴3好", "0黑神1神话2话,4悟空7好", "0黑神1神话2话悟3悟空6好"), phrases(analyzer("bieming"), "黑猴，好"));
    }

    public void testServesAnIndexOfAnotherTokenizer() throws IOException {
        Set<String> phrases = phrases(analyzer("standard", "indexTokenizer", "standard"), "氣炸鍋");
        assertTrue(phrases.toString(), phrases.containsAll(Set.of("0氣1炸2鍋", "0免1油2鍋", "0免1油2锅")));
    }

    public void testAddsRelatedNeighboursOnlyWhenAsked() throws IOException {
        assertEquals(Set.of("0锅"), phrases(analyzer("bieming"), "鍋"));
        assertEquals(Set.of("0锅", "0盆"), phrases(analyzer("bieming", "neighbours", "related"), "鍋"));
    }

    public void testDropsTheWeakestAliasToStayWithinItsPaths() throws IOException {
        assertEquals(Set.of("0sk1ii", "0skii", "0sk2"), phrases(analyzer("bieming", "maxPaths", "3"), "sk-ii"));
    }

    public void testRefusesUnknownSettings() {
        assertTrue(expectThrows(IllegalArgumentException.class, () -> analyzer("bieming", "expand", "true"))
                .getMessage()
                .contains("expand"));
    }

    public void testRandomText() throws IOException {
        for (String tokenizer : List.of("bieming", "biemingWord", "standard", "whitespace")) {
            String use = List.of("phrase", "allWords", "someWords").get(random().nextInt(3));
            try (Analyzer units = analyzer(tokenizer, "use", use);
                    Analyzer words = analyzer(tokenizer, "indexTokenizer", "biemingWord", "use", use)) {
                checkRandomData(random(), units, 100);
                checkRandomData(random(), words, 50);
            }
        }
    }
}
