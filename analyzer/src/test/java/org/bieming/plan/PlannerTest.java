package org.bieming.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconBuilder;
import org.bieming.segment.Jieba;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
    private static final Lexicon LEXICON = new LexiconBuilder()
            .alias("氣炸鍋", "免油鍋", 1)
            .alias("华为", "菊花", 0.5)
            .alias("华为", "菊厂", 1)
            .alias("iPhone 14", "愛鳳14", 1)
            .alias("珍珠奶茶", "珍奶", 1)
            .neighbour("化为", "华为", 0.9, true)
            .neighbour("施华洛世奇", "水晶", 0.7, false)
            .build();
    private static final Planner PLANNER =
            new Planner(LEXICON, Jieba.standard(), new Expansion(true, NeighbourMode.SAFE));

    private static String show(List<Span> spans) {
        return spans.stream()
                .map(span ->
                        span.alternatives().stream().map(Alternative::spelling).collect(Collectors.joining("=")))
                .collect(Collectors.joining("/"));
    }

    @ParameterizedTest
    @CsvSource({
        "買氣炸鍋, 買/氣炸鍋=免油鍋, ''",
        "菊花茶, 菊花茶, ''",
        "无线耳机, 无线/耳机, ''",
        "人工智能, 人工智能, ''",
        "哈根达斯, 哈根达斯, ''",
        "施华洛世奇笔, 施华洛/世奇/笔, ''",
        "菊花手机, 菊花=华为=菊厂/手机, ''",
        "化为, 化为=华为=菊厂=菊花, ''",
        "iphone 14手機, iphone 14=愛鳳14/手機, ''",
        "iphone14+, iphone14+, ''",
        "iphone14+手機, iphone14=愛鳳14/手機, ''",
        "珍珠 奶茶, 珍珠/奶茶, 珍珠 奶茶=珍奶",
        "500ml保溫瓶！Dr.Wu 1.5L sk-ii, 500ml/保溫瓶/Dr.Wu/1.5L/sk-ii, ''",
        "？！, '', ''"
    })
    void cutsAndExpands(String text, String words, String joints) {
        Plan plan = PLANNER.plan(text);
        assertThat(show(plan.words())).isEqualTo(words);
        assertThat(show(plan.joints())).isEqualTo(joints);
    }

    @Test
    void aNameTypedApartCanBeCountedApart() {
        Plan plan = PLANNER.planApart("iphone 14");
        assertThat(show(plan.words())).isEqualTo("iphone/14");
        assertThat(show(plan.joints())).isEqualTo("iphone 14=愛鳳14");
    }

    @Test
    void theBudgetDropsTheWeakestAcrossPlans() {
        List<Plan> plans = Budget.fit(List.of(PLANNER.plan("华为"), PLANNER.plan("珍奶")), 2);
        assertThat(plans).extracting(plan -> show(plan.words())).containsExactly("华为=菊厂", "珍奶=珍珠奶茶");
        assertThat(plans.get(0).words().get(0).trimmed())
                .extracting(Alternative::spelling)
                .containsExactly("菊花");
    }
}
