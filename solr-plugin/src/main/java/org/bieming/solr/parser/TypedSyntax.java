package org.bieming.solr.parser;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the operators that a Chinese keyboard or a word processor gives into those that Solr's grammar reads. */
final class TypedSyntax {
    /** Only at the start of a word, as with the ASCII ones. */
    private static final Pattern SIGN = Pattern.compile("(?<![^\\s\\u3000(])[－﹣−–＋﹢](?=[^\\s\\u3000])");

    /** Only in pairs, since ” alone is inches. Title marks, 《》, are no quotes. */
    private static final Pattern QUOTED =
            Pattern.compile("([-+:(]?)([“„][^“”„]+[”“]|＂[^＂]+＂|「[^「」]+」|『[^『』]+』|｢[^｢｣]+｣|〝[^〝〞〟]+[〞〟])([~^)]?)");

    private TypedSyntax() {}

    /** Beside ASCII quotes the others stay punctuation, since they may stand inside a phrase. */
    static String inAscii(String query) {
        if (query.chars().allMatch(c -> c < 0x80 || Character.isLetter(c))) {
            return query;
        }
        String signed = SIGN.matcher(query).replaceAll(sign -> "＋﹢".contains(sign.group()) ? "+" : "-");
        return signed.indexOf('"') >= 0
                ? signed
                : QUOTED.matcher(signed).replaceAll(quoted -> {
                    String before = quoted.group(1);
                    String after = quoted.group(3);
                    String phrase = signed.substring(quoted.start(2) + 1, quoted.end(2) - 1);
                    return Matcher.quoteReplacement(
                            (before.isEmpty() ? " " : before) + '"' + phrase + '"' + (after.isEmpty() ? " " : after));
                });
    }
}
