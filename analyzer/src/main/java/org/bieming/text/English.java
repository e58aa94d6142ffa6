package org.bieming.text;

import static org.bieming.text.WordList.is;
import static org.bieming.text.WordList.linked;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which folded runs of letters are English words, and how they inflect. Forms are made from a word, and not cut down to
 * a stem, so an index holds words as they were written and the typed form can rank first.
 */
public final class English {
    /** A shorter run is as often a code as a word, and an s makes it another: TT and TTS, GP and GPS. */
    public static final int SHORTEST_WORD = 3;

    private static final List<String> HISSES = List.of("s", "x", "z", "ch", "sh");
    private static final List<String> COMPARED = List.of("er", "est", "ly");

    /** Each ending, and what it may have replaced. */
    private static final List<List<String>> ENDINGS = Stream.of(
                    "s ", "es ", "ies y", "men man", "ed ", "ed e", "ied y", "ing ", "ing e")
            .map(pair -> List.of(pair.split(" ", -1)))
            .toList();

    private English() {}

    /** Whether a folded text could be a word: it has only the letters a to z, and enough of them. */
    public static boolean isLetters(String text) {
        return text.length() >= SHORTEST_WORD && isRun(text);
    }

    /** Whether a folded text is one run of the letters a to z, however short. */
    public static boolean isRun(String text) {
        return !text.isEmpty() && longestRun(text) == text.length();
    }

    /** Whether it is one of a to z. */
    public static boolean isLetter(char folded) {
        return folded >= 'a' && folded <= 'z';
    }

    /** The most letters that a folded text has in a row. */
    public static int longestRun(String text) {
        int longest = 0;
        for (int i = 0, run = 0; i < text.length(); i++) {
            run = isLetter(text.charAt(i)) ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }

    /** Whether it is a word of the dictionary, or a form of one. Most brands and trade terms are not. */
    public static boolean isWord(String word) {
        if (WordList.has(word) || !families(word).isEmpty()) {
            return true;
        }
        String stem =
                word.substring(0, word.length() - endingAmong(COMPARED, word).length());
        return is(stem, 'a') || is(stem + "e", 'a');
    }

    /** Whether it is one of the words, such as "the" and "not", that only hold a sentence together. */
    public static boolean isFunctionWord(String word) {
        return is(word, 'f');
    }

    /**
     * The word's other forms as a noun and as a verb, and its possessive if it may be one typed without the apostrophe.
     * A word that the dictionary lacks is taken for a noun.
     */
    public static Set<String> inflections(String word) {
        Set<String> forms = families(word);
        boolean isWord = !forms.isEmpty() || isWord(word);
        if (!isWord) {
            forms = inflectionsOfName(word);
        }
        if (word.endsWith("s") && !families(withoutLast(word)).isEmpty()) {
            forms.add(withoutLast(word) + "'s");
            if (!isWord) {
                forms.addAll(families(withoutLast(word)));
            }
        }
        forms.remove(word);
        return forms;
    }

    /**
     * A name's plural, which is regular. A name in the plural has a singular unless that is an
     * everyday word: AirPods gives airpod, but Beats does not give beat, nor New news.
     */
    public static Set<String> inflectionsOfName(String word) {
        Set<String> forms = new LinkedHashSet<>();
        if (isLetters(word) && !isFunctionWord(word)) {
            String singular = withoutLast(word);
            if (!word.endsWith("s") || word.endsWith("ss")) {
                forms.addAll(List.of(word + "s", plural(word)));
            } else if (isLetters(singular)) {
                forms.add(word + "es");
                Stream.of(singular, withoutLast(singular))
                        .filter(form -> !isWord(form)
                                && (form.equals(singular) || plural(form).equals(word)))
                        .forEach(forms::add);
            }
            forms.removeIf(form -> is(form, 'n'));
        }
        return forms;
    }

    /** All the forms of each noun and verb that has this word among them. */
    private static Set<String> families(String word) {
        Set<String> bases = new LinkedHashSet<>(List.of(word));
        bases.addAll(linked(word, 'N'));
        bases.addAll(linked(word, 'V'));
        for (List<String> ending : ENDINGS) {
            if (word.endsWith(ending.get(0))) {
                bases.add(word.substring(0, word.length() - ending.get(0).length()) + ending.get(1));
            }
        }
        Set<String> forms = new LinkedHashSet<>();
        for (String base : isFunctionWord(word) ? Set.<String>of() : bases) {
            for (List<String> family : List.of(asNoun(base), asVerb(base))) {
                if (family.contains(word)) {
                    forms.addAll(family);
                }
            }
        }
        return forms;
    }

    private static List<String> asNoun(String base) {
        List<String> forms = new ArrayList<>();
        if (is(base, 'n')) {
            forms.addAll(List.of(base, base.endsWith("man") ? base.replaceFirst("an$", "en") : plural(base)));
            forms.addAll(linked(base, 'n'));
        }
        return forms;
    }

    /** An irregular form takes the regular one's place, which is often another word's: hopped and hoped. */
    private static List<String> asVerb(String base) {
        List<String> forms = new ArrayList<>();
        if (is(base, 'v')) {
            List<String> irregular = linked(base, 'v');
            forms.addAll(List.of(base, plural(base)));
            forms.addAll(irregular);
            String past = base + (base.endsWith("e") ? "d" : "ed");
            if (is(past, 'a') || (irregular.isEmpty() && !is(past, 'n'))) {
                forms.add(past);
            }
            if (irregular.stream().noneMatch(form -> form.endsWith("ing"))) {
                forms.add((endsIn(base, 'e', "eoy") ? withoutLast(base) : base) + "ing");
            }
        }
        return forms;
    }

    private static String plural(String word) {
        return endsIn(word, 'y', "aeiou")
                ? withoutLast(word) + "ies"
                : word + (endingAmong(HISSES, word).isEmpty() ? "s" : "es");
    }

    private static boolean endsIn(String word, char last, String notAfter) {
        int at = word.length() - 1;
        return at > 0 && word.charAt(at) == last && notAfter.indexOf(word.charAt(at - 1)) < 0;
    }

    /** Empty if it has none of them. */
    private static String endingAmong(List<String> endings, String word) {
        for (String ending : endings) {
            if (word.endsWith(ending)) {
                return ending;
            }
        }
        return "";
    }

    private static String withoutLast(String word) {
        return word.substring(0, word.length() - 1);
    }
}
