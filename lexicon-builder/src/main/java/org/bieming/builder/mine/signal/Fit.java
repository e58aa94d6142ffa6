package org.bieming.builder.mine.signal;

/** A way in which a term can be used like a name, and the four measures that are made of it. */
enum Fit {
    /** The same word on each side: what kind of thing fills this place in a sentence. */
    SLOT(Measure.SLOT, Measure.SLOT_SCALED, Measure.SLOT_LEAD, Measure.SLOT_STANDING),
    /** The same words around it: what is said of it. */
    WORDS(Measure.WORDS, Measure.WORDS_SCALED, Measure.WORDS_LEAD, Measure.WORDS_STANDING),
    /** Words of like meaning around it, which few mentions are enough to show. */
    TOPIC(Measure.TOPIC, Measure.TOPIC_SCALED, Measure.TOPIC_LEAD, Measure.TOPIC_STANDING),
    VECTOR(Measure.VECTOR, Measure.VECTOR_SCALED, Measure.VECTOR_LEAD, Measure.VECTOR_STANDING),
    /** The documents that they share beyond chance, as a cosine. */
    THREADS(Measure.THREADS, Measure.THREADS_SCALED, Measure.THREADS_LEAD, Measure.THREADS_STANDING),
    /** The same as the log of a ratio, which does not shrink when one of the two is much the rarer. */
    THREAD_LIFT(
            Measure.THREAD_LIFT, Measure.THREAD_LIFT_SCALED, Measure.THREAD_LIFT_LEAD, Measure.THREAD_LIFT_STANDING);

    private static final float MOST_DEVIATIONS = 12;
    private static final float MOST_LEAD = 6;

    final Measure plain;
    final Measure standing;
    private final Measure scaled;
    private final Measure lead;

    Fit(Measure plain, Measure scaled, Measure lead, Measure standing) {
        this.standing = standing;
        this.plain = plain;
        this.scaled = scaled;
        this.lead = lead;
    }

    void write(int name, NameRanking plainFits, NameRanking scaledFits, Sheet sheet) {
        sheet.set(plain, plainFits.fit(name));
        sheet.set(scaled, Math.min(MOST_DEVIATIONS, scaledFits.fit(name)));
        sheet.set(lead, Math.max(-MOST_LEAD, Math.min(MOST_LEAD, scaledFits.lead(name))));
    }
}
