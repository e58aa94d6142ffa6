package org.bieming.builder.mine.signal;

/** What a group of measures means to a reviewer, when it speaks for a pair and when it speaks against. */
public enum MeasureGroup {
    FORM("It is spelled or said like the name", "It is not spelled or said like the name"),
    ALIAS_FORM("It resembles another alias of the name", "It resembles no other alias of the name"),
    USAGE("It is used the way the name is", "It is not used the way the name is"),
    TOPIC("It comes up in the same topics as the name", "It comes up in other topics than the name"),
    MARGIN("No other name fits it as well", "Another name fits it as well or better"),
    COMPANY("It appears in the same posts as the name", "It seldom appears in the same posts as the name"),
    CONTRAST("It is not listed or compared with the name", "It is listed or compared with the name, as a rival is"),
    NAMING("The text gives it as another name", "The text never gives it as another name"),
    WHOLE("It stands alone as a word", "It is mostly a piece of longer words or phrases"),
    NAME_LIKE("It behaves like a product name", "It behaves like an ordinary word"),
    FREQUENCY("It is about as common as aliases are", "It is rarer or commoner than aliases are");

    private final String inFavour;
    private final String against;

    MeasureGroup(String inFavour, String against) {
        this.inFavour = inFavour;
        this.against = against;
    }

    public String inFavour() {
        return inFavour;
    }

    public String against() {
        return against;
    }
}
