package org.bieming.builder.input.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SynonymRulesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c#,小七",
                "\uFEFF# shops\r\n c# ， 小七 ,\r\n",
                "c#;小七",
                "c#\t小七",
                "\"c#\",\"小七\"",
                "c#|2,小七|1",
                "Title\n\nc#,小七|0.8 # note"
            })
    void readsARuleHoweverItWasTyped(String text) throws IOException {
        assertThat(read(text)).containsExactly(new Rule(List.of("c#", "小七"), List.of()));
    }

    @Test
    void readsArrowsAndEscapes() throws IOException {
        assertThat(read("a\\,b,c\\=>d ＝＞ e f,g\\\\"))
                .containsExactly(new Rule(List.of("a,b", "c=>d"), List.of("e f", "g\\")));
        assertThatThrownBy(() -> read("a,b\na => b => c"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("line 2");
        assertThatThrownBy(() -> read("a =>")).hasMessageContaining("each side");
    }

    @Test
    void whatIsWrittenReadsBack() throws IOException {
        Random random = new Random(1);
        String symbols = "\\,，;；、|#=>＝＞\" .5a";
        Supplier<String> noise = () -> random.ints(random.nextInt(4), 0, symbols.length())
                .mapToObj(i -> symbols.substring(i, i + 1))
                .collect(Collectors.joining());
        Supplier<List<String>> terms = () -> Stream.generate(() -> Catalog.tidy(noise.get() + "好" + noise.get()))
                .limit(2)
                .toList();
        List<Rule> rules = Stream.generate(() -> new Rule(terms.get(), random.nextBoolean() ? terms.get() : List.of()))
                .limit(2000)
                .toList();

        assertThat(read(rules.stream().map(SynonymRules::format).collect(Collectors.joining("\n"))))
                .containsExactlyElementsOf(rules);
    }

    private List<Rule> read(String text) throws IOException {
        return SynonymRules.read(Files.writeString(folder.resolve("synonyms.txt"), text), null, Progress.SILENT);
    }
}
