package org.bieming.builder.corpus.term;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.work.Workers;
import org.junit.jupiter.api.Test;

class IndexedTextTest {
    private static IndexedText text(List<String> names, List<String> posts) {
        try (Workers workers = new Workers(1)) {
            return new IndexedText(
                    Corpus.read(action -> posts.forEach(post -> action.accept(new Document("", "", post, "")))),
                    names,
                    workers);
        }
    }

    @Test
    void aMentionBelongsToTheLongestNameAndNotToALongerWord() {
        IndexedText text = text(List.of("小米", "小米11"), List.of("小米11不错", "小米粥好喝", "支持小米"));
        assertThat(text.names().byOwner(2))
                .allSatisfy(spans -> assertThat(spans).hasSize(1));
    }

    @Test
    void aShorteningIsNotMentionedInsideItsName() {
        Term term =
                text(List.of("瑞幸咖啡"), List.of("瑞幸咖啡好", "瑞幸咖啡贵", "去瑞幸", "瑞幸。瑞幸")).term("瑞幸");
        assertThat(term.count()).isEqualTo(3);
        assertThat(term.documents()).isEqualTo(2);
        assertThat(term.freeShare()).isEqualTo(0.6);
    }

    @Test
    void aPointBetweenDigitsMakesAnotherTerm() {
        IndexedText text = text(List.of("文心3.5"), List.of("文心3.5好用", "文心3.5免费", "文心35号", "买了1.5升", "买了15升", "15升装"));
        assertThat(text.nameMentions().get(0)).hasSize(2);
        assertThat(text.words().count(text.words().idOf("文心3.5"))).isEqualTo(2);
        assertThat(text.term("1.5升").count()).isEqualTo(1);
        assertThat(text.term("15升").count()).isEqualTo(2);
    }

    @Test
    void anAttachedSymbolStartsNoTerm() {
        IndexedText text = text(List.of(), List.of("会写C++的人", "S23+手机", "C#语言"));
        assertThat(List.of("+", "++", "+手机", "#语言"))
                .allMatch(key -> text.term(key).count() == 0);
        assertThat(List.of("c++", "s23+手机", "c#"))
                .allMatch(key -> text.term(key).count() == 1);
    }

    @Test
    void discoversAWordThatTheDictionaryLacksButNotItsFragment() {
        List<String> words = List.of("今天 昨天 我们 觉得 已经 非常 朋友 周末 东西 价格 服务 喜欢 推荐 不错 一般 可以 下次 还是".split(" "));
        Random random = new Random(1);
        List<String> posts = new ArrayList<>();
        for (int post = 0; post < 1500; post++) {
            StringBuilder sentence = new StringBuilder();
            for (int i = 0; i < 8; i++) {
                sentence.append(i == 4 && post % 40 == 0 ? "咖呗嗒" : words.get(random.nextInt(words.size())));
            }
            posts.add(sentence.toString());
        }
        IndexedText text = text(List.of(), posts);
        assertThat(text.words().count(text.words().idOf("咖呗嗒"))).isEqualTo(38);
        assertThat(text.words().idOf("咖呗")).isEqualTo(Words.ABSENT);
        assertThat(Boundary.right(text.corpus(), text.term("咖呗").mentions()).topShare())
                .isEqualTo(1);
    }
}
