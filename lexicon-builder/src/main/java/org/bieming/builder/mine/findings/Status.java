package org.bieming.builder.mine.findings;

/** Only an accepted pair reaches a default search. */
public enum Status {
    ACCEPTED,
    PENDING,
    REJECTED
}
