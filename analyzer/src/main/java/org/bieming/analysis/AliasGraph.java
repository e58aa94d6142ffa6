package org.bieming.analysis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.analysis.Tokenizer;
import org.bieming.analysis.Stretches.Path;
import org.bieming.analysis.Stretches.Stretch;
import org.bieming.plan.Budget;
import org.bieming.plan.Plan;

/**
 * Lays a plan out as a token graph: a chain of {@link Stretches}, each with a path for every way to write it.
 *
 * @param tokenizer one like the index's
 * @param maxPaths the most ways through the graph, of each of which a query parser may make a phrase
 */
record AliasGraph(Tokenizer tokenizer, int maxPaths) {
    /** Lucene refuses a graph that is a thousand nodes long, so a text of more characters gets no branches. */
    private static final int LONGEST_BRANCHING = 500;

    /** A token between two nodes, with its offsets in the plan's text. */
    record Arc(String term, int from, int to, int start, int end, float boost, boolean added) {}

    /** The arcs in the order of their nodes, and how many alternatives they hold and had to leave out. */
    record Layout(List<Arc> arcs, int added, int trimmed) {}

    Layout layOut(Plan plan, QueryUse use) throws IOException {
        Stretches stretches = new Stretches(tokenizer, plan);
        Plan branching = stretches.branching(use);
        int wanted =
                branching.spans().stream().mapToInt(span -> span.added().size()).sum();
        int most = plan.text().length() > LONGEST_BRANCHING ? -1 : Math.min(wanted, Budget.DEFAULT);
        for (int budget = most; budget >= 0; budget--) {
            List<List<Path>> paths = new ArrayList<>();
            List<Stretch> chain =
                    stretches.of(Budget.fit(List.of(branching), budget).get(0));
            double ways = 1;
            for (Stretch stretch : chain) {
                paths.add(use == QueryUse.PHRASE ? stretch.paths() : asOneClause(stretch, plan.text()));
                ways *= paths.get(paths.size() - 1).size();
            }
            if (ways <= maxPaths) {
                return new Layout(connect(chain, paths), budget, wanted - budget);
            }
        }
        List<Stretch> plain = stretches.of(stretches.branching(QueryUse.UNEXPANDED));
        return new Layout(connect(plain, plain.stream().map(Stretch::paths).toList()), 0, wanted);
    }

    /**
     * Parsers make one clause of several tokens only where the graph branches. So that a name counts alike with and
     * without aliases, it always has a second path: itself as one term, which needs no match.
     */
    private static List<Path> asOneClause(Stretch stretch, String text) {
        List<Token> typed = stretch.paths().get(0).tokens();
        if (stretch.paths().size() > 1 || withoutFiller(typed).size() == 1) {
            return stretch.paths();
        }
        String name = text.substring(stretch.start(), stretch.end()).strip();
        return List.of(stretch.paths().get(0), new Path(List.of(new Token(name, 0, 1, 0, name.length())), 1, false));
    }

    /** A filler is left out, and its position left empty, where every path of the stretch has one. */
    private static List<Arc> connect(List<Stretch> chain, List<List<Path>> paths) {
        List<Arc> arcs = new ArrayList<>();
        int node = 0;
        for (int i = 0; i < chain.size(); i++) {
            Stretch stretch = chain.get(i);
            boolean unfilled = i == chain.size() - 1
                    || stretch.paths().stream().allMatch(path -> Stretches.endsWithFiller(path.tokens()));
            List<Path> kept = paths.get(i).stream()
                    .map(path -> unfilled ? new Path(withoutFiller(path.tokens()), path.boost(), path.added()) : path)
                    .toList();
            node = connect(stretch, kept, node + stretch.hole(), arcs) + (unfilled ? 1 : 0);
        }
        arcs.sort(Comparator.comparingInt(Arc::from));
        return arcs;
    }

    private static List<Token> withoutFiller(List<Token> tokens) {
        return Stretches.endsWithFiller(tokens) ? tokens.subList(0, tokens.size() - 1) : tokens;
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
