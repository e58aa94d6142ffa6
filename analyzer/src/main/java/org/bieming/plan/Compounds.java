package org.bieming.plan;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bieming.text.English;
import org.bieming.text.Folding;

/**
 * Where letters may be written joined or apart: AirPods and Air Pods. A word of the dictionary is often not the sum of
 * its parts, as a carpet is no car pet, so it is taken apart or put together only where a search is {@code loose}.
 */
final class Compounds {
    private static final Pattern INNER_CAPITAL = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern RUN = Pattern.compile("(?<![a-z])[a-z]{6,24}(?![a-z])");

    private Compounds() {}

    /** The spelling with a space before its inner capitals, and with one wherever an English word starts or ends. */
    static Set<String> apart(String spelling, boolean loose) {
        Set<String> apart = new LinkedHashSet<>();
        String folded = Folding.fold(spelling);
        if (!folded.equals(spelling) && INNER_CAPITAL.matcher(spelling).find()) {
            apart.add(Folding.fold(INNER_CAPITAL.matcher(spelling).replaceAll(" ")));
        }
        if (English.longestRun(folded) < 2 * English.SHORTEST_WORD) {
            return apart;
        }
        for (Matcher run = RUN.matcher(folded); run.find(); ) {
            boolean isWord = English.isWord(run.group());
            for (int at = run.start() + English.SHORTEST_WORD;
                    at <= run.end() - English.SHORTEST_WORD && (loose || !isWord);
                    at++) {
                if (areParts(folded.substring(run.start(), at), folded.substring(at, run.end()), isWord)) {
                    apart.add(folded.substring(0, at) + " " + folded.substring(at));
                }
            }
        }
        return apart;
    }

    /** Whether two folded words that were typed apart may be written as one. */
    static boolean joins(String left, String right, boolean loose) {
        return English.isLetters(left + right)
                && (!English.isWord(left + right) || (loose && areParts(left, right, true)));
    }

    private static boolean areParts(String left, String right, boolean ofWord) {
        return (ofWord ? English.isWord(left) && English.isWord(right) : English.isWord(left) || English.isWord(right))
                && !English.isFunctionWord(left)
                && !English.isFunctionWord(right);
    }
}
