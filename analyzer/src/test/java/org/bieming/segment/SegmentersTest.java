package org.bieming.segment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import org.apache.lucene.util.ResourceLoader;
import org.junit.jupiter.api.Test;

class SegmentersTest {
    @Test
    void hanLpCutsEitherScriptAndKeepsUserWordsToItself() {
        Segmenter hanLp = Segmenters.named("HanLP");
        assertThat(hanLp.withWords(List.of("SK-II", "商品和")).words("sk-ii的商品和服務😋"))
                .containsExactly("sk-ii", "的", "商品和", "服務", "😋");
        assertThat(hanLp.words("商品和服務")).containsExactly("商品", "和", "服務");
        assertThat(hanLp.tagged(" 商品")).containsExactly(new Word("商品", 1, 3, "n"));
    }

    @Test
    void aRemovedWordIsCutWhetherItIsListedOrFoundByAModel() {
        for (String name : List.of("jieba", "hanlp")) {
            Segmenter plain = Segmenters.named(name);
            for (String word : List.of("商品", name.equals("jieba") ? "杭研" : "大厦")) {
                Segmenter edited = plain.withUserWords(List.of(new UserWord(word, UserWord.REMOVED, "n")));
                assertThat(plain.words("网易杭研大厦的商品")).contains(word);
                assertThat(edited.words("网易杭研大厦的商品")).doesNotContain(word).contains("网易");
                assertThat(String.join("", edited.words("网易杭研大厦的商品"))).isEqualTo("网易杭研大厦的商品");
            }
        }
    }

    @Test
    void withoutHanLpsJarTheErrorSaysWhatToAdd() throws Exception {
        URL[] alone = {
            Segmenters.class.getProtectionDomain().getCodeSource().getLocation(),
            ResourceLoader.class.getProtectionDomain().getCodeSource().getLocation()
        };
        try (URLClassLoader loader = new URLClassLoader(alone, ClassLoader.getPlatformClassLoader())) {
            assertThatThrownBy(() -> loader.loadClass(Segmenters.class.getName())
                            .getMethod("named", String.class)
                            .invoke(null, "hanlp"))
                    .cause()
                    .hasMessageContaining("com.hankcs:hanlp");
        }
    }

    @Test
    void refusesAnUnknownName() {
        assertThatThrownBy(() -> Segmenters.named("ik")).hasMessageContainingAll("\"ik\"", "jieba", "hanlp");
    }
}
