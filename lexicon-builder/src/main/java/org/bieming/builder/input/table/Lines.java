package org.bieming.builder.input.table;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Lines of bounded length. A line ends at LF, CR, CR LF or the CR CR LF that Python's csv module writes on Windows. */
public final class Lines {
    private final String file;
    private final Reader reader;
    private char[] buffer = new char[1 << 15];
    private int position;
    private int limit;
    private long number;

    Lines(String file, Reader reader) {
        this.file = file;
        this.reader = reader;
    }

    /** The number of the line last returned, from 1. */
    public long number() {
        return number;
    }

    /** Returns null at the end. */
    public @Nullable String next() throws IOException {
        int length = 0;
        do {
            length = endOfLine(position + length) - position;
            if (length > InputLimits.RECORD) {
                throw InputLimits.recordTooLong(file + ", line " + (number + 1));
            }
        } while (position + length == limit && fill());
        if (position == limit) {
            return null;
        }
        // Files that were appended to, or joined, have a byte order mark at each seam.
        int mark = buffer[position] == '\uFEFF' ? 1 : 0;
        String line = new String(buffer, position + mark, length - mark);
        position += length;
        skipLineEnd();
        number++;
        return line;
    }

    private int endOfLine(int from) {
        char[] chars = buffer;
        int at = from;
        while (at < limit && chars[at] != '\n' && chars[at] != '\r') {
            at++;
        }
        return at;
    }

    private void skipLineEnd() throws IOException {
        if (isAhead(0, '\r') && isAhead(1, '\n')) {
            position += 2;
        } else if (isAhead(0, '\r') && isAhead(1, '\r') && isAhead(2, '\n')) {
            position += 3;
        } else if (position < limit) {
            position++;
        }
    }

    private boolean isAhead(int distance, char wanted) throws IOException {
        return (position + distance < limit || fill()) && buffer[position + distance] == wanted;
    }

    private boolean fill() throws IOException {
        int kept = limit - position;
        if (position > 0) {
            System.arraycopy(buffer, position, buffer, 0, kept);
        } else if (kept == buffer.length) {
            buffer = Arrays.copyOf(buffer, kept * 2);
        }
        position = 0;
        int count = reader.read(buffer, kept, buffer.length - kept);
        limit = kept + Math.max(count, 0);
        return count > 0;
    }
}
