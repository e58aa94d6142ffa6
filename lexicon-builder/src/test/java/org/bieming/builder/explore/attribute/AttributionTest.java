package org.bieming.builder.explore.attribute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bieming.BadInputException;
import org.bieming.builder.corpus.word.SegmentedText;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.vectors.Word2Vec;
import org.bieming.builder.vectors.Word2VecSettings;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconBuilder;
import org.junit.jupiter.api.Test;

class AttributionTest {
    private static final Lexicon LEXICON = new LexiconBuilder()
            .name("小米")
            .name("星巴克")
            .name("麦当劳")
            .alias("麦当劳", "金拱门", 1)
            .shield("小米", "小米粥")
            .build();
    private static final List<String> NAMES = List.of("小米", "星巴克", "金拱门", "");
    private static final List<String> SUBJECTS = List.of(
            "电池 屏幕 充电 信号 拍照 系统 耳机 像素", "咖啡 杯子 糖浆 座位 牛奶 蛋糕 会员 浓缩", "汉堡 薯条 鸡块 套餐 玩具 早餐 番茄 可乐", "下雨 天气 地铁 加班 周末 睡觉 考试 跑步");
    private static final List<Document> TRAINING = posts(400, 1);
    private static final PostVectors VECTORS = PostVectors.from(Word2Vec.train(
            SegmentedText.of(TRAINING::forEach, List.of(), word -> true, 1, Progress.SILENT),
            1,
            Word2VecSettings.DEFAULT.withSample(0).withEpochs(20),
            1,
            1,
            Progress.SILENT));

    @Test
    void masksNamesAndAliasesButNotShields() {
        Masker masker = new Masker(LEXICON);
        Masker.Masked masked = masker.mask(new Document("1", "麥當勞", "金拱门的小米粥", ""));
        assertThat(masked.document().title()).isBlank();
        assertThat(masked.document().text()).isEqualTo("   的小米粥\n");
        assertThat(LEXICON.names().get(masked.label()).spelling()).isEqualTo("麦当劳");
        assertThat(masker.mask(post("小米和星巴克")).label()).isEqualTo(Masker.SEVERAL_NAMES);
        assertThat(masker.mask(post("小米粥")).label()).isEqualTo(Masker.NO_NAME);
    }

    @Test
    void isConfidentOnlyOfPostsAboutAProduct() {
        List<Attribution.Guess> guesses = learn(
                        TRAINING, List.of(post("汉堡和薯条，还有鸡块"), post("小米的电池"), post("周末下雨，加班"), post("！")))
                .guesses();
        assertThat(guesses).hasSize(3);
        assertThat(guesses.get(0).name()).isEqualTo("麦当劳");
        assertThat(guesses.get(0).confidence()).isGreaterThan(0.8);
        assertThat(guesses.subList(1, 3)).allMatch(guess -> guess.confidence() < 0.2);
    }

    @Test
    void aTrialCountsErrorsOnMaskedPosts() {
        List<Document> asked = new ArrayList<>(posts(40, 2));
        asked.add(post("星巴克，电池，屏幕，充电"));
        assertThat(learn(TRAINING, asked).trial(0.5)).isEqualTo(new Attribution.Trial(31, 1, 1, 31, 1));
    }

    @Test
    void needsPostsToLearnFrom() {
        assertThatThrownBy(() -> learn(List.of(), posts(8, 1)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("found 6");
    }

    private static Attribution learn(List<Document> training, List<Document> asked) {
        return Attribution.learn(LEXICON, training::forEach, asked::forEach, VECTORS, 2, Progress.SILENT);
    }

    private static List<Document> posts(int count, long seed) {
        Random random = new Random(seed);
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    List<String> words =
                            new ArrayList<>(List.of(SUBJECTS.get(i % 4).split(" ")));
                    Collections.shuffle(words, random);
                    return post(NAMES.get(i % 4) + "，" + String.join("，", words.subList(0, 4)));
                })
                .toList();
    }

    private static Document post(String text) {
        return new Document(text, "", text, "");
    }
}
