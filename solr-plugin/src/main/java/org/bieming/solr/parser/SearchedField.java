package org.bieming.solr.parser;

import java.util.List;
import org.apache.lucene.search.Query;
import org.apache.solr.search.SyntaxError;
import org.bieming.plan.Span;
import org.jspecify.annotations.Nullable;

/** Makes queries for one field of the schema. Each is null if the field can make nothing of the text. */
interface SearchedField {
    /** A word in any of its alternatives. */
    @Nullable
    Query word(Span span) throws SyntaxError;

    /** Words that follow one another. Their offsets are into {@code text}, and {@code from} to {@code to} holds them. */
    @Nullable
    Query phrase(String text, int from, int to, List<Span> words, int slop) throws SyntaxError;

    /** What was typed between two spaces, uncut, for a field that may not cut it where the plan does. */
    @Nullable
    Query uncut(String text) throws SyntaxError;

    /** Whether the field keeps as one term what punctuation joins, such as {@code colour:red}, and not its parts. */
    default boolean isOneTerm(String text) throws SyntaxError {
        return false;
    }

    /** A text with spaces, uncut, if the field finds more in it than in its parts: a synonym of two words, say. */
    @Nullable
    Query acrossSpaces(String text) throws SyntaxError;

    /** How many spellings have found no room in this field's queries so far. */
    default int trimmed() {
        return 0;
    }

    /** How the field is searched, for the debug output. */
    String description();
}
