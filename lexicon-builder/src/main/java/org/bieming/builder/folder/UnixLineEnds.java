package org.bieming.builder.folder;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Passes on a text with each CRLF as a line feed. It holds back a CR until it sees what follows, or is closed. */
final class UnixLineEnds extends FilterOutputStream {
    private boolean holdsReturn;

    UnixLineEnds(OutputStream out) {
        super(out);
    }

    @Override
    public void write(int next) throws IOException {
        if (holdsReturn && next != '\n') {
            out.write('\r');
        }
        holdsReturn = next == '\r';
        if (!holdsReturn) {
            out.write(next);
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        for (int from = offset, end = offset + length; from < end; ) {
            int to = from;
            while (!holdsReturn && to < end && bytes[to] != '\r') {
                to++;
            }
            out.write(bytes, from, to - from);
            if (to < end) {
                write(bytes[to]);
            }
            from = to + 1;
        }
    }

    @Override
    public void close() throws IOException {
        if (holdsReturn) {
            out.write('\r');
            holdsReturn = false;
        }
        super.close();
    }
}
