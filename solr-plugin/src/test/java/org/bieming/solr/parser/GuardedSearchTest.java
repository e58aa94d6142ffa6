package org.bieming.solr.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.solr.common.SolrInputDocument;
import org.bieming.lexicon.Cue;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Guard;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconBuilder;
import org.bieming.plan.NameScanner;
import org.junit.jupiter.api.Test;

class GuardedSearchTest {
    private static final List<String> UNITS = List.of("紅", "茶", "红", "奶", "糖", "冰", "杯", "a", "bc", "1");
    private static final List<String> GAPS = List.of("", "", "", "", "", "", "", " ", "。");

    private final TestSolr solr = TestSolr.shared();

    private static LexiconBuilder car(String guard) {
        return new LexiconBuilder().alias("Li Auto", "理想", 1, Guard.valueOf(guard));
    }

    private static SolrInputDocument document(int index, String title, String text) {
        return new SolrInputDocument("id", TestSolr.id(index), "title", title, "text", text, "offsets", text);
    }

    @Test
    void eachPlaceIsTestedByPosition() {
        solr.holding("买理想", "买，理想", "理想L9", "理想" + "啊".repeat(20) + "提车", "理想" + "啊".repeat(21) + "提车", "提车不理想");
        assertThat(solr.with(car("after 买")).ids("Li Auto")).isEqualTo("a");
        assertThat(solr.with(car("before l9")).ids("Li Auto")).isEqualTo("c");
        assertThat(solr.with(car("near 提車")).ids("Li Auto")).isEqualTo("df");
        assertThat(solr.with(car("with 提车; not after 不")).ids("Li Auto")).isEqualTo("de");
        assertThat(solr.with(car("not near 提车, 买")).ids("Li Auto")).isEqualTo("ce");
    }

    @Test
    void aNumberAfterItsCueIsFoundWithOrWithoutASpace() {
        solr.holding("苹果11", "比 11 好", "比，11", "11比12", "买的11", "比111", "apple 11")
                .with(new LexiconBuilder().alias("Pear", "11", 1, Guard.valueOf("after 苹果, 比, 的, apple")));

        assertThat(solr.ids("Pear")).isEqualTo("abeg");
        assertThat(solr.marked("b", "text", "Pear")).isEqualTo("比 [11] 好");
    }

    @Test
    void onlyAdmittedUsesAreMarkedEvenWhenTheCueIsInTheTitle() {
        solr.holding(List.of(document(0, "增程车怎么选", "油耗不理想，还是理想好"), document(1, "减肥", "理想体重")))
                .with(car("with 增程; not after 不"));
        assertThat(solr.ids("Li Auto")).isEqualTo("a");
        for (String field : List.of("text", "offsets")) {
            assertThat(solr.marked("a", field, "Li Auto", "qf=title")).isEqualTo("油耗不理想，还是[理想]好");
        }
    }

    @Test
    void aTypedAliasStandsForItsNameOnlyWhereTheQueryFitsItsGuard() {
        solr.holding("Li Auto 续航", "Li Auto 体重", "理想体重", "理想的续航").with(car("near 续航"));
        assertThat(solr.ids("理想 续航")).isEqualTo("ad");
        assertThat(solr.ids("理想 体重")).isEqualTo("c");
        assertThat(solr.ids("理想")).isEqualTo("cd");
    }

    @Test
    void anAliasInItsEverydaySenseStandsForNothing() {
        solr.holding("4TB的盘", "淘宝买了4个盘", "饼干香脆可口", "香脆的饼干配可口可乐").with("淘宝,tb;可口可乐,可口");
        assertThat(solr.ids("4tb")).isEqualTo("a");
        assertThat(solr.ids("tb 盘")).isEqualTo("ab");
        assertThat(solr.ids("香脆可口")).isEqualTo("c");
        assertThat(solr.ids("配可口")).isEqualTo("d");
    }

    @Test
    void whatCannotTestAGuardLeavesTheAliasOut() {
        solr.holding("理想的续航", "Li Auto").with(car("near 续航"));
        assertThat(solr.ids("Li Auto", "qf=cjk")).isEqualTo("b");
        assertThat(solr.ids("\"Li Auto\"", "defType=edismax", "qf=text")).isEqualTo("b");
    }

    @Test
    void theDebugOutputShowsTheGuard() {
        solr.holding("理想").with(car("near 续航; not after 不"));
        assertThat(solr.search("Li Auto", "debug=query")
                        .getDebugMap()
                        .get("bieming")
                        .toString())
                .contains("guard=near 续航; not after 不");
    }

    @Test
    void theScannerFindsWhatSolrFinds() {
        Random random = new Random(3);
        List<List<String>> texts = Stream.generate(() -> List.of(text(random, 4), text(random, 50)))
                .limit(80)
                .toList();
        List<SolrInputDocument> documents = new ArrayList<>();
        texts.forEach(fields -> documents.add(document(documents.size(), fields.get(0), fields.get(1))));
        solr.holding(documents);
        int throughGuards = 0;
        for (int seed = 0; seed < 25; seed++) {
            solr.with(rules(new Random(seed)));
            Lexicon lexicon = rules(new Random(seed)).build();
            NameScanner scanner = new NameScanner(lexicon);
            for (Entry name : lexicon.names()) {
                Set<String> scanned = new TreeSet<>();
                for (int i = 0; i < texts.size(); i++) {
                    for (NameScanner.Use use : scanner.scan(texts.get(i).toArray(String[]::new))) {
                        if (use.name().equals(name) && scanned.add(TestSolr.id(i))) {
                            throughGuards += use.through().guard().isNone() ? 0 : 1;
                        }
                    }
                }
                assertThat(solr.found(name.spelling(), "qf=title text"))
                        .as("seed %d: %s", seed, name)
                        .isEqualTo(scanned);
            }
        }
        assertThat(throughGuards).isGreaterThan(300);
    }

    private static LexiconBuilder rules(Random random) {
        LexiconBuilder builder = new LexiconBuilder();
        for (int i = 0; i < 3; i++) {
            String name = "茶奶糖".charAt(i) + text(random, 3);
            String alias = text(random, 2);
            builder.alias(name, alias, 1, guard(random))
                    .oneWay(name, text(random, 2), 1, guard(random))
                    .alias(name, text(random, 2) + "冰杯", 1)
                    .shield(name, text(random, 1) + alias)
                    .shield(name, name + text(random, 1));
        }
        return builder;
    }

    private static Guard guard(Random random) {
        return new Guard(Stream.generate(() -> new Cue(
                        Cue.Place.values()[random.nextInt(Cue.Place.values().length)],
                        random.nextInt(3) == 0,
                        text(random, 3)))
                .limit(1 + random.nextInt(5))
                .toList());
    }

    private static String text(Random random, int longest) {
        return Stream.generate(() -> UNITS.get(random.nextInt(UNITS.size())) + GAPS.get(random.nextInt(GAPS.size())))
                .limit(1 + random.nextInt(longest))
                .collect(Collectors.joining());
    }
}
