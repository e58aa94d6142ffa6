package org.bieming.segment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.bieming.BadInputException;
import org.junit.jupiter.api.Test;

class UserDictionaryTest {
    @Test
    void readsJiebasFormAndWordsWithSpaces() {
        String file = "\uFEFF# mine\r\n气炸锅\r\n\r\n果酱面 500 n \r\n凯特琳 nr\niPhone 14\n华为 mate\n小米 11\t20\tnz";
        assertThat(UserDictionary.parse(file.getBytes(UTF_8), "words.txt"))
                .containsExactly(
                        UserWord.whole("气炸锅"),
                        new UserWord("果酱面", 500, "n"),
                        new UserWord("凯特琳", UserWord.WHOLE, "nr"),
                        UserWord.whole("iPhone 14"),
                        UserWord.whole("华为 mate"),
                        new UserWord("小米 11", 20, "nz"));
    }

    @Test
    void readsAnyWordAndTagThatJiebaDoesButNotAModelsName() {
        String file = "卡拉OK 3 nz\n气炸锅 100 brand\n台中 0\nC++ nz\nT恤 9\nQQ 0\niphone 14 pro\n小米 11 se\n华为Mate 60";
        assertThat(UserDictionary.parse(file.getBytes(UTF_8), "words.txt"))
                .containsExactly(
                        new UserWord("卡拉OK", 3, "nz"),
                        new UserWord("气炸锅", 100, "brand"),
                        new UserWord("台中", UserWord.REMOVED, "nz"),
                        UserWord.whole("C++"),
                        new UserWord("T恤", 9, "nz"),
                        new UserWord("QQ", UserWord.REMOVED, "nz"),
                        UserWord.whole("iphone 14 pro"),
                        UserWord.whole("小米 11 se"),
                        UserWord.whole("华为Mate 60"));
    }

    @Test
    void errorsNameTheFileAndLine() {
        assertThatThrownBy(() -> UserDictionary.parse("好\n气炸锅\t很多".getBytes(UTF_8), "words.txt"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("words.txt, line 2", "很多");
        assertThatThrownBy(() -> UserDictionary.parse("气炸锅".getBytes("GBK"), "words.txt"))
                .hasMessageContaining("words.txt is not UTF-8");
    }
}
