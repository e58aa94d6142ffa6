package org.bieming.plan;

import java.util.function.Supplier;

/**
 * Keeps what was worked out about a word, for the next query that has it. Expanding a name or inflecting a word takes
 * longer than searching for it. Whoever provides a memory must drop it when the lexicon or the index changes.
 */
public interface Memory {
    /** Works everything out each time. */
    Memory NONE = new Memory() {
        @Override
        public <A> A recall(Question<A> question, Supplier<A> work) {
            return work.get();
        }
    };

    /** All that an answer depends on, beside the lexicon and the index. Equal questions have equal, immutable answers. */
    interface Question<A> {
        /** How many spellings or phrases the two hold, by which a memory bounds its heap. */
        int size(A answer);
    }

    <A> A recall(Question<A> question, Supplier<A> work);
}
