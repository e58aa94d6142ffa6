package org.bieming.builder.train.words;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.bieming.text.Folding;

/** Reads CC-CEDICT, the public Chinese-English dictionary, from its file {@code cedict_ts.u8}. */
public final class Cedict {
    /** Traditional, Simplified, [pinyin], /sense/sense/. */
    private static final Pattern ENTRY = Pattern.compile("\\S+ (\\S+) \\[(.+?)] /(.+)/");

    private static final Pattern BRACKETS = Pattern.compile("\\([^)]*\\)");

    /**
     * One reading of a word.
     *
     * @param word in Simplified characters, folded
     * @param proper whether it is a name, which the dictionary shows by capitals in the pinyin
     * @param senses in English, the main one first: "(Tw) bicycle; bike"
     */
    public record Headword(String word, boolean proper, List<String> senses) {}

    private Cedict() {}

    public static List<Headword> read(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(ENTRY::matcher)
                .filter(entry -> entry.matches())
                .map(entry -> new Headword(
                        Folding.fold(entry.group(1)),
                        Character.isUpperCase(entry.group(2).charAt(0)),
                        List.of(entry.group(3).split("/"))))
                .toList();
    }

    /** The translations that a sense lists, without their notes and articles: "bicycle", "bike". */
    public static List<String> glosses(String sense) {
        return Arrays.stream(BRACKETS.matcher(sense).replaceAll("").split(";"))
                .map(gloss -> gloss.replaceAll("[\\s-]+", " ").strip().replaceFirst("^(an?|the) ", ""))
                .filter(gloss -> !gloss.isEmpty())
                .toList();
    }
}
