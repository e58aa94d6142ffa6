package org.bieming.solr.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.text.Pinyin;

/**
 * Finds a lexicon's Chinese terms by their sound, so that pinyin, sound-alike characters and a mix of both all take one
 * look-up. It does not hold the lexicon, and takes eight bytes for each way to read a term.
 */
final class Sounds {
    private static final int MOST_READINGS = 4;

    /** In order: the hash of a sound in the high half, and the term's number in the low. */
    private final long[] terms;

    Sounds(Lexicon lexicon) {
        LongStream.Builder all = LongStream.builder();
        for (Entry entry : lexicon.entries()) {
            if (characters(entry.key()) > 1) {
                of(entry.key()).forEach(sound -> all.add((long) sound.hashCode() << Integer.SIZE | entry.id()));
            }
        }
        terms = all.build().sorted().toArray();
    }

    /** The terms that may be read as a key is. */
    List<Entry> like(String key, Lexicon lexicon) {
        List<Entry> found = new ArrayList<>();
        for (String sound : of(key)) {
            int at = Arrays.binarySearch(terms, (long) sound.hashCode() << Integer.SIZE);
            for (at = at < 0 ? -at - 1 : at; at < terms.length && terms[at] >> Integer.SIZE == sound.hashCode(); at++) {
                Entry entry = new Entry(lexicon, (int) terms[at]);
                if (!found.contains(entry) && of(entry.key()).contains(sound)) {
                    found.add(entry);
                }
            }
        }
        return found;
    }

    /** How many Chinese characters a key has. */
    static int characters(String key) {
        return (int) key.chars().filter(c -> !Pinyin.readings(c).isEmpty()).count();
    }

    /** The likeliest readings, without what many speakers do not tell apart: z and zh, c and ch, s and sh, n and ng. */
    private static List<String> of(String key) {
        List<String> sounds = List.of("");
        for (int at = 0; at < key.length(); at++) {
            List<String> readings = Pinyin.readings(key.charAt(at));
            List<String> longer = new ArrayList<>();
            for (String reading : readings.isEmpty() ? List.of(key.substring(at, at + 1)) : readings) {
                sounds.forEach(sound -> longer.add(sound + reading));
            }
            sounds = longer.subList(0, Math.min(longer.size(), MOST_READINGS));
        }
        return sounds.stream()
                .map(sound -> sound.replace("zh", "z")
                        .replace("ch", "c")
                        .replace("sh", "s")
                        .replace("ng", "n"))
                .distinct()
                .toList();
    }
}
