package org.bieming.builder.train.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bieming.builder.vectors.encoded.Language;
import org.bieming.segment.Jieba;

/**
 * A common noun of today's Chinese that has one reading.
 *
 * @param glosses of its main senses, in the dictionary's order; at least one
 */
record Noun(String word, List<String> glosses) {
    /** Jieba tags many nouns as names, set phrases or verbs, and a word that it lacks as {@code nz}. */
    private static final Set<String> TAGS = Set.of("n", "nz", "nr", "ns", "nrt", "l", "v", "vn", "j");

    private static final Pattern NOT_EVERYDAY = Pattern.compile(
            "idiom|literary|archaic|\\(old\\)|fig\\.|lit\\.|dialect|variant of|bird species|Buddhis|derog|vulgar"
                    + "|\\((math|physics|chem|linguistics|geology|astronomy|botany|biology|zoology|anatomy|law|TCM)");

    private static final Pattern NOUN_PHRASE = Pattern.compile("(?!to |see |also )[A-Za-z']+( [A-Za-z']+){0,3}");

    static boolean isEveryday(Cedict.Headword headword) {
        return !headword.proper()
                && Language.CHINESE.has(headword.word())
                && !NOT_EVERYDAY.matcher(headword.senses().get(0)).find();
    }

    static List<Noun> among(List<Cedict.Headword> dictionary) {
        Map<String, List<Cedict.Headword>> readings = dictionary.stream()
                .filter(headword -> !headword.proper())
                .collect(Collectors.groupingBy(Cedict.Headword::word, TreeMap::new, Collectors.toList()));
        Jieba jieba = Jieba.standard();
        List<Noun> nouns = new ArrayList<>();
        readings.forEach((word, headwords) -> {
            List<String> glosses = mainGlosses(headwords.get(0).senses());
            if (headwords.size() == 1
                    && word.length() > 1
                    && isEveryday(headwords.get(0))
                    && TAGS.contains(jieba.tag(word))
                    && !glosses.isEmpty()
                    && NOUN_PHRASE.matcher(glosses.get(0)).matches()
                    && glosses.stream().noneMatch(gloss -> gloss.startsWith("to "))) {
                nouns.add(new Noun(word, glosses));
            }
        });
        return nouns;
    }

    /** A later sense that opens with a label, such as (slang), is not what the word usually means. */
    private static List<String> mainGlosses(List<String> senses) {
        return IntStream.range(0, senses.size())
                .filter(i -> i == 0 || !senses.get(i).startsWith("("))
                .mapToObj(i -> Cedict.glosses(senses.get(i)))
                .flatMap(List::stream)
                .distinct()
                .toList();
    }
}
