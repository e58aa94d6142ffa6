package org.bieming.builder.mine.guard;

/** What is measured of all of a term's uses together, to tell what share of them mean the name. */
public enum ShareSignal {
    MEAN_SLOT,
    MEAN_ADJACENT,
    MEAN_WHOLE,
    /** How far its uses differ in {@link UseSignal#TOPIC}. */
    TOPIC_SPREAD,
    /** How much more typical its passages are in documents that have the name, where it is the name's all but surely. */
    TOPIC_GAP,
    /**
     * The share of its passages that are far from the name's, if it is a word of the general dictionary or two letters
     * or digits. Any other term in such passages is more likely the name in another kind of talk.
     */
    OFF_TOPIC,
    /** How much of its frequency any text would give it, as a word of the general dictionary. */
    EVERYDAY,
    /** Whether it is a part of the name. */
    PART,
    /** Whether it lacks the number that the name has, and so may mean the whole series. */
    NUMBERLESS,
    /** Whether it is a candidate only as one of the name's {@link BareParts}. */
    BARE
}
