package org.bieming.builder.input.crawl;

import java.util.regex.Pattern;

/** Removes the markup of forums and of Steam. Other words in brackets, such as {@code [問卦]} and {@code [Pro]}, stay. */
final class BbCode {
    private static final String BLOCKS = "h[1-6]|hr|o?list|\\*|p|quote|table|tr|t[dh]";
    private static final String INLINE =
            "b|i|u|s|strike|spoiler|noparse|code|url|img|color|backcolor|size|font|align|center";
    private static final String ARGUMENTS = "(?:(?:=| \\w+=)[^\\[\\]\n]*+)?";
    private static final Pattern TAG =
            Pattern.compile("(?i)\\[/?(?:(" + BLOCKS + ")|" + INLINE + ")" + ARGUMENTS + "]");

    /** Tags whose content is an address or a number, not words. */
    private static final Pattern MEDIA =
            Pattern.compile("(?i)\\[(img|attach|media|previewyoutube)" + ARGUMENTS + "][^\\[]*+\\[/\\1]");

    /** One letter in brackets after a word is an index, as in {@code a[i]}, unless a tag is closed somewhere. */
    private static final Pattern SURE_TAG = Pattern.compile("\\[/|(?<!\\w)\\[|\\[[^\\]]{2}");

    private BbCode() {}

    static String removed(String text) {
        if (text.indexOf('[') < 0 || !SURE_TAG.matcher(text).find()) {
            return text;
        }
        return TAG.matcher(MEDIA.matcher(text).replaceAll("")).replaceAll(tag -> tag.group(1) == null ? "" : "\n");
    }
}
