package org.bieming.solr.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.lexicon.LexiconBuilder;
import org.junit.jupiter.api.Test;

/** Over random rules, documents and queries without exclusions, switching aliases or neighbours on loses no hit. */
class ExpansionPropertyTest {
    private static final List<String> UNITS = List.of("紅", "茶", "红", "奶", "的", "a", "1");
    private static final List<String> GAPS = List.of("", "", "", "", "", "", " ", "。");
    private static final List<String> FORMS =
            List.of("%s", "%s %s", "\"%s %s\"", "\"%s%s\"~2", "+%s %s", "%s OR %s", "(%s) AND %s");
    private static final List<String> FIELDS =
            List.of("text", "text", "stopped", "general", "cjk", "bare", "text general");

    private final Random random = new Random(11);

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String text(int longest) {
        return Stream.generate(() -> pick(UNITS) + pick(GAPS))
                .limit(1 + random.nextInt(longest))
                .collect(Collectors.joining());
    }

    private LexiconBuilder rules() {
        LexiconBuilder builder = new LexiconBuilder();
        for (int i = 0; i < 4; i++) {
            String name = text(3);
            builder.alias(name, text(3), random.nextDouble())
                    .alias(name, text(3), 1)
                    .rival(name, text(2) + name);
            builder.neighbour(text(2), text(3), random.nextDouble(), random.nextBoolean());
            builder.neighbour(name, text(3), random.nextDouble(), random.nextBoolean());
        }
        return builder.oneWay(text(2), text(2), 1);
    }

    @Test
    void theParserLosesNoHit() {
        assertSwitchingOnLosesNoHit("defType=bieming", FIELDS);
    }

    @Test
    void theFilterLosesNoHitUnderEdismax() {
        assertSwitchingOnLosesNoHit("defType=edismax", List.of("text", "text", "text offsets"));
    }

    private void assertSwitchingOnLosesNoHit(String parser, List<String> searched) {
        TestSolr solr = TestSolr.shared()
                .holding(Stream.generate(() -> text(7)).limit(60).toArray(String[]::new));
        int gained = 0;
        for (int round = 0; round < Integer.getInteger("rounds", 30); round++) {
            solr.with(rules());
            for (int i = 0; i < 12; i++) {
                String query = pick(FORMS).formatted(text(3), text(3));
                String fields = "qf=" + pick(searched);
                String mm = "mm=" + pick(List.of("100%", "100%", "2", "-1", "0"));
                String budget = "bieming.budget=" + pick(List.of("2", "50", "50"));
                Set<String> before = null;
                for (String step : List.of("false off", "true off", "true safe", "true related")) {
                    String[] switches = step.split(" ");
                    Set<String> after = solr.found(
                            query,
                            parser,
                            fields,
                            mm,
                            budget,
                            "bieming.aliases=" + switches[0],
                            "bieming.neighbours=" + switches[1]);
                    if (before != null) {
                        assertThat(after)
                                .as("round %d: %s %s %s %s at %s", round, query, fields, mm, budget, step)
                                .containsAll(before);
                        gained += after.size() - before.size();
                    }
                    before = after;
                }
            }
        }
        assertThat(gained).isGreaterThan(300);
    }
}
