package org.bieming.builder.vectors.encoded;

import java.util.Locale;
import java.util.regex.Pattern;
import org.bieming.encoder.Encoder;

/** A language that has a bundled encoder. */
public enum Language {
    CHINESE(Encoder.BGE_SMALL_ZH, "\\p{IsHan}{1,8}"),
    ENGLISH(Encoder.ALL_MINILM, "[a-z]{3,24}( [a-z]{1,24}){0,2}");

    private final String model;
    private final Pattern word;

    Language(String model, String word) {
        this.model = model;
        this.word = Pattern.compile(word);
    }

    /** Whether a folded text is a word or a short phrase in its script. An encoder knows nothing of codes and numbers. */
    public boolean has(String folded) {
        return word.matcher(folded).matches();
    }

    /** An encoder whose calls each use one thread. For single words, several calls at once are faster than one wide call. */
    public Encoder loadEncoder() {
        return Encoder.load(model, 1);
    }

    /** The name of the file that holds its vectors, among the resources and in a folder's cache. */
    public String fileName() {
        return name().toLowerCase(Locale.ROOT) + "-vectors.bin";
    }
}
