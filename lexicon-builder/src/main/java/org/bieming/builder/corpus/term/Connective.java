package org.bieming.builder.corpus.term;

import java.util.Set;
import org.bieming.builder.corpus.Corpus;

/** What the text between two mentions says about them. */
public enum Connective {
    /** Nothing between them: a brand and its model, or a list without commas. */
    ADJACENT,
    /** A, B and C; A or B; A vs B. Rivals are joined like this, aliases seldom. */
    CONTRAST,
    /** A (B); A, also called B. */
    NAMING,
    OTHER;

    /** The most units between two mentions that can be anything but {@link #OTHER}. */
    public static final int MAX_GAP = 5;

    private static final Set<String> CONTRASTS = Set.of(
            "、", "/", "&", "+", "》《", "和", "跟", "与", "及", "以及", "或", "或者", "或是", "还是", "还有", "比", "不如", "对比", "换", "vs",
            "vs.", "and", "or", ",and", ",or", "versus", "thana", "than", "ora", "anda", "andthe", "orthe");

    private static final Set<String> NAMINGS = Set.of(
            "(",
            "》(",
            "」(",
            "=",
            "又叫",
            "又称",
            "又名",
            "也叫",
            "简称",
            "俗称",
            "人称",
            "外号",
            "昵称",
            "即",
            "就是",
            "也就是",
            "叫",
            "叫做",
            "叫成",
            "称为",
            "是指",
            "指的是",
            "aka",
            "or\"",
            "isshortfor",
            "standsfor",
            "means",
            "alsoknownas");

    /** For the text from one position up to another. */
    public static Connective between(Corpus corpus, int from, int to) {
        if (to - from > MAX_GAP) {
            return OTHER;
        }
        StringBuilder gap = new StringBuilder();
        for (int position = from; position < to; position++) {
            gap.append(corpus.alphabet().text(corpus.unit(position)));
        }
        String text = gap.toString().replace(" ", "");
        if (text.isEmpty()) {
            return ADJACENT;
        }
        if (CONTRASTS.contains(text)) {
            return CONTRAST;
        }
        boolean setOff = text.length() > 1 && (text.charAt(0) == ',' || text.charAt(0) == '(');
        return NAMINGS.contains(setOff ? text.substring(1) : text) ? NAMING : OTHER;
    }
}
