package org.bieming.builder.explore.attribute;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.builder.input.crawl.Document;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.Link;
import org.bieming.lexicon.Matcher;

/** Blanks out the names and aliases in a post, and says which name they stood for. */
final class Masker {
    static final int NO_NAME = -1;
    static final int SEVERAL_NAMES = -2;

    /** {@code label} is a place among the lexicon's names, {@link #NO_NAME} or {@link #SEVERAL_NAMES}. */
    record Masked(Document document, int label) {}

    private final Lexicon lexicon;
    private final Map<Integer, Integer> labelOfName = new HashMap<>();

    Masker(Lexicon lexicon) {
        this.lexicon = lexicon;
        lexicon.names().forEach(name -> labelOfName.put(name.id(), labelOfName.size()));
    }

    Masked mask(Document post) {
        Set<Integer> labels = new HashSet<>();
        Document masked = new Document(post.id(), mask(post.title(), labels), mask(post.text(), labels), "");
        return new Masked(
                masked,
                labels.isEmpty()
                        ? NO_NAME
                        : labels.size() > 1 ? SEVERAL_NAMES : labels.iterator().next());
    }

    /** Line by line, since no name spans two replies. */
    private String mask(String text, Set<Integer> labels) {
        return text.lines().map(line -> maskLine(line, labels) + "\n").collect(Collectors.joining());
    }

    private String maskLine(String text, Set<Integer> labels) {
        List<Matcher.Match> outerFirst = Matcher.all(lexicon, text).stream()
                .filter(Matcher.Match::exact)
                .sorted(Comparator.comparingInt(Matcher.Match::start).thenComparingInt(match -> -match.end()))
                .toList();
        char[] masked = text.toCharArray();
        List<Matcher.Match> open = new ArrayList<>();
        for (Matcher.Match match : outerFirst) {
            open.removeIf(earlier -> earlier.end() <= match.start());
            List<Integer> names = labelsOf(match.entry());
            if (!names.isEmpty()
                    && open.stream()
                            .noneMatch(outer -> outer.end() >= match.end() && hides(outer.entry(), match.entry()))) {
                labels.addAll(names);
                Arrays.fill(masked, match.start(), match.end(), ' ');
            }
            open.add(match);
        }
        return new String(masked);
    }

    /** A shield hides a term inside it, and so does a longer name or alias. */
    private boolean hides(Entry outer, Entry inner) {
        return !labelsOf(outer).isEmpty()
                || inner.links(Link.SHIELD).stream()
                        .anyMatch(link -> link.entry().equals(outer));
    }

    private List<Integer> labelsOf(Entry term) {
        Stream<Entry> names =
                term.isName() ? Stream.of(term) : term.links(Link.NAME).stream().map(Entry.Linked::entry);
        return names.map(name -> labelOfName.getOrDefault(name.id(), NO_NAME))
                .filter(label -> label >= 0)
                .toList();
    }
}
