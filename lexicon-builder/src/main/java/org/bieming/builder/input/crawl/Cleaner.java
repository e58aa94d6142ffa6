package org.bieming.builder.input.crawl;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;

/**
 * Makes crawled text plain: no HTML tags or entities, BBCode, written-out escapes, colour codes or control characters, one kind of space and of line
 * end, and composed accents. Only real tags go, so that {@code <iPhone>} and {@code a<b} stay.
 */
public final class Cleaner {
    private static final String BLOCKS =
            "br|p|div|li|ul|ol|tr|table|tbody|thead|h[1-6]|hr|blockquote|pre|section|article";
    private static final String INLINE =
            "a|b|i|u|s|em|strong|span|font|img|td|th|sub|sup|small|big|code|center|strike|del"
                    + "|mark|wbr|html|head|body|meta|link|iframe|figure|figcaption|video|source|script|style";
    private static final Pattern TAG = Pattern.compile("(?i)</?(?:(" + BLOCKS + ")|" + INLINE + ")"
            + "(?:\\s++[\\w:-]++\\s*+=\\s*+(?:\"[^\"]*+\"|'[^']*+'|[^\\s<>\"']++)){0,40}+\\s*+/?>");
    private static final Pattern CODE = Pattern.compile("(?i)<(script|style)\\b[^<>]*+>(?:[^<]++|<(?!/?\\1))*+</\\1>");
    private static final Pattern DESCRIPTION =
            Pattern.compile("(?i)<meta name=\"description\" content=\"([^\"]*+)\"\\s*/?>");
    private static final Pattern ENTITY = Pattern.compile("&(?:#\\d{1,7}|#[xX]\\p{XDigit}{1,6}|[a-zA-Z]\\w{1,9});");
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*+[a-zA-Z]");
    private static final Pattern LINE_END = Pattern.compile("\r{0,2}\n|[\r\\u2028\\u2029\\u0085]");
    private static final Pattern NOISE = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFEFF\\u200B&&[^\n\t]]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\u3000]+");

    /** A Windows path; or white space that a crawler wrote out: a line end, or else a space. */
    private static final Pattern ESCAPE = Pattern.compile("(\\b[C-H]:\\\\[\\w\\\\.]*+)|((?:\\\\{1,2}r)?\\\\{1,2}n)"
            + "|(?:(?<![a-zA-Z])\\\\[rt]|\\\\xa0|\\\\u(?:00a0|3000|200b))");

    /** What PTT and Mobile01 put into a post, naming an account or an address. */
    private static final Pattern ATTRIBUTION = Pattern.compile(
            "(?m)※? 引述《[^\n]{1,80}?》之銘言[：:]?|^※ (?:發信站|編輯):.{0,80}$|(?<![\\w ])\\w{2,30} wrote:(?=\\p{IsHan})");

    private Cleaner() {}

    static String text(String raw) {
        String text = raw.indexOf('\\') < 0 ? raw : withoutEscapes(raw);
        text = BbCode.removed(text.indexOf('<') < 0 ? text : withoutTags(text));
        if (text.indexOf('&') >= 0) {
            text = ENTITY.matcher(text)
                    .replaceAll(entity -> Matcher.quoteReplacement(Parser.unescapeEntities(entity.group(), true)));
        }
        text = normalized(text);
        if (text.indexOf('※') >= 0 || text.contains("之銘言") || text.contains(" wrote:")) {
            text = ATTRIBUTION.matcher(text).replaceAll("");
        }
        return text.strip();
    }

    /** A title or a product, on one line. */
    public static String line(String raw) {
        return raw.isEmpty() ? raw : oneLine(text(raw));
    }

    /** A name that a person typed, in which nothing is markup. */
    public static String name(String raw) {
        return oneLine(normalized(raw));
    }

    private static String oneLine(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    private static String withoutEscapes(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(escape -> escape.group(1) != null ? "$1" : escape.group(2) != null ? "\n" : " ");
    }

    private static String withoutTags(String html) {
        if (!TAG.matcher(html).find()) {
            return html;
        }
        String described =
                DESCRIPTION.matcher(CODE.matcher(html).replaceAll("")).replaceAll("$1");
        return TAG.matcher(described).replaceAll(tag -> tag.group(1) == null ? "" : "\n");
    }

    static String normalized(String text) {
        if (isNormal(text)) {
            return text;
        }
        String lines = LINE_END.matcher(COLOUR.matcher(text).replaceAll("")).replaceAll("\n");
        return Normalizer.normalize(NOISE.matcher(lines).replaceAll("").replace('\u00A0', ' '), Normalizer.Form.NFC);
    }

    /** Nearly all text is, and this one pass spares it the patterns. */
    private static boolean isNormal(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c >= 0x4E00 && c <= 0x9FFF)
                    || (c >= ' ' && c < 0x7F)
                    || (c >= 0xFF00 && c < 0xFFF0)
                    || c == '\n'
                    || c == '\t') {
                continue;
            }
            if (Character.isHighSurrogate(c) && i + 1 < text.length() && Character.isLowSurrogate(text.charAt(i + 1))) {
                i++;
            } else if (isOdd(c)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isOdd(char c) {
        return c <= 0xA0
                || (c >= 0x300 && c <= 0x36F) // accents
                || (c >= 0x1100 && c <= 0x11FF) // Hangul letters
                || c == 0x3099
                || c == 0x309A // kana voicing
                || (c >= 0xF900 && c <= 0xFAFF) // second codes of Han characters
                || c == 0x200B
                || c == 0x2028
                || c == 0x2029
                || c == 0xFEFF
                || Character.isSurrogate(c);
    }
}
