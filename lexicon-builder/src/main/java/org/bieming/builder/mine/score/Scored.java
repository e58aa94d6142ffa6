package org.bieming.builder.mine.score;

import java.util.regex.Pattern;
import org.bieming.builder.mine.signal.Pair;
import org.bieming.text.English;

/**
 * A pair with its probability of being an alias.
 *
 * @param alone the model's probability, evened over the rounds, before other names competed for the term and before the hard checks
 * @param conflicts whether its model number or suffix rules it out, whatever the model says
 */
public record Scored(Pair pair, double score, double alone, boolean conflicts) {
    /** With fewer, the evidence is too thin for any score, and there is next to nothing to gain. */
    private static final int LEAST_DOCUMENTS = 4;

    private static final Pattern AMBIGUOUS = Pattern.compile("\\p{L}|\\d{1,2}");

    /** Whether the pair may go live without review. */
    public boolean isAccepted(double threshold) {
        return score >= threshold
                && pair.term().documents() >= LEAST_DOCUMENTS
                && !isAmbiguous(pair.term().key());
    }

    /** People do call the iPhone 13 just 13, but a search for so short a term finds mostly other things. So does one for "and". */
    private static boolean isAmbiguous(String key) {
        return (key.length() <= 2 && AMBIGUOUS.matcher(key).matches()) || English.isFunctionWord(key);
    }
}
