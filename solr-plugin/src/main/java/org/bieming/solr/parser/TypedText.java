package org.bieming.solr.parser;

import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.jspecify.annotations.Nullable;

/**
 * Holds the place of a user's words in the tree that Solr's grammar builds. They are planned once the whole tree is
 * known, since what they become depends on where they stand and on what else the query holds.
 */
final class TypedText extends Query {
    static final int UNQUOTED = -1;

    /** A field of the schema, or one of edismax's aliases for several. */
    final String field;

    final String text;

    /** The slop of a quoted phrase, or {@link #UNQUOTED}. */
    final int slop;

    /** Whether it is also searched as a wildcard or fuzzy pattern, and so is not meant to be a whole word. */
    final boolean isPattern;

    TypedText(String field, String text, int slop) {
        this(field, text, slop, false);
    }

    TypedText(String field, String text, int slop, boolean isPattern) {
        this.isPattern = isPattern;
        this.field = field;
        this.text = text;
        this.slop = slop;
    }

    boolean isQuoted() {
        return slop != UNQUOTED;
    }

    @Override
    public String toString(@Nullable String defaultField) {
        return text;
    }

    @Override
    public void visit(QueryVisitor visitor) {
        visitor.visitLeaf(this);
    }

    /** The same words in two places are two things to plan. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
