package org.bieming.plan;

import java.util.List;
import java.util.Set;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Link;
import org.bieming.lexicon.Matcher.Match;
import org.bieming.segment.Jieba;
import org.bieming.text.Folding;

/** Tells where grammar alone shows that a query's alias is no product, whatever guard it has or lacks. */
final class EverydaySense {
    private static final Set<String> DEGREES = Set.of("很", "挺", "太", "更", "最", "非常", "特别", "比较", "十分");
    private static final int LONGEST_UNIT = 3;
    private static final int ADJECTIVE_LENGTH = 2;

    private EverydaySense() {}

    /** It is the unit of an amount (2tb), or describes something (很可口, 酸甜可口). A name is never taken so. */
    static boolean holds(Match match, String text) {
        Entry term = match.entry();
        if (match.start() == 0 || term.isName() || !term.has(Link.NAME)) {
            return false;
        }
        if (Character.isDigit(text.charAt(match.start() - 1))) {
            return term.key().length() <= LONGEST_UNIT && term.key().matches("[a-z]+");
        }
        String before = Folding.fold(text.substring(Math.max(0, match.start() - ADJECTIVE_LENGTH), match.start()));
        Jieba dictionary = Jieba.standard();
        if (dictionary.frequency(term.key()) == 0) {
            return false;
        }
        boolean afterAdjective =
                before.length() == ADJECTIVE_LENGTH && dictionary.tag(before).equals("a");
        return DEGREES.stream().anyMatch(before::endsWith)
                || (afterAdjective && !dictionary.tag(term.key()).startsWith("n"));
    }

    /** The word as typed, and never as a piece of a name that it stands for elsewhere: 可口, but not in 可口可乐. */
    static Alternative alternative(Match match, String text) {
        List<Alternative.Shield> names = match.entry().linked(Link.NAME).stream()
                .filter(name -> name.key().contains(match.entry().key()))
                .map(name -> new Alternative.Shield(name.spellings()))
                .toList();
        return Expansion.plain(text.substring(match.start(), match.end())).withMoreShields(names);
    }
}
