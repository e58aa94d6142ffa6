package org.bieming.builder.mine.findings;

import java.util.List;
import org.bieming.builder.vectors.WordVectors;

/**
 * Everything that a mining method learned from a crawl, before the user's verdicts are laid over it.
 *
 * @param synonyms of common nouns, each with the word that is searched for as its name
 * @param vectors of the crawl's terms, spelled as the text most often does, the most frequent first
 */
public record Findings(
        List<Candidate> candidates,
        List<Relation> relations,
        List<Neighbour> neighbours,
        List<Candidate> synonyms,
        WordVectors vectors) {
    public static final Findings NONE = new Findings(List.of(), List.of(), List.of());

    /** Findings without synonyms or vectors. */
    public Findings(List<Candidate> candidates, List<Relation> relations, List<Neighbour> neighbours) {
        this(candidates, relations, neighbours, List.of(), WordVectors.NONE);
    }

    /** The same findings about ordinary words, with others about the names. */
    public Findings with(List<Candidate> otherCandidates, List<Relation> otherRelations) {
        return new Findings(otherCandidates, otherRelations, neighbours, synonyms, vectors);
    }
}
