package org.bieming.builder.input.title;

import java.util.List;
import org.bieming.segment.Jieba;
import org.bieming.text.English;

/**
 * A word of a catalogue, with what is known of it from outside. There is one for each key.
 *
 * @param id its number in the catalogue
 * @param listed whether its class is known for sure, and not guessed from its ending or its shape
 * @param frequency how common it is in general Chinese
 * @param partOfSpeech 0 if no dictionary has it, 1 for an English word, and else a number for Jieba's tag
 */
record TitleWord(int id, String key, WordClass wordClass, boolean listed, int frequency, int partOfSpeech) {
    /** Tags by how they start, the longer first. The last stands for all others. */
    private static final List<String> TAGS =
            List.of("nrt", "nr", "ns", "nz", "nt", "n", "vn", "v", "a", "m", "q", "b", "");

    boolean isInDictionary() {
        return partOfSpeech > 0;
    }

    /** Whether it is an everyday word, and not the name of a person, a place or a firm. */
    boolean isCommonChinese() {
        return frequency >= 20 && partOfSpeech >= 2 + TAGS.indexOf("n");
    }

    static TitleWord of(int id, String key) {
        int frequency = Jieba.standard().frequency(key);
        int partOfSpeech = English.isLetters(key) && English.isWord(key) ? 1 : 0;
        if (frequency > 0) {
            String tag = Jieba.standard().tag(key);
            partOfSpeech = 2
                    + (int) TAGS.stream()
                            .takeWhile(start -> !tag.startsWith(start))
                            .count();
        }
        return new TitleWord(id, key, WordClass.of(key), WordClass.isListed(key), frequency, partOfSpeech);
    }
}
