package org.bieming.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.bieming.lexicon.Matcher.Match;
import org.bieming.text.TermKey;
import org.bieming.text.Units;
import org.junit.jupiter.api.Test;

class MatcherTest {
    private static final List<String> PIECES = List.of("電", "电", "茶", "🐶", "a", "B", "1", "+", " ", "-", "。");

    private static String text(Random random, int longest) {
        return random.ints(1 + random.nextInt(longest), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
    }

    @Test
    void agreesWithTryingEveryNameOnEveryStretch() {
        Random random = new Random(7);
        int found = 0;
        for (int round = 0; round < 500; round++) {
            LexiconBuilder builder = new LexiconBuilder();
            List<String> names = new ArrayList<>();
            while (names.size() < 12) {
                String name = text(random, 4);
                if (!TermKey.of(name).isEmpty()) {
                    names.add(name);
                    builder.name(name);
                }
            }
            String text = text(random, 25);
            List<String> seen = Matcher.all(builder.build(), text).stream()
                    .filter(Match::exact)
                    .map(match -> match.start() + "-" + match.end())
                    .toList();
            assertThat(seen).as("%s in %s", names, text).isEqualTo(naive(names, text));
            found += seen.size();
        }
        assertThat(found).isGreaterThan(1000);
    }

    /** A stretch matches if it has the units and breaks of one of a name's forms. */
    private static List<String> naive(List<String> names, String text) {
        List<int[]> units = new ArrayList<>();
        for (Units scanner = new Units().reset(text); scanner.next(); ) {
            units.add(new int[] {scanner.start(), scanner.end()});
        }
        List<String> forms = names.stream()
                .flatMap(name -> Spelling.of(name).forms().stream())
                .map(MatcherTest::shape)
                .toList();
        List<String> matches = new ArrayList<>();
        for (int first = 0; first < units.size(); first++) {
            for (int last = first; last < units.size(); last++) {
                String stretch = text.substring(units.get(first)[0], units.get(last)[1]);
                if (!stretch.startsWith("+") && forms.contains(shape(stretch))) {
                    matches.add(units.get(first)[0] + "-" + units.get(last)[1]);
                }
            }
        }
        return matches;
    }

    private static String shape(String text) {
        StringBuilder shape = new StringBuilder();
        for (Units units = new Units().reset(text); units.next(); ) {
            shape.append(units.gap() == Units.Gap.BREAK ? '/' : '.').append(units.text());
        }
        return shape.toString();
    }

    @Test
    void prefersTheLongerOfOverlappingTerms() {
        Lexicon lexicon = new LexiconBuilder().name("買氣").name("氣炸鍋").name("鍋").build();
        assertThat(Matcher.longest(Matcher.all(lexicon, "買氣炸鍋和鍋")))
                .extracting(match -> match.entry().spelling())
                .containsExactly("氣炸鍋", "鍋");
    }
}
