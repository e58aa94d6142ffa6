package org.bieming.builder.mine.findings;

import java.util.Objects;
import org.bieming.lexicon.Guard;

/**
 * A term that may be an alias of a name.
 *
 * @param name as the catalogue spells it
 * @param alias as the text most often spells it
 * @param score the probability that it is one
 * @param sense the uses of the term that the pair is about
 */
public record Candidate(String name, String alias, double score, Status status, Evidence evidence, Sense sense) {
    /** The findings of a folder built before there were guards have no sense. */
    public Candidate {
        sense = Objects.requireNonNullElse(sense, Sense.ANY);
    }

    /** A pair that is about every use of the term. */
    public Candidate(String name, String alias, double score, Status status, Evidence evidence) {
        this(name, alias, score, status, evidence, Sense.ANY);
    }

    public Guard guard() {
        return sense.guard();
    }

    /** How many reviews the pair wins when it is live under its guard. */
    public int gain() {
        return (int) Math.round(evidence.gain() * sense.keptShare());
    }

    public Candidate withScore(double other) {
        return new Candidate(name, alias, other, status, evidence, sense);
    }

    public Candidate withStatus(Status other) {
        return new Candidate(name, alias, score, other, evidence, sense);
    }

    public Candidate withEvidence(Evidence other) {
        return new Candidate(name, alias, score, status, other, sense);
    }

    public Candidate withSense(Sense other) {
        return new Candidate(name, alias, score, status, evidence, other);
    }
}
