package org.bieming.builder.input.crawl;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bieming.builder.input.table.Input;
import org.bieming.builder.input.table.InputLimits;
import org.bieming.builder.input.table.Lines;

/** Reads plain text: a document a line, or one post if it was copied from PTT, with its header and hard wrapping. */
final class TextCrawl {
    private static final Pattern PTT_HEADER = Pattern.compile(
            "\\s*作者[^\n]{1,100}?\\s*(?:看板|站內)[^\n]{1,40}?\\s*標題:?([^\n]{0,200})\\s*時間[^\n]{0,40}?\\d{4}");
    private static final Pattern PTT_PUSH = Pattern.compile(
            "[推噓→]\\s*\\w+\\s*:(.*?)(?:\\s*\\d+(?:\\.\\d+){3})?(?:\\s*\\d\\d/\\d\\d(?: \\d\\d:\\d\\d)?)?");

    /** The lines that the board adds, which name accounts and addresses. */
    private static final Pattern PTT_FURNITURE = Pattern.compile("※.*|◆ From:.*|-+");

    /** In screen columns, of which a Han character takes two. A shorter line was ended by its writer. */
    private static final int WRAPPED_WIDTH = 64;

    private TextCrawl() {}

    static void read(Input input, DocumentSink sink) throws IOException {
        boolean post = PTT_HEADER.matcher(input.head().replace('\r', '\n')).lookingAt();
        StringBuilder whole = new StringBuilder();
        Lines lines = input.lines();
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (post && whole.append(line).append('\n').length() > InputLimits.RECORD) {
                throw InputLimits.recordTooLong(input.name());
            } else if (!post && !line.isBlank()) {
                sink.add(input.name() + ", line " + lines.number(), "", Cleaner.text(line));
            }
        }
        Matcher header = PTT_HEADER.matcher(whole);
        if (header.lookingAt()) {
            sink.add(
                    input.name(),
                    Cleaner.line(header.group(1)),
                    unwrapped(Cleaner.text(whole.substring(header.end()))));
        }
        sink.took(input.name(), post ? "one PTT post" : "a document a line");
    }

    private static String unwrapped(String body) {
        StringBuilder text = new StringBuilder();
        boolean wrapped = false;
        for (String line :
                body.lines().map(String::strip).filter(line -> !line.isEmpty()).toList()) {
            Matcher push = PTT_PUSH.matcher(line);
            if (line.length() < 200 && push.matches()) {
                text.append('\n').append(push.group(1).strip());
                wrapped = false;
            } else if (!PTT_FURNITURE.matcher(line).matches()) {
                boolean betweenLatinWords = wrapped && text.charAt(text.length() - 1) < 0x80 && line.charAt(0) < 0x80;
                text.append(betweenLatinWords ? " " : wrapped ? "" : "\n").append(line);
                wrapped = line.chars().map(c -> c < 0x80 ? 1 : 2).sum() >= WRAPPED_WIDTH && !line.matches(".*[。！？]");
            }
        }
        return text.toString().strip();
    }
}
