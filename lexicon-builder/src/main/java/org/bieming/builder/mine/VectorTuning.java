package org.bieming.builder.mine;

import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Assignment;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.vectors.WordVectors;

/** A step after mining that may replace the vectors which are stored, and from which neighbours are taken. */
@FunctionalInterface
public interface VectorTuning {
    VectorTuning NONE = (crawl, found, assignment) -> found.vectors();

    /** New vectors for the words of {@code found.vectors()}. */
    WordVectors tune(PreparedCrawl crawl, Findings found, Assignment assignment);
}
