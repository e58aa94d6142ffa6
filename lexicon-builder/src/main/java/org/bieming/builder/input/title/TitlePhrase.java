package org.bieming.builder.input.title;

/** How the titles of a catalogue use one run of words. Each title counts once, by its first use. */
final class TitlePhrase {
    final int id;
    int titles;

    /** Titles that it opens, a tag in brackets and sales talk aside. */
    int leading;

    /** Titles in which something separates it from the word before, and from the word after. */
    int opened;

    int closed;

    /** A bit for each first word of its titles, by that word's hash. A model has one or two, and a common word many. */
    int firstWords;

    int lastTitle = -1;

    TitlePhrase(int id) {
        this.id = id;
    }
}
