package org.bieming.solr.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconBuilder;
import org.bieming.plan.NameScanner;
import org.junit.jupiter.api.Test;

/** Random texts of the pieces that inflect, fold to several units, make numbers or are misspelt. */
class WritingPropertyTest {
    private static final List<String> PIECES =
            List.of("tool tools box boxes toolbox ToolBox toolbxo 红米 hongmi 12 十二 月 500 1500 ㎡ ½ Ⅱ ｶﾞ 的 in".split(" "));
    private static final List<String> GAPS = List.of(" ", " ", " ", "", "", ".", ",", "®");

    private final Random random = new Random(2);
    private final List<String> texts = Stream.generate(() -> text(8)).limit(120).toList();
    private final TestSolr solr = TestSolr.shared().holding(texts.toArray(String[]::new));

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String text(int longest) {
        return pick(PIECES)
                + Stream.generate(() -> pick(GAPS) + pick(PIECES))
                        .limit(random.nextInt(longest))
                        .collect(Collectors.joining());
    }

    @Test
    void aTextFindsItself() {
        solr.with("红米12,hongmi12;ToolBox");
        for (int i = 0; i < texts.size(); i++) {
            assertThat(solr.found(texts.get(i))).as(texts.get(i)).contains(TestSolr.id(i));
        }
    }

    @Test
    void switchingOnLosesNoHit() {
        int gained = 0;
        for (int round = 0; round < 60; round++) {
            solr.with(new LexiconBuilder().alias(text(2), text(2), 1).alias("红米", text(2), 0.5));
            String query = pick(List.of("%s", "%s", "\"%s\"", "+%s tool")).formatted(text(3));
            String mm = "mm=" + pick(List.of("100%", "2", "-1"));
            String budget = "bieming.budget=" + pick(List.of("1", "50"));
            Set<String> all = solr.found(query, mm, budget);
            for (String off : List.of("inflections", "corrections", "aliases")) {
                Set<String> fewer = solr.found(query, mm, budget, "bieming." + off + "=false");
                assertThat(all)
                        .as("%s %s %s without %s", query, mm, budget, off)
                        .containsAll(fewer);
                gained += all.size() - fewer.size();
            }
        }
        assertThat(gained).isGreaterThan(200);
    }

    @Test
    void theScannerFindsTheVariantsThatSolrFinds() {
        String rules = "红米12,tool box;ToolBox,500;box,1500;box Ⅱ;12㎡";
        Lexicon lexicon = TestSolr.rules(rules).build();
        NameScanner scanner = new NameScanner(lexicon);
        for (Entry name : lexicon.names()) {
            List<String> scanned = IntStream.range(0, texts.size())
                    .filter(i -> scanner.scan(texts.get(i)).stream()
                            .anyMatch(use -> use.name().equals(name)))
                    .mapToObj(TestSolr::id)
                    .toList();
            assertThat(solr.with(rules).found(name.spelling()))
                    .as("%s", name)
                    .containsExactlyInAnyOrderElementsOf(scanned);
        }
    }
}
