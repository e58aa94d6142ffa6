package org.bieming.builder.mine.findings;

/** A way to find the aliases of a catalogue's names in a crawl. */
public interface MiningMethod {
    Findings mine(Assignment assignment);
}
