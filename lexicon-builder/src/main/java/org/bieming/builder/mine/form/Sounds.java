package org.bieming.builder.mine.form;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import org.bieming.builder.corpus.Alphabet;
import org.bieming.builder.corpus.SuffixIndex;

/** The characters of a corpus by their sound, and how surprising it is to meet each character or sound by chance. */
public final class Sounds {
    private final Alphabet alphabet;
    private final SuffixIndex index;
    private final Map<String, IntList> unitsByBlurred = new HashMap<>();
    private final Object2LongOpenHashMap<String> pinyinCounts = new Object2LongOpenHashMap<>();
    private final Object2LongOpenHashMap<String> blurredCounts = new Object2LongOpenHashMap<>();

    public Sounds(Alphabet alphabet, SuffixIndex index) {
        this.alphabet = alphabet;
        this.index = index;
        for (int unit = 0; unit < alphabet.size(); unit++) {
            if (alphabet.text(unit).length() == 1 && !alphabet.isMark(unit)) {
                for (Syllable syllable : Syllable.of(alphabet.text(unit).charAt(0))) {
                    unitsByBlurred
                            .computeIfAbsent(syllable.blurred(), blurred -> new IntArrayList())
                            .add(unit);
                    pinyinCounts.addTo(syllable.pinyin(), index.count(unit));
                    blurredCounts.addTo(syllable.blurred(), index.count(unit));
                }
            }
        }
    }

    /** The units that sound the same as the syllable, or nearly. */
    public IntList unitsLike(Syllable syllable) {
        return unitsByBlurred.getOrDefault(syllable.blurred(), IntList.of());
    }

    double surpriseOfCharacter(int codePoint) {
        int unit = alphabet.idOf(Character.toString(codePoint));
        return surprise(unit == Alphabet.ABSENT ? 0 : index.count(unit));
    }

    double surpriseOfSound(Syllable syllable) {
        return surprise(pinyinCounts.getLong(syllable.pinyin()));
    }

    double surpriseOfBlurredSound(Syllable syllable) {
        return surprise(blurredCounts.getLong(syllable.blurred()));
    }

    /** In nats, and within bounds, so that a small corpus gives figures like a large one's. */
    private double surprise(long count) {
        return Math.max(4, -Math.log((double) count / (index.all().count() + 1) + 1e-4));
    }
}
