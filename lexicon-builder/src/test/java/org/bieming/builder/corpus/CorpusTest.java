package org.bieming.builder.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.work.Workers;
import org.junit.jupiter.api.Test;

class CorpusTest {
    private static Corpus corpus(String... texts) {
        return Corpus.read(
                action -> Arrays.stream(texts).forEach(text -> action.accept(new Document("", "", text, ""))));
    }

    private static SuffixIndex index(Corpus corpus) {
        try (Workers workers = new Workers(2)) {
            return new SuffixIndex(corpus, workers);
        }
    }

    private static List<String> spellings(Corpus corpus, String spelling) {
        return Arrays.stream(Occurrences.ofSpelling(corpus, index(corpus), spelling))
                .mapToObj(corpus::spelling)
                .toList();
    }

    @Test
    void findsASpellingInAnyCaseScriptAndSpacing() {
        assertThat(spellings(corpus("買了ｉＰｈｏｎｅ 11，iphone11不錯", "iPhone 112"), "iPhone 11"))
                .containsExactly("ｉＰｈｏｎｅ 11", "iphone11");
        assertThat(spellings(corpus("麥當勞😋麦当劳"), "麦当劳")).containsExactly("麥當勞", "麦当劳");
        assertThat(spellings(corpus("去711或7-11"), "7-11")).containsExactly("711", "7-11");
    }

    @Test
    void crossesOnlyThePunctuationThatTheSpellingHas() {
        Corpus corpus = corpus("《仙剑：问情》和仙剑问情", "仙剑。问情");
        assertThat(spellings(corpus, "仙剑:问情")).containsExactly("仙剑：问情", "仙剑问情");
        assertThat(spellings(corpus, "仙剑问情")).containsExactly("仙剑问情");
    }

    @Test
    void findsASpellingLongerThanTheIndexSorts() {
        String name = "一二三四五六七八九十甲乙丙丁戊己庚辛壬癸";
        assertThat(spellings(corpus(name + "好", name.substring(0, 18) + "好"), name))
                .containsExactly(name);
    }

    @Test
    void keepsARepeatedSentenceOnceUnlessItIsShort() {
        Corpus corpus = corpus("好喝\n来自某某手机客户端", "好喝\n来自某某手机客户端");
        assertThat(spellings(corpus, "客户端")).hasSize(1);
        assertThat(spellings(corpus, "好喝")).hasSize(2);
    }

    @Test
    void aQuotationNeverHalvesACharacter() {
        Corpus corpus = corpus("😋😋茶😋😋");
        long span = Occurrences.ofSpelling(corpus, index(corpus), "茶")[0];
        assertThat(corpus.quote(span, 3)).isEqualTo("😋茶😋");
    }

    @Test
    void theIndexAgreesWithAScan() {
        Random random = new Random(7);
        String[] pieces = {"甲", "乙", "丙", "a", "b", "1", " ", "，", "。", "\n", "🐶"};
        for (int run = 0; run < 40; run++) {
            StringBuilder text = new StringBuilder();
            random.ints(400, 0, pieces.length).forEach(i -> text.append(pieces[i]));
            Corpus corpus = corpus(text.substring(0), "", "甲".repeat(40));
            SuffixIndex index = index(corpus);
            for (int query = 0; query < 30; query++) {
                StringBuilder key = new StringBuilder();
                random.ints(1 + random.nextInt(4), 0, 6).forEach(i -> key.append(pieces[i]));
                assertThat(Occurrences.of(index, index.find(key.toString()), Occurrences.ALL)
                                .spans())
                        .as("%s in %s", key, text)
                        .containsExactly(scan(corpus, key.toString()));
            }
            IntStream.range(1, corpus.size()).forEach(position -> {
                int sentence = corpus.sentenceAt(position);
                assertThat(position).isBetween(corpus.sentenceStart(sentence), corpus.sentenceStart(sentence + 1) - 1);
                int document = corpus.documentAt(position);
                assertThat(position).isBetween(corpus.documentStart(document), corpus.documentStart(document + 1) - 1);
            });
        }
    }

    private static long[] scan(Corpus corpus, String key) {
        List<Long> found = new ArrayList<>();
        for (int start = 0; start < corpus.size(); start++) {
            for (int end = start + 1; !corpus.alphabet().isMark(corpus.unit(end - 1)); end++) {
                if (corpus.key(Spans.of(start, end)).equals(key)) {
                    found.add(Spans.of(start, end));
                }
            }
        }
        return found.stream().mapToLong(Long::longValue).toArray();
    }
}
