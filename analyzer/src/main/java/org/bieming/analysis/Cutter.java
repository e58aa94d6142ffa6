package org.bieming.analysis;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionLengthAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.jspecify.annotations.Nullable;

/** Takes the tokens out of a stream, as often as the stream is given a new text. */
public final class Cutter {
    private final TokenStream stream;
    private final CharTermAttribute term;
    private final OffsetAttribute offset;
    private final PositionIncrementAttribute increment;
    private final PositionLengthAttribute length;
    private final TypeAttribute type;

    public Cutter(TokenStream stream) {
        this.stream = stream;
        term = stream.addAttribute(CharTermAttribute.class);
        offset = stream.addAttribute(OffsetAttribute.class);
        increment = stream.addAttribute(PositionIncrementAttribute.class);
        length = stream.addAttribute(PositionLengthAttribute.class);
        type = stream.addAttribute(TypeAttribute.class);
    }

    /** The earlier cutter if it reads this stream, as it will where an analyzer reuses one; or else a new cutter. */
    @SuppressWarnings("ReferenceEquality") // Two streams are equal if their current tokens are.
    public static Cutter of(TokenStream stream, @Nullable Cutter earlier) {
        return earlier != null && earlier.stream == stream ? earlier : new Cutter(stream);
    }

    /** Consumes and closes the stream, keeping for each position the token that says most. */
    public List<Token> longest() throws IOException {
        try (stream) {
            List<Token> tokens = new ArrayList<>();
            int position = -1;
            for (stream.reset(); stream.incrementToken(); ) {
                position += increment.getPositionIncrement();
                Token token = new Token(
                        term.toString(),
                        position,
                        type.type().equals(UnitTokenizer.PAIR) ? 2 : length.getPositionLength(),
                        offset.startOffset(),
                        offset.endOffset());
                int last = tokens.size() - 1;
                if (last < 0 || tokens.get(last).position() < position) {
                    tokens.add(token);
                } else if (tokens.get(last).length() < token.length() || token.marksBreak()) {
                    tokens.set(last, token);
                }
            }
            stream.end();
            return tokens;
        }
    }
}
