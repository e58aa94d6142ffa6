package org.bieming.analysis;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.apache.lucene.analysis.Tokenizer;
import org.bieming.plan.Alternative;
import org.bieming.plan.Budget;
import org.bieming.plan.Plan;
import org.bieming.plan.Reason;
import org.bieming.plan.Span;

/**
 * Lays a plan out as a token graph, in the tokens of the index. The text is a chain of stretches; a stretch with
 * alternatives has a path for each, and no token reaches from one stretch into the next.
 */
final class AliasGraph {
    /** A token between two nodes, with its offsets in the plan's text. */
    record Arc(String term, int from, int to, int start, int end, float boost, boolean added) {}

    /** The arcs in the order of their nodes, and how many alternatives they hold and had to leave out. */
    record Layout(List<Arc> arcs, int added, int trimmed) {}

    private record Path(List<Token> tokens, float boost, boolean added) {}

    private record Stretch(int start, int end, List<Path> paths) {}

    private final Tokenizer tokenizer;
    private final Cutter cutter;
    private final int maxPaths;

    /** Query parsers make a phrase of every way through a graph, so {@code maxPaths} bounds their number. */
    AliasGraph(Tokenizer tokenizer, int maxPaths) {
        this.tokenizer = tokenizer;
        cutter = new Cutter(tokenizer);
        this.maxPaths = maxPaths;
    }

    Layout layOut(Plan full) throws IOException {
        NavigableMap<Integer, Integer> holesAt = new TreeMap<>();
        int position = -1;
        for (Token token : cut(full.text())) {
            holesAt.put(token.start(), position < 0 ? 0 : token.position() - position - 1);
            position = token.position();
        }
        Plan plan = new Plan(full.text(), branching(full), List.of());
        int wanted = 0;
        for (Span span : plan.words()) {
            wanted += span.added().size();
        }
        for (int budget = Math.min(wanted, Budget.DEFAULT); ; budget--) {
            List<Stretch> stretches = stretches(
                    budget == wanted ? plan : Budget.fit(List.of(plan), budget).get(0), holesAt);
            double paths = 1;
            for (Stretch stretch : stretches) {
                paths *= stretch.paths().size();
            }
            if (paths <= maxPaths || budget == 0) {
                List<Arc> arcs = new ArrayList<>();
                int node = 0;
                for (Stretch stretch : stretches) {
                    List<Path> kept = paths <= maxPaths
                            ? stretch.paths()
                            : stretch.paths().subList(0, 1);
                    node = connect(stretch, kept, node + holesAt.getOrDefault(stretch.start(), 0), arcs);
                }
                arcs.sort(Comparator.comparingInt(Arc::from));
                return new Layout(arcs, budget, wanted - budget);
            }
        }
    }

    /** The spans that may be written in more than one way. A joint serves only where its words add nothing. */
    private static List<Span> branching(Plan plan) {
        List<Span> chosen = new ArrayList<>();
        BitSet taken = new BitSet();
        for (Span planned : plan.spans()) {
            Span span = planned.unguarded();
            boolean free = taken.get(span.start(), span.end()).isEmpty();
            if (free && (span.recognised() || !span.added().isEmpty())) {
                chosen.add(span);
                taken.set(span.start(), span.end());
            }
        }
        chosen.sort(Comparator.comparingInt(Span::start));
        return chosen;
    }

    /** Where the index's tokenizer cuts through a span, its stretch takes in the rest of those tokens. */
    private List<Stretch> stretches(Plan plan, NavigableMap<Integer, Integer> holesAt) throws IOException {
        String text = plan.text();
        List<Stretch> stretches = new ArrayList<>();
        int at = holesAt.isEmpty() ? text.length() : holesAt.firstKey();
        for (Span span : plan.words()) {
            Integer start = holesAt.floorKey(span.start());
            if (start != null && start >= at) {
                Integer next = holesAt.ceilingKey(span.end());
                int end = next == null ? text.length() : next;
                addPlain(text, at, start, stretches);
                stretches.add(new Stretch(start, end, paths(text, span, start, end)));
                at = end;
            }
        }
        addPlain(text, at, text.length(), stretches);
        stretches.removeIf(stretch -> stretch.paths().isEmpty());
        return stretches;
    }

    /** Words that are no name must be found whatever stands between them, so no token says what does. */
    private void addPlain(String text, int start, int end, List<Stretch> stretches) throws IOException {
        for (int from = start; from < end; ) {
            int to = from + 1;
            while (to < end && !(Plan.hasSpace(text, to - 1, to) && Character.isDigit(text.charAt(to)))) {
                to++;
            }
            List<Token> tokens = path(text.substring(from, to), to == text.length());
            if (!tokens.isEmpty()) {
                stretches.add(new Stretch(
                        from,
                        to,
                        List.of(new Path(tokens.stream().map(Token::withoutMark).toList(), 1, false))));
            }
            from = to;
        }
    }

    private List<Path> paths(String text, Span span, int start, int end) throws IOException {
        List<Path> paths = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Alternative alternative : span.alternatives()) {
            for (String form : Alternative.texts(alternative.spellings(), tokenizer instanceof UnitTokenizer)) {
                String whole = text.substring(start, span.start()) + form + text.substring(span.end(), end);
                List<Token> tokens = path(whole, end == text.length());
                StringBuilder shape = new StringBuilder();
                tokens.forEach(token -> shape.append(token.position())
                        .append(' ')
                        .append(token.term())
                        .append(' '));
                if (!tokens.isEmpty() && seen.add(shape.toString())) {
                    paths.add(new Path(tokens, alternative.weight(), alternative.reason() != Reason.TYPED));
                }
            }
        }
        return paths;
    }

    /** The last character of a text is in the pair before it, and needs no token unless another must follow. */
    private List<Token> path(String text, boolean last) throws IOException {
        List<Token> tokens = cut(text);
        int size = tokens.size();
        boolean covered = last
                && size > 1
                && tokens.get(size - 1).end() == tokens.get(size - 2).end();
        return covered ? tokens.subList(0, size - 1) : tokens;
    }

    private List<Token> cut(String text) throws IOException {
        tokenizer.setReader(new StringReader(text));
        return cutter.longest();
    }

    /** Gives each path inner nodes of its own, numbered in one run, and returns the node at which all arrive. */
    private static int connect(Stretch stretch, List<Path> paths, int first, List<Arc> arcs) {
        int last = first + 1;
        for (Path path : paths) {
            last += innerNodes(path);
        }
        int base = first;
        for (Path path : paths) {
            List<Token> tokens = path.tokens();
            for (int i = 0; i < tokens.size(); i++) {
                Token token = tokens.get(i);
                int node = base + token.position() - tokens.get(0).position();
                int to = i == tokens.size() - 1 ? last : node + 1;
                float boost = i == 0 ? path.boost() : 1;
                arcs.add(new Arc(
                        token.term(), i == 0 ? first : node, to, stretch.start(), stretch.end(), boost, path.added()));
            }
            base += innerNodes(path);
        }
        return last;
    }

    private static int innerNodes(Path path) {
        List<Token> tokens = path.tokens();
        return tokens.get(tokens.size() - 1).position() - tokens.get(0).position();
    }
}
