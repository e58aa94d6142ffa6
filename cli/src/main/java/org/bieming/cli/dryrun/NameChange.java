package org.bieming.cli.dryrun;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.bieming.builder.input.catalog.Catalog;

/** How the hits of a search for one name would change, with a few of the reviews as lines to print. */
record NameChange(String name, int now, int gained, int lost, List<String> examples) {
    private static final int EXAMPLES = 3;

    static NameChange of(String name, VersionSearch live, VersionSearch next) throws IOException {
        Set<String> now = live.hits(name);
        Set<String> after = next.hits(name);
        List<String> gained = after.stream().filter(id -> !now.contains(id)).toList();
        List<String> lost = now.stream().filter(id -> !after.contains(id)).toList();
        List<String> examples = examples("-", lost, name, live);
        examples.addAll(examples("+", gained, name, next));
        return new NameChange(name, now.size(), gained.size(), lost.size(), examples);
    }

    /** Spread over the ids, since neighbouring ones tend to be of one thread. */
    private static List<String> examples(String sign, List<String> ids, String name, VersionSearch finding)
            throws IOException {
        List<String> lines = new ArrayList<>();
        int count = Math.min(EXAMPLES, ids.size());
        for (int i = 0; i < count; i++) {
            String id = ids.get(ids.size() / count * i);
            lines.add("  " + sign + " " + Catalog.tidy(id) + "  " + finding.excerpt(name, id));
        }
        return lines;
    }

    void print(PrintWriter out) {
        out.printf(Locale.ROOT, "%s: %,d now, %,d after (+%,d, -%,d)%n", name, now, now + gained - lost, gained, lost);
        examples.forEach(out::println);
    }
}
