package org.bieming.solr.release;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/** Another core's answer, whose body has not been read yet. */
public record HttpAnswer(int status, InputStream body) implements Closeable {
    @Override
    public void close() throws IOException {
        body.close();
    }
}
