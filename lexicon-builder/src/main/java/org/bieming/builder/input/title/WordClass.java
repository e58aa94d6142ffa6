package org.bieming.builder.input.title;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bieming.Resources;
import org.bieming.product.NameReading;
import org.bieming.text.Folding;
import org.bieming.text.Numerals;

/** What a word does in the titles of any shop. Most classes are listed in {@code words.txt}. */
enum WordClass {
    OTHER,
    /** Before what an accessory fits: for, 适用于. */
    FITS,
    /** After it: 专用. */
    FITTED,
    ACCESSORY,
    ORIGIN,
    SALES,
    COLOUR,
    UNIT,
    /** A number with its unit: 128GB, 400x900mm, or the 14 of 14英寸. */
    QUANTITY,
    YEAR,
    /** A number that is written out or ordinal: 四, II, 2nd. */
    NUMERAL,
    /** USB, A4, DDR4: shaped like a brand or a model, and neither. */
    STANDARD,
    COMPONENT,
    EDITION,
    GENERATION,
    VERSION,
    LINK,
    AUDIENCE,
    QUALITY,
    /** Often the last word of a firm's name. */
    COMPANY,
    /** A kind of goods. */
    THING;

    private static final Map<String, WordClass> LISTED = listed();
    private static final Pattern MEASURE = Pattern.compile("(?:[\\d.]+[a-z]{0,2}[x+])*[\\d.]+([a-z]+)(?:x\\d+|\\+)?");
    private static final Pattern SIZE = Pattern.compile("[\\d.]+(x[\\d.]+)+");
    private static final Pattern ORDINAL = Pattern.compile("\\d+(st|nd|rd|th)|[一二三四五六七八九十]+代");
    private static final Pattern RECENT_YEAR = Pattern.compile("20[0-3]\\d");

    /** For a folded word. */
    static WordClass of(String word) {
        WordClass listed = LISTED.get(word);
        if (listed != null) {
            return listed;
        }
        if (NameReading.isEdition(word)) {
            return EDITION;
        }
        if (Numerals.parse(word).isPresent() || ORDINAL.matcher(word).matches()) {
            return NUMERAL;
        }
        if (RECENT_YEAR.matcher(word).matches()) {
            return YEAR;
        }
        return isQuantity(word) ? QUANTITY : LISTED.getOrDefault("*" + word.charAt(word.length() - 1), OTHER);
    }

    static boolean isListed(String word) {
        return LISTED.containsKey(word);
    }

    /** The Chinese words that a segmenter must keep whole for them to be recognised. */
    static List<String> chineseWords() {
        return LISTED.keySet().stream()
                .filter(word -> word.length() > 1 && Character.isIdeographic(word.charAt(0)))
                .sorted()
                .toList();
    }

    /** 9X, 6T and 3a are models more often than they are amounts. */
    private static boolean isQuantity(String word) {
        Matcher measure = MEASURE.matcher(word);
        return measure.matches()
                ? LISTED.get(measure.group(1)) == UNIT && !word.matches("\\d{1,2}[xtap]|\\d{4,}[at]")
                : SIZE.matcher(word).matches();
    }

    private static Map<String, WordClass> listed() {
        Map<String, WordClass> classes = new HashMap<>();
        Resources.text(WordClass.class, "words.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t"))
                .forEach(line -> {
                    for (String word : line[1].split(" ", -1)) {
                        classes.putIfAbsent(Folding.fold(word), valueOf(line[0]));
                    }
                });
        return Map.copyOf(classes);
    }
}
