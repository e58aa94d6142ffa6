package org.bieming.segment;

import org.bieming.BadInputException;

/**
 * A word added to a segmenter's dictionary. It may hold spaces and symbols, and is matched after folding.
 *
 * @param frequency how often it occurs among the 60 million words behind the standard dictionary, with whose entries it
 *     competes; or {@link #WHOLE} or {@link #REMOVED}
 */
public record UserWord(String text, int frequency, String tag) {
    /** In place of a frequency: the word is never cut, except by a longer word of this kind that overlaps it. */
    public static final int WHOLE = -1;

    /** In place of a frequency: the word is always cut, even if the standard dictionary lists it. */
    public static final int REMOVED = 0;

    /** The tag of a proper noun that is no person, place or organisation. */
    public static final String PROPER_NOUN = "nz";

    /** The longest word, in UTF-16 units. */
    public static final int MAX_LENGTH = 255;

    public UserWord {
        text = text.strip();
        if (text.isEmpty() || text.length() > MAX_LENGTH) {
            throw new BadInputException("A user word needs 1 to " + MAX_LENGTH + " characters: \"" + text + "\"");
        }
        if (frequency < 0 && frequency != WHOLE) {
            throw new BadInputException("The frequency of \"" + text + "\" must be 0 or more, not " + frequency);
        }
    }

    /** A proper noun that stays whole. */
    public static UserWord whole(String text) {
        return new UserWord(text, WHOLE, PROPER_NOUN);
    }
}
