package org.bieming.lexicon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.bieming.BadInputException;
import org.bieming.Resources;
import org.junit.jupiter.api.Test;

class LexiconFileTest {
    private static final List<Consumer<LexiconBuilder>> FACTS = List.of(
            builder -> builder.alias("可口可樂", "可樂", 0.9),
            builder -> builder.alias("可口可乐", "Coca-Cola", 1),
            builder -> builder.alias("百事可樂", "百事", 1),
            builder -> builder.oneWay("泡麵", "杯麵", 1),
            builder -> builder.alias("小米", "米", 0.8, Guard.valueOf("near 手机, MIUI; not after 大")),
            builder -> builder.oneWay("泡麵", "麵", 0.8, Guard.valueOf("after 泡碗")),
            builder -> builder.rival("小米", "小米粥"),
            builder -> builder.child("小米", "小米11"),
            builder -> builder.reject("小米", "大米"),
            builder -> builder.neighbour("可樂", "汽水", 0.7, false));

    private static byte[] file(long seed) {
        List<Consumer<LexiconBuilder>> facts = new ArrayList<>(FACTS);
        Collections.shuffle(facts, new Random(seed));
        LexiconBuilder builder = new LexiconBuilder();
        facts.forEach(fact -> fact.accept(builder));
        return LexiconFile.bytes(builder.build());
    }

    @Test
    void theSameFactsInAnyOrderGiveTheSameFile() {
        for (int seed = 1; seed < 10; seed++) {
            assertThat(file(seed)).isEqualTo(file(0));
        }
        Lexicon lexicon = LexiconFile.read(file(0), "x.bin");
        assertThat(lexicon.sizeInBytes()).isEqualTo(file(0).length);
        assertThat(lexicon.find("小米").guardOf(lexicon.find("米"))).hasToString("near 手机, MIUI; not after 大");
        assertThat(lexicon.find("可口可樂").guardOf(lexicon.find("可樂"))).isEqualTo(Guard.NONE);
    }

    @Test
    void readsTheKeptFileOfFormatOne() {
        byte[] kept = Resources.bytes(LexiconFileTest.class, "format-1.bin");
        Lexicon lexicon = LexiconFile.read(kept, "format-1.bin");
        assertThat(lexicon.counts()).isEqualTo(new Lexicon.Counts(3, 3, 1, 1, 2, 1, 1));
        assertThat(lexicon.find("可乐").links(Link.NAME)).containsExactly(new Entry.Linked(lexicon.find("可口可樂"), 0.9f));
    }

    @Test
    void readsAnEmptyLexicon() {
        Lexicon empty = LexiconFile.read(LexiconFile.bytes(Lexicon.empty()), "empty");
        assertThat(empty.version()).isEqualTo(Lexicon.empty().version()).hasSize(16);
        assertThat(empty.find("茶")).isNull();
    }

    @Test
    void refusesEveryFlippedBitAndEveryCut() {
        byte[] file = file(0);
        for (int at = 0; at < file.length; at++) {
            byte[] flipped = file.clone();
            flipped[at] ^= (byte) (1 << at % 8);
            for (byte[] bad : List.of(flipped, Arrays.copyOf(file, at))) {
                assertThatThrownBy(() -> LexiconFile.read(bad, "x.bin"))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageStartingWith("x.bin");
            }
        }
    }

    @Test
    void saysWhatToDoAboutANewerFormat() {
        byte[] file = file(0);
        file[8] = 3;
        assertThatThrownBy(() -> LexiconFile.read(file, "x.bin")).hasMessageContainingAll("format 3", "Upgrade");
    }
}
