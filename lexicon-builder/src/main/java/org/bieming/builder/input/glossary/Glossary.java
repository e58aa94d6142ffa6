package org.bieming.builder.input.glossary;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.bieming.Resources;
import org.bieming.text.TermKey;

/**
 * What Chinese words mean in a word or two of English, and which terms name the same proper thing. Terms are looked up
 * by their {@link TermKey}.
 *
 * <p>A line of its table is a key, its meanings and its other names, parted by tabs, with {@code |} between the items
 * of a list. {@code GlossaryTable} writes it.
 */
public final class Glossary {
    public static final String ITEM_SEPARATOR = "|";

    /** More words than this share an English name only by accident, as surnames that are romanised alike do. */
    private static final int MOST_NAMESAKES = 6;

    private static final Pattern ITEMS = Pattern.compile(Pattern.quote(ITEM_SEPARATOR));

    private final Map<String, String> meanings = new HashMap<>();
    private final Map<String, Set<String>> links = new HashMap<>();

    private static final class Shipped {
        static final Glossary GLOSSARY = read();

        private static Glossary read() {
            try (InputStream in =
                    new GZIPInputStream(new ByteArrayInputStream(Resources.bytes(Glossary.class, "glossary.tsv.gz")))) {
                return new Glossary(new String(in.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .toList());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public Glossary(List<String> lines) {
        for (String line : lines) {
            String[] cells = line.split("\t", -1);
            meanings.put(cells[0], cells[1]);
            for (String other : items(cells[2])) {
                links.computeIfAbsent(cells[0], key -> new LinkedHashSet<>()).add(other);
                links.computeIfAbsent(TermKey.of(other), key -> new LinkedHashSet<>())
                        .add(cells[0]);
            }
        }
    }

    public static Glossary shipped() {
        return Shipped.GLOSSARY;
    }

    /** The word's everyday meanings in lower case, the main one first: 荣耀 is "honor" and "glory". */
    public List<String> meanings(String key) {
        return items(meanings.getOrDefault(key, ""));
    }

    /** The other names of a proper thing, in either language, and the long and short forms of a word. */
    public Set<String> otherNames(String key) {
        Set<String> found = new LinkedHashSet<>(linksOf(key));
        linksOf(key).forEach(other -> found.addAll(linksOf(TermKey.of(other))));
        found.removeIf(other -> TermKey.of(other).equals(key));
        return found;
    }

    private Set<String> linksOf(String key) {
        Set<String> linked = links.getOrDefault(key, Set.of());
        return linked.size() > MOST_NAMESAKES ? Set.of() : linked;
    }

    private static List<String> items(String cell) {
        return cell.isEmpty() ? List.of() : List.of(ITEMS.split(cell));
    }
}
