package org.bieming.solr.parser;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.schema.SchemaField;
import org.bieming.analysis.Cutter;
import org.bieming.analysis.Token;
import org.bieming.solr.query.Phrase;
import org.jspecify.annotations.Nullable;

/**
 * Turns texts into the fewest terms that cover them in fields of one of Bieming's types. The texts go through the index
 * analyzer, so that any filters there apply, and each phrase is null if that keeps nothing. It belongs to one request.
 */
final class UnitPhrases {
    private final SchemaField field;
    private final Map<String, List<Token>> analysed = new HashMap<>();
    private @Nullable Cutter cutter;

    /** For all fields of this one's type. */
    UnitPhrases(SchemaField field) {
        this.field = field;
    }

    @Nullable
    Phrase of(String text) {
        return cover(tokens(text));
    }

    /** The text where punctuation, and then anything, follows it. */
    @Nullable
    Phrase beforeBreak(String text) {
        return cover(tokens(text + ",0").stream()
                .filter(token -> token.start() < text.length())
                .toList());
    }

    /** The text where another follows it. Before a number it ends in their pair, since 比11 is far rarer than 比 or 11. */
    @Nullable
    Phrase before(String text, String next) {
        Phrase alone = of(text);
        List<Token> joined = Character.isDigit(next.charAt(0)) ? tokens(text + " " + next) : List.of();
        for (Token token : joined) {
            int position = token.position() - joined.get(0).position();
            if (alone != null && token.length() == 2 && position == alone.length() - 1) {
                List<Phrase.Part> parts = new ArrayList<>(alone.parts());
                parts.removeIf(part -> part.position() == position);
                parts.add(new Phrase.Part(new BytesRef(token.term()), position));
                return new Phrase(parts, alone.length());
            }
        }
        return alone;
    }

    /** Takes pairs end to end. A character left over is taken in the pair that ends with it, which is far rarer. */
    private static @Nullable Phrase cover(List<Token> tokens) {
        if (tokens.isEmpty()) {
            return null;
        }
        List<Phrase.Part> parts = new ArrayList<>();
        int first = tokens.get(0).position();
        int covered = first;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.position() >= covered || token.marksBreak()) {
                Token before = tokens.get(Math.max(0, i - 1));
                Token taken = token.length() == 1
                                && !token.marksBreak()
                                && before.position() + before.length() > token.position()
                        ? before
                        : token;
                parts.add(new Phrase.Part(new BytesRef(taken.term()), taken.position() - first));
                covered = taken.position() + taken.length();
            }
        }
        return new Phrase(parts, covered - first);
    }

    private List<Token> tokens(String text) {
        return analysed.computeIfAbsent(text, this::analyse);
    }

    private List<Token> analyse(String text) {
        try {
            Analyzer analyzer = field.getType().getIndexAnalyzer();
            cutter = Cutter.of(analyzer.tokenStream(field.getName(), text), cutter);
            return cutter.longest();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
