package org.bieming.builder.mine.findings;

import java.util.List;
import org.bieming.builder.vectors.WordVectors;

/**
 * Everything that a mining method learned from a crawl, before the user's verdicts are laid over it.
 *
 * @param vectors of the crawl's terms, spelled as the text most often does, the most frequent first
 */
public record Findings(
        List<Candidate> candidates, List<Relation> relations, List<Neighbour> neighbours, WordVectors vectors) {
    public static final Findings NONE = new Findings(List.of(), List.of(), List.of());

    /** Findings without vectors. */
    public Findings(List<Candidate> candidates, List<Relation> relations, List<Neighbour> neighbours) {
        this(candidates, relations, neighbours, WordVectors.NONE);
    }
}
