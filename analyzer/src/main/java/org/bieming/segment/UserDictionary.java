package org.bieming.segment;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bieming.BadInputException;

/**
 * Reads a file of user words: UTF-8, one word a line, each optionally followed by a frequency and a part of speech.
 *
 * <pre>
 * 气炸锅
 * 果酱面 500 n
 * 台中 0
 * iPhone 14 Pro
 * SK-II&#9;500&#9;nz
 * </pre>
 *
 * A word with no frequency stays whole, and one with frequency 0 is removed. Tabs always part the fields. Spaces do too,
 * as in Jieba's files, except where the line reads as a model's name, such as "iPhone 14" or "小米 11 pro".
 */
public final class UserDictionary {
    private static final String MODEL_WORD = "(?:pro|max|promax|plus|ultra|mini|lite|air|se|fe)$";
    private static final String LONG_TAG = "n[rstz][a-z]{0,2}|eng";

    /** Each gives a word, a frequency and a part of speech. The first that matches counts. */
    private static final List<Pattern> FORMS = Stream.of(
                    "([^\t]+?) +(\\d+) +(?!" + MODEL_WORD + ")([a-z_]+)",
                    "([^\t]*\\p{IsHan})(?: +(\\d+))?(?: +(" + LONG_TAG + "|(?!" + MODEL_WORD + ")[a-z]{1,2}))?",
                    "([^\t]+?)(?: +(0)| +(" + LONG_TAG + "))",
                    "([^\t]+)(?:\t+(\\d+))?(?:\t+([a-zA-Z_]+))?")
            .map(Pattern::compile)
            .toList();

    private UserDictionary() {}

    /** Empty lines, and those that start with {@code #}, are skipped. {@code source} names the file in errors. */
    public static List<UserWord> parse(byte[] content, String source) {
        List<UserWord> words = new ArrayList<>();
        int number = 0;
        for (String raw : decode(content, source).replace("\uFEFF", "").split("\\R")) {
            number++;
            String line = raw.strip();
            try {
                if (!line.isEmpty() && !line.startsWith("#")) {
                    words.add(parseLine(line));
                }
            } catch (BadInputException | NumberFormatException e) {
                throw new BadInputException(source + ", line " + number + ": " + e.getMessage(), e);
            }
        }
        return words;
    }

    private static UserWord parseLine(String line) {
        Matcher fields = FORMS.stream()
                .map(form -> form.matcher(line))
                .filter(Matcher::matches)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "expected a word, a frequency and a part of speech, not \"" + line + "\""));
        return new UserWord(
                fields.group(1),
                fields.group(2) == null ? UserWord.WHOLE : Integer.parseInt(fields.group(2)),
                fields.group(3) == null ? UserWord.PROPER_NOUN : fields.group(3));
    }

    private static String decode(byte[] content, String source) {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(content))
                    .toString();
        } catch (CharacterCodingException e) {
            throw new BadInputException(source + " is not UTF-8. Save it again in that encoding.", e);
        }
    }
}
