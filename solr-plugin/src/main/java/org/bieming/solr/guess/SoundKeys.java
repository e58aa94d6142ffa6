package org.bieming.solr.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.text.Pinyin;

/**
 * Finds a lexicon's Chinese terms by their sound, so that pinyin, sound-alike characters and a mix of both all take one
 * look-up. It does not hold the lexicon, and takes about ten bytes for each way to read a term and for each name.
 */
final class SoundKeys {
    private static final int MOST_READINGS = 4;

    private static final int BITS_FOR_SPARSENESS = 4;
    private static final long HASH_FACTOR = 0x9E3779B97F4A7C15L;

    /** In order: the high half of a sound's hash, and the term's number in the low half. */
    private final long[] terms;

    /** A bit for the low end of each sound's hash. Most texts sound like no term, and this tells so in one read. */
    private final BitSet heard = new BitSet();

    private final int mask;

    /** In order: for each name, a hash of its characters that is the same however they are arranged. */
    private final long[] namesInAnyOrder;

    SoundKeys(Lexicon lexicon) {
        LongStream.Builder all = LongStream.builder();
        for (Entry entry : lexicon.entries()) {
            if (characters(entry.key()) > 1) {
                Arrays.stream(of(entry.key())).forEach(sound -> all.add(highHalf(sound) | entry.id()));
            }
        }
        terms = all.build().sorted().toArray();
        mask = (Integer.highestOneBit(terms.length + 1) << BITS_FOR_SPARSENESS) - 1;
        Arrays.stream(terms).forEach(term -> heard.set(bitOf(term)));
        namesInAnyOrder = lexicon.names().stream()
                .mapToLong(name -> inAnyOrder(name.key()))
                .sorted()
                .toArray();
    }

    /** The terms that may be read as a key is. */
    List<Entry> like(String key, Lexicon lexicon) {
        List<Entry> found = new ArrayList<>();
        for (long sound : of(key)) {
            int at = heard.get(bitOf(sound)) ? Arrays.binarySearch(terms, highHalf(sound)) : terms.length;
            for (at = at < 0 ? -at - 1 : at; at < terms.length && highHalf(terms[at]) == highHalf(sound); at++) {
                Entry entry = new Entry(lexicon, (int) terms[at]);
                if (!found.contains(entry) && Arrays.stream(of(entry.key())).anyMatch(own -> own == sound)) {
                    found.add(entry);
                }
            }
        }
        return found;
    }

    private int bitOf(long sound) {
        return (int) (sound >>> Integer.SIZE) & mask;
    }

    /** False if no name is made of just the key's characters. */
    boolean mayBeNameOutOfOrder(String key) {
        return Arrays.binarySearch(namesInAnyOrder, inAnyOrder(key)) >= 0;
    }

    /** How many Chinese characters a key has. */
    static int characters(String key) {
        int characters = 0;
        for (int at = 0; at < key.length(); at++) {
            characters += Pinyin.readings(key.charAt(at)).isEmpty() ? 0 : 1;
        }
        return characters;
    }

    /** The hashes of the likeliest readings. Some may be equal. */
    private static long[] of(String key) {
        long[] sounds = new long[MOST_READINGS];
        char[] lastLetters = new char[MOST_READINGS];
        int count = 1;
        for (int at = 0; at < key.length(); at++) {
            List<String> known = Pinyin.readings(key.charAt(at));
            List<String> readings = known.isEmpty() ? List.of(key.substring(at, at + 1)) : known;
            int before = count;
            count = Math.min(MOST_READINGS, before * readings.size());
            // Backwards, so that each shorter sound is extended last in its own place.
            for (int i = count - 1; i >= 0; i--) {
                String reading = readings.get(i / before);
                sounds[i] = extended(sounds[i % before], lastLetters[i % before], reading);
                lastLetters[i] = reading.charAt(reading.length() - 1);
            }
        }
        return Arrays.copyOf(sounds, count);
    }

    /** Leaves out what many speakers do not tell apart: z and zh, c and ch, s and sh, n and ng. */
    private static long extended(long sound, char lastLetter, String reading) {
        long hash = sound;
        char before = lastLetter;
        for (int i = 0; i < reading.length(); before = reading.charAt(i++)) {
            char letter = reading.charAt(i);
            boolean silent =
                    letter == 'h' ? before == 'z' || before == 'c' || before == 's' : letter == 'g' && before == 'n';
            hash = silent ? hash : mixed(hash + letter);
        }
        return hash;
    }

    private static long inAnyOrder(String key) {
        long hash = 0;
        for (int at = 0; at < key.length(); at++) {
            hash += mixed(key.charAt(at));
        }
        return hash;
    }

    private static long mixed(long value) {
        long product = value * HASH_FACTOR;
        return product ^ (product >>> Integer.SIZE);
    }

    private static long highHalf(long value) {
        return value >> Integer.SIZE << Integer.SIZE;
    }
}
