package org.bieming.builder.mine.form;

import java.util.List;

/** What Chinese and English add to a part of a name to make a nickname of it: 某X, 老X, X厂, X子, Xie. */
public final class Affixes {
    public static final List<String> PREFIXES = List.of("某", "老", "阿", "小", "大", "你", "我", "x");

    public static final List<String> SUFFIXES = List.of(
            "子", "儿", "厂", "社", "家", "站", "记", "哥", "姐", "妹", "爷", "叔", "爹", "总", "酱", "宝", "神", "师傅", "老师", "x", "xx");

    /** English diminutives, which follow the first syllable. */
    public static final List<String> DIMINUTIVES = List.of("y", "ie", "i", "o", "er", "s");

    /** These hide a character of the name, and leave no doubt that a name is meant. */
    private static final List<String> MASKS = List.of("某", "x", "xx", "o", "〇", "○");

    /** These make a word for a thing's fans, critics or family, which is about the name but does not mean it. */
    private static final List<String> DERIVERS =
            List.of("粉", "黑", "吹", "迷", "友", "厨", "党", "狗", "孝子", "系", "系列", "队", "版", "币", "们");

    private Affixes() {}

    public static boolean isMasked(Alignment alignment) {
        return alignment.stretches() > 0 && MASKS.contains(alignment.prefix() + alignment.suffix());
    }

    public static boolean isDerived(Alignment alignment) {
        return alignment.stretches() > 0 && DERIVERS.contains(alignment.suffix());
    }

    /** Whether the term is a part of its source with an affix, or with its last character doubled. */
    public static boolean explain(Alignment alignment) {
        String key = alignment.term().key();
        String prefix = alignment.prefix();
        String suffix = alignment.suffix();
        if (prefix.equals(key) || (prefix.isEmpty() && suffix.isEmpty())) {
            return false;
        }
        return (prefix.isEmpty() || PREFIXES.contains(prefix) || key.startsWith(prefix + prefix))
                && (suffix.isEmpty()
                        || SUFFIXES.contains(suffix)
                        || key.endsWith(suffix + suffix)
                        || DIMINUTIVES.contains(suffix));
    }
}
