package org.bieming.builder.folder;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.bieming.builder.input.crawl.ReadCounts;
import org.bieming.builder.input.table.Tsv;

/**
 * One way in which the live aliases differ from those before.
 *
 * @param reviews how many more a search for the name finds; negative for fewer. A review that several changes
 *     of one kind bring or take counts for one of them
 */
public record Change(Kind kind, String name, String alias, int reviews, String why) {
    /** In the order that they are listed. */
    public enum Kind {
        DROPPED,
        ADDED,
        CHANGED
    }

    @Override
    public String toString() {
        String count = reviews == 0 ? "" : (reviews > 0 ? "+" : "") + ReadCounts.count(reviews, "review") + ", ";
        return name + " = " + alias + " (" + count + why + ")";
    }

    static void write(List<Change> changes, OutputStream out) throws IOException {
        Tsv.write(
                out,
                List.of("change", "name", "alias", "reviews_gained", "reviews_lost", "why"),
                changes.stream()
                        .map(change -> List.of(
                                Tsv.word(change.kind),
                                change.name,
                                change.alias,
                                String.valueOf(Math.max(change.reviews, 0)),
                                String.valueOf(Math.max(-change.reviews, 0)),
                                change.why)));
    }
}
