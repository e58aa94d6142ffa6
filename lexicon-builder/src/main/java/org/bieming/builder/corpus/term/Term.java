package org.bieming.builder.corpus.term;

/**
 * A string of the corpus. Its mentions are those of its occurrences that are no part of a catalogue name.
 *
 * @param key folded, and without spaces or marks
 * @param spelling as the text most often has it
 * @param count of its mentions; estimated from a sample for a frequent term, as {@code documents} is
 * @param freeShare the part of its occurrences that are mentions
 * @param mentions spans in corpus order: all of them, or an even sample
 */
public record Term(String key, String spelling, int count, int documents, double freeShare, long[] mentions) {
    /** The term without those of its mentions that are part of longer ones. It keeps at least one to be measured by. */
    public Term outside(MentionMap longer) {
        long[] kept = longer.outside(mentions);
        if (kept.length == mentions.length) {
            return this;
        }
        double share = (double) kept.length / mentions.length;
        return new Term(
                key,
                spelling,
                (int) Math.ceil(count * share),
                (int) Math.ceil(documents * share),
                freeShare * share,
                kept.length == 0 ? new long[] {mentions[0]} : kept);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Term term && key.equals(term.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }
}
