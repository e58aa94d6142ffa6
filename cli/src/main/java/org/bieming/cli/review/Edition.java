package org.bieming.cli.review;

import java.util.Set;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.folder.StoredFindings;
import org.bieming.builder.review.Gains;
import org.bieming.builder.vectors.space.Space;

/**
 * What one build left in the folder, which no verdict changes.
 *
 * @param fresh the pairs that the build before did not have
 * @param gains as counted in the build's own crawls
 */
record Edition(
        StoredFindings mined, Space space, Set<PairKey> fresh, Gains gains, WordSynonyms synonyms, CandidateMap map) {
    static Edition of(LexiconFolder folder) {
        StoredFindings mined = folder.mined();
        Space space = folder.space();
        return new Edition(
                mined,
                space,
                folder.newcomers(),
                new Gains(folder.coverage(), mined.candidates()),
                WordSynonyms.of(mined),
                new CandidateMap(mined, space));
    }
}
