package org.bieming.builder.input.table;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.bieming.BadInputException;
import org.jspecify.annotations.Nullable;

/** The encodings that Chinese text is saved in. Each legacy one is read as its widest form, as browsers do. */
final class Encodings {
    private static final Set<String> DETECTED = Set.of("UTF-8", "UTF-16LE", "UTF-16BE", "GB18030", "Big5");

    /** The detector's confidence when nothing speaks for or against an encoding. */
    private static final int POSSIBLE = 10;

    /** A few names can look a little more like the wrong one of GB18030 and Big5. */
    private static final int CLEAR_LEAD = 25;

    private Encodings() {}

    static Charset named(String name) {
        String plain = name.toLowerCase(Locale.ROOT).replaceAll("[-_]", "");
        try {
            return Charset.forName(
                    switch (plain) {
                        case "gbk", "gb2312", "cp936" -> "GB18030";
                        case "big5", "cp950" -> "x-MS950-HKSCS";
                        case "utf8sig" -> "UTF-8";
                        default -> name;
                    });
        } catch (IllegalArgumentException e) {
            throw new BadInputException("--encoding " + name + " is unknown. Try UTF-8, UTF-16, GB18030 or Big5.", e);
        }
    }

    /** Returns null where the bytes do not settle it. */
    static @Nullable Charset detect(byte[] head) {
        List<CharsetMatch> matches = Arrays.stream(
                        new CharsetDetector().setText(head).detectAll())
                .filter(match -> DETECTED.contains(match.getName()))
                .filter(match -> !match.getName().startsWith("UTF-16") || match.getConfidence() > POSSIBLE)
                .toList();
        if (matches.isEmpty()) {
            return null;
        }
        CharsetMatch best = matches.get(0);
        boolean clear = best.getName().startsWith("UTF")
                || matches.size() == 1
                || best.getConfidence() >= matches.get(1).getConfidence() + CLEAR_LEAD;
        return clear ? named(best.getName()) : null;
    }
}
