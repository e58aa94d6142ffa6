package org.bieming.builder.mine.form;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.SuffixIndex;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.work.Workers;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlignmentTest {
    private static Sounds sounds;

    @BeforeAll
    static void readACorpus() {
        Corpus corpus = Corpus.read(action -> action.accept(new Document("", "", "今天天气不错", "")));
        try (Workers workers = new Workers(1)) {
            sounds = new Sounds(corpus.alphabet(), new SuffixIndex(corpus, workers));
        }
    }

    private static Alignment align(String source, String term) {
        return new Alignment(FoldedSpelling.of(source), FoldedSpelling.of(term), sounds);
    }

    @ParameterizedTest
    @CsvSource({
        "珍珠奶茶, 珍奶, SAME SAME",
        "麥當勞, 麦当捞, SAME SAME HOMOPHONE",
        "麦当劳, 麦单劳, SAME NEAR_HOMOPHONE SAME",
        "麦当劳, MDL, INITIAL INITIAL INITIAL",
        "淘宝, 淘bao, SAME PINYIN PINYIN PINYIN",
        "淘宝, 某宝, NONE SAME",
        "五月花, 5月花, HOMOPHONE SAME SAME",
        "Burger King, BK, SAME SAME",
        "麦当劳, 金拱门, NONE NONE NONE"
    })
    void explainsEachCharacterOfTheTerm(String source, String term, String links) {
        Alignment alignment = align(source, term);
        assertThat(IntStream.range(0, alignment.term().size())
                        .mapToObj(i -> alignment.termLink(i).name())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(links);
    }

    @Test
    void aSoundAlikeIsStrongerEvidenceThanAStranger() {
        assertThat(align("麥香紅茶", "麥香洪茶").evidence())
                .isGreaterThan(align("麥香紅茶", "麥香奶茶").evidence());
        assertThat(align("麦当劳", "金拱门").evidence()).isNegative();
    }

    @ParameterizedTest
    @CsvSource({"淘宝, 某宝, true", "麦当劳, 麦记, true", "星巴克, 星巴巴, true", "淘宝, 珠宝, false", "淘宝, 某某, false"})
    void knowsNicknameTemplates(String source, String term, boolean explained) {
        assertThat(Affixes.explain(align(source, term))).isEqualTo(explained);
    }

    @Test
    void respellsNumbers() {
        assertThat(Respellings.of("文明6")).extracting(FoldedSpelling::key).containsExactly("文明6", "文明六", "文明vi");
        assertThat(Respellings.of("7-ELEVEN")).extracting(FoldedSpelling::key).contains("711");
    }

    @ParameterizedTest
    @CsvSource({"nikon, nikon, 0", "nikon, nkion, 1", "nikon, nikkon, 1", "nikon, canon, 3", "'', ab, 2"})
    void countsTypos(String a, String b, int typos) {
        assertThat(Likeness.typos(a, b)).isEqualTo(typos).isEqualTo(Likeness.typos(b, a));
    }

    @Test
    void hearsATransliteration() {
        assertThat(Likeness.sound(FoldedSpelling.of("尼康"), FoldedSpelling.of("Nikon")))
                .isGreaterThan(0.8);
        assertThat(Likeness.sound(FoldedSpelling.of("尼康"), FoldedSpelling.of("Fuji")))
                .isLessThan(0.3);
    }
}
