package org.bieming.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bieming.builder.input.crawl.CrawlReader;
import org.bieming.builder.input.crawl.ReadCounts;

/**
 * What an executor has to tell the user about one file.
 *
 * @param key the same if the file is read again after a failure, so that it is counted once
 */
record Receipt(String key, ReadCounts tally, Notes notes) implements Serializable {
    /** Keeps a reader's remarks, to repeat them on the driver. */
    static final class Notes implements CrawlReader.Listener, Serializable {
        private static final long serialVersionUID = 1;

        /** The driver holds those of every file. The tally still counts all malformed records. */
        private static final int MOST_WARNINGS = 20;

        private final Map<String, String> columnsByPlace = new LinkedHashMap<>();
        private final List<String> warnings = new ArrayList<>();

        @Override
        public void took(String place, String columns) {
            columnsByPlace.put(place, columns);
        }

        @Override
        public void warn(String message) {
            if (warnings.size() < MOST_WARNINGS) {
                warnings.add(message + (warnings.size() + 1 == MOST_WARNINGS ? " Further ones are only counted." : ""));
            }
        }

        void repeatTo(CrawlReader.Listener listener) {
            warnings.forEach(listener::warn);
            columnsByPlace.forEach(listener::took);
        }
    }
}
