package org.bieming.solr.guess;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.bieming.text.English;

/**
 * Finds the words of a term dictionary that start as one word does and are a few slips from it. It skips every prefix
 * that is already too far. Lucene's fuzzy search does the same, but takes milliseconds to compile its automata first.
 */
final class NearWords {
    private final String word;
    private final int slips;
    private final byte[] prefix;

    /** The slips between each length of the prefix and each length of the word. */
    private final int[][] distances;

    /** The word has only the letters a to z. A slip is a letter wrong, missing or too many, or two that changed places. */
    NearWords(String word, int slips) {
        this.word = word;
        this.slips = slips;
        prefix = new byte[word.length() + slips + 1];
        distances = new int[prefix.length + 1][word.length() + 1];
        Arrays.setAll(distances[0], length -> length);
    }

    /** In the dictionary's order. */
    List<String> in(TermsEnum dictionary) throws IOException {
        List<String> near = new ArrayList<>();
        extend(0, word.charAt(0));
        int length = 1;
        while (length > 0 && dictionary.seekCeil(new BytesRef(prefix, 0, length)) != TermsEnum.SeekStatus.END) {
            BytesRef term = dictionary.term();
            if (term.bytes[term.offset] != word.charAt(0)) {
                break;
            }
            int fits = 1;
            while (fits < term.length && extend(fits, letterOf(term, fits))) {
                fits++;
            }
            if (fits == term.length && distances[fits][word.length()] <= slips) {
                near.add(term.utf8ToString());
            }
            length = nextPrefix(fits, fits == term.length ? 0 : letterOf(term, fits));
        }
        return near;
    }

    private static char letterOf(BytesRef term, int at) {
        return (char) Byte.toUnsignedInt(term.bytes[term.offset + at]);
    }

    /** Moves to the first prefix worth a look after those with this letter here, and returns its length; 0 for none. */
    private int nextPrefix(int place, int passed) {
        for (int at = place, after = passed; at > 0; after = prefix[--at]) {
            for (int letter = Math.max('a', after + 1); letter <= 'z'; letter++) {
                if (extend(at, (char) letter)) {
                    return at + 1;
                }
            }
        }
        return 0;
    }

    /** Ends the prefix with a letter, and tells whether a near word can start so. */
    private boolean extend(int at, char letter) {
        if (!English.isLetter(letter)) {
            return false;
        }
        prefix[at] = (byte) letter;
        int[] above = distances[at];
        int[] row = distances[at + 1];
        row[0] = at + 1;
        int least = row[0];
        for (int i = 0; i < word.length(); i++) {
            int distance = Math.min(Math.min(row[i], above[i + 1]) + 1, above[i] + (letter == word.charAt(i) ? 0 : 1));
            if (at > 0 && i > 0 && letter == word.charAt(i - 1) && prefix[at - 1] == word.charAt(i)) {
                distance = Math.min(distance, distances[at - 1][i - 1] + 1);
            }
            row[i + 1] = distance;
            least = Math.min(least, distance);
        }
        return least <= slips;
    }
}
