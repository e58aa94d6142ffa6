package org.bieming.builder.corpus;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Arrays;
import org.bieming.text.Units;

/** Numbers the distinct units of a corpus, and its punctuation marks. It stops growing once the corpus is read. */
public final class Alphabet {
    /** The mark that ends every sentence. */
    public static final int END = 0;

    public static final int ABSENT = -1;

    /** What a unit is made of. */
    public enum Script {
        HAN,
        LETTERS,
        DIGITS,
        /** An emoji, or the + of S23+. */
        SYMBOL,
        /** Punctuation, which is context but never part of a term. */
        MARK
    }

    private String[] texts = {};
    private Script[] scripts = {};
    private int size;
    private final Object2IntOpenHashMap<String> ids = new Object2IntOpenHashMap<>();
    private final int[] characterIds = new int[Character.MAX_VALUE + 1];
    private final int[] markIds = new int[Character.MAX_VALUE + 1];

    Alphabet() {
        ids.defaultReturnValue(ABSENT);
        Arrays.fill(characterIds, ABSENT);
        Arrays.fill(markIds, ABSENT);
        markIds['\n'] = append("\n", Script.MARK);
    }

    public int size() {
        return size;
    }

    /** The folded unit. */
    public String text(int unit) {
        return texts[unit];
    }

    public Script script(int unit) {
        return scripts[unit];
    }

    public boolean isMark(int unit) {
        return scripts[unit] == Script.MARK;
    }

    /** The id of a folded unit, or {@link #ABSENT}. */
    public int idOf(String unit) {
        return unit.length() == 1 ? characterIds[unit.charAt(0)] : ids.getInt(unit);
    }

    int add(Units unit) {
        if (unit.length() > 1) {
            return ids.computeIfAbsent(unit.text(), (String text) -> append(text, scriptOf(unit.kind())));
        }
        char character = unit.buffer()[0];
        if (characterIds[character] == ABSENT) {
            characterIds[character] = append(unit.text(), scriptOf(unit.kind()));
        }
        return characterIds[character];
    }

    int addMark(char mark) {
        if (markIds[mark] == ABSENT) {
            markIds[mark] = append(String.valueOf(mark), Script.MARK);
        }
        return markIds[mark];
    }

    private int append(String text, Script script) {
        texts = ObjectArrays.grow(texts, size + 1);
        scripts = ObjectArrays.grow(scripts, size + 1);
        texts[size] = text;
        scripts[size] = script;
        return size++;
    }

    public static Script scriptOf(Units.Kind kind) {
        return switch (kind) {
            case CJK -> Script.HAN;
            case LETTERS -> Script.LETTERS;
            case DIGITS -> Script.DIGITS;
            case EMOJI, SYMBOL -> Script.SYMBOL;
        };
    }
}
