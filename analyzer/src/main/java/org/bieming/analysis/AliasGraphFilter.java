package org.bieming.analysis;

import java.io.IOException;
import java.util.Iterator;
import java.util.function.Supplier;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.synonym.SynonymGraphFilter;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionLengthAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.search.BoostAttribute;
import org.bieming.plan.Plan;
import org.bieming.plan.Planner;
import org.jspecify.annotations.Nullable;

/**
 * Adds aliases and neighbours to a query as a token graph, in the shape that its {@link QueryUse} needs. See {@link
 * AliasGraphFilterFactory} for its place in a schema.
 *
 * <p>It puts the text back together from the tokens that it is given, so it finds a name however they were cut, and
 * gives tokens as the index's tokenizer cuts them. The first token of an added path carries its weight as a {@link
 * BoostAttribute}. Tokens have the offsets of the name or word that they stand for.
 */
public final class AliasGraphFilter extends TokenFilter {
    /** Is told, for each text, how many alternatives were added and how many found no room. */
    @FunctionalInterface
    public interface Listener {
        void expanded(int added, int trimmed);
    }

    /** In characters. A query parser keeps some hundreds of bytes for each token, in each field. */
    private static final int LONGEST_TEXT = 10_000;

    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
    private final OffsetAttribute offset = addAttribute(OffsetAttribute.class);
    private final PositionIncrementAttribute increment = addAttribute(PositionIncrementAttribute.class);
    private final PositionLengthAttribute positionLength = addAttribute(PositionLengthAttribute.class);
    private final TypeAttribute type = addAttribute(TypeAttribute.class);
    private final BoostAttribute boost = addAttribute(BoostAttribute.class);

    private final Supplier<Planner> planners;
    private final AliasGraph graph;
    private final QueryHost host;
    private final QueryUse fallback;
    private final Listener listener;

    private record Pending(RebuiltText text, Iterator<AliasGraph.Arc> arcs) {}

    private @Nullable Pending pending;
    private int node;

    /**
     * Makes a filter.
     *
     * @param planners is asked once for each text, so the lexicon may change between two
     * @param indexTokenizer one like the index's, for this filter's sole use
     * @param maxPaths the most ways through the graph; the weakest alternatives make room
     * @param fallback the use of a text about which the host knows nothing
     */
    public AliasGraphFilter(
            TokenStream input,
            Supplier<Planner> planners,
            Tokenizer indexTokenizer,
            int maxPaths,
            QueryHost host,
            QueryUse fallback,
            Listener listener) {
        super(input);
        this.planners = planners;
        this.graph = new AliasGraph(indexTokenizer, maxPaths);
        this.host = host;
        this.fallback = fallback;
        this.listener = listener;
    }

    @Override
    public boolean incrementToken() throws IOException {
        if (pending == null) {
            pending = expand();
        }
        if (!pending.arcs().hasNext()) {
            return false;
        }
        AliasGraph.Arc arc = pending.arcs().next();
        clearAttributes();
        term.append(arc.term());
        offset.setOffset(
                pending.text().originalStart(arc.start()), pending.text().originalEnd(arc.end()));
        increment.setPositionIncrement(arc.from() - node);
        positionLength.setPositionLength(arc.to() - arc.from());
        boost.setBoost(arc.boost());
        if (arc.added()) {
            type.setType(SynonymGraphFilter.TYPE_SYNONYM);
        }
        node = arc.from();
        return true;
    }

    private Pending expand() throws IOException {
        RebuiltText rebuilt = new RebuiltText(input, LONGEST_TEXT);
        String text = rebuilt.toString();
        if (text.length() > LONGEST_TEXT) {
            throw host.refuse("The query is too long: the alias filter takes at most " + LONGEST_TEXT
                    + " characters in one phrase or run of words.");
        }
        QueryUse use = host.useOf(text).orElse(fallback);
        Planner planner = planners.get();
        Plan plan = use == QueryUse.PHRASE || use == QueryUse.ALL_WORDS ? planner.plan(text) : planner.planApart(text);
        AliasGraph.Layout layout = graph.layOut(plan, use);
        listener.expanded(layout.added(), layout.trimmed());
        return new Pending(rebuilt, layout.arcs().iterator());
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        pending = null;
        node = -1;
    }
}
