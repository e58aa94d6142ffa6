package org.bieming.analysis;

import java.io.IOException;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.TypeAttribute;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.AttributeFactory;
import org.bieming.text.Folding;
import org.bieming.text.Units;
import org.bieming.text.Units.Gap;
import org.bieming.text.Units.Kind;
import org.bieming.text.Units.Separator;
import org.jspecify.annotations.Nullable;

/**
 * Gives each of the text's {@link Units} a position, folded, and stacks on it the pair that it makes with the next when
 * both are CJK characters or emoji, or when the next is a model's number. Any name can then be found as a short phrase
 * of rare terms, so the index does not depend on a lexicon or a dictionary.
 *
 * <pre>
 * 买iPhone 14。好用  →  0:买  1:iphone iphone14  2:14 14,  4:好 好用  5:用
 * </pre>
 *
 * <p>The commonest grammatical characters, such as 的, are in no pair. Theirs would be a seventh of the index, and are
 * hardly ever searched for. A word that has one is found by its single characters.
 *
 * <p>Punctuation leaves one position empty, and the unit before it is given again with a comma: a phrase with a gap
 * could not otherwise tell punctuation from a word. The end of a value leaves two positions empty. Digits
 * that are only part of a number are given again with a {@link NumberMark}.
 */
public final class UnitTokenizer extends Tokenizer {
    /** Ends the token that says punctuation follows. No unit holds it. */
    public static final char BREAK_MARK = ',';

    /**
     * The type of a pair. It has no position length, since a query parser would then make a phrase of every way to cut
     * a text into units and pairs, whose number grows exponentially.
     */
    static final String PAIR = "pair";

    /** Part of the index format: a character may be added, but one that is taken out needs reindexing. */
    private static final String UNPAIRED = "的了是我你他她它这那就都也很吗呢吧啊么们还没在个";

    private static final boolean[] IS_UNPAIRED = unpairedTable();

    private static final int KEPT_BUFFER = 8192;

    /** In characters. A text no longer than this is not worth asking the host about. */
    private static final int SHORT_TEXT = 256;

    private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
    private final OffsetAttribute offset = addAttribute(OffsetAttribute.class);
    private final PositionIncrementAttribute increment = addAttribute(PositionIncrementAttribute.class);
    private final TypeAttribute type = addAttribute(TypeAttribute.class);
    private final Units units = new Units();
    private final QueryHost host;

    private char[] text = new char[KEPT_BUFFER];
    private int length;
    private boolean isRead;
    private boolean unitIsWaiting;
    private @Nullable NumberMark waitingMark;

    /** The unit given last. */
    private final char[] previous = new char[Units.MAX_RUN + 1];

    private int previousLength;
    private int previousStart;
    private int previousEnd;
    private Kind previousKind = Kind.CJK;

    /** A document may have any number of units, and a query only as many as it may have clauses. */
    private int maxUnits;

    private int unitsGiven;

    public UnitTokenizer() {
        host = QueryHost.NONE;
    }

    public UnitTokenizer(AttributeFactory factory, QueryHost host) {
        super(factory);
        this.host = host;
    }

    private static boolean[] unpairedTable() {
        boolean[] table = new boolean[Character.MAX_VALUE + 1];
        Folding.fold(UNPAIRED).chars().forEach(character -> table[character] = true);
        return table;
    }

    /** Whether a word has a character that is in no pair, so that its terms do not show that its characters stand together. */
    public static boolean lacksPairs(String word) {
        return word.length() > 1 && Folding.fold(word).chars().anyMatch(character -> IS_UNPAIRED[character]);
    }

    @Override
    public boolean incrementToken() throws IOException {
        clearAttributes();
        if (!isRead) {
            read();
        }
        if (waitingMark != null) {
            giveMark(waitingMark);
            return true;
        }
        if (!unitIsWaiting) {
            if (!units.next()) {
                return false;
            }
            if (previousLength > 0 && units.gap() != Gap.BREAK && pairsWithPrevious()) {
                givePair();
                return true;
            }
            if (previousLength > 0 && units.gap() == Gap.BREAK) {
                giveBreak();
                return true;
            }
        }
        giveUnit();
        return true;
    }

    private boolean pairsWithPrevious() {
        Kind kind = units.kind();
        return (kind == Kind.DIGITS
                        ? previousKind != Kind.DIGITS
                        : !previousKind.isAlphanumeric() && !kind.isAlphanumeric())
                && !IS_UNPAIRED[previous[0]]
                && !IS_UNPAIRED[units.buffer()[0]];
    }

    private void givePair() {
        char[] buffer = stackOnPrevious(units.length(), correctOffset(units.end()));
        System.arraycopy(units.buffer(), 0, buffer, previousLength, units.length());
        type.setType(PAIR);
    }

    private void giveBreak() {
        stackOnPrevious(1, previousEnd)[previousLength] = BREAK_MARK;
        waitingMark = units.separator() == Separator.THOUSANDS ? NumberMark.BEFORE_THOUSANDS : null;
    }

    private void giveMark(NumberMark mark) {
        term.append(mark.on(new String(previous, 0, previousLength)));
        offset.setOffset(previousStart, previousEnd);
        increment.setPositionIncrement(0);
        waitingMark = null;
    }

    /** Starts a token with the previous unit and at its position, and returns the buffer with room for the rest. */
    private char[] stackOnPrevious(int rest, int end) {
        char[] buffer = term.resizeBuffer(previousLength + rest);
        System.arraycopy(previous, 0, buffer, 0, previousLength);
        term.setLength(previousLength + rest);
        offset.setOffset(previousStart, end);
        increment.setPositionIncrement(0);
        unitIsWaiting = true;
        return buffer;
    }

    private void giveUnit() {
        if (++unitsGiven > maxUnits) {
            throw host.refuse("The query is too long: it needs a clause for each word and each CJK character, and"
                    + " maxBooleanClauses is " + maxUnits + ". Shorten it, or raise that limit.");
        }
        if (units.gap() == Gap.BREAK && previousLength > 0) {
            increment.setPositionIncrement(2);
        }
        previousLength = units.length();
        System.arraycopy(units.buffer(), 0, previous, 0, previousLength);
        previousStart = correctOffset(units.start());
        previousEnd = correctOffset(units.end());
        previousKind = units.kind();
        term.copyBuffer(previous, 0, previousLength);
        offset.setOffset(previousStart, previousEnd);
        unitIsWaiting = false;
        if (units.separator() != Separator.NONE) {
            waitingMark = units.separator() == Separator.DECIMAL ? NumberMark.FRACTION : NumberMark.AFTER_THOUSANDS;
        }
    }

    private void read() throws IOException {
        for (int read = 0; read >= 0; read = input.read(text, length, text.length - length)) {
            length += read;
            text = ArrayUtil.grow(text, length + 1);
        }
        units.reset(text, 0, length);
        maxUnits = length > SHORT_TEXT ? host.maxClauses(length).orElse(Integer.MAX_VALUE) : Integer.MAX_VALUE;
        unitsGiven = 0;
        isRead = true;
    }

    @Override
    public void end() throws IOException {
        super.end();
        offset.setOffset(correctOffset(length), correctOffset(length));
        increment.setPositionIncrement(2);
    }

    @Override
    public void reset() throws IOException {
        super.reset();
        length = 0;
        isRead = false;
        unitIsWaiting = false;
        waitingMark = null;
        previousLength = 0;
    }

    @Override
    public void close() throws IOException {
        super.close();
        isRead = false;
        if (text.length > 8 * KEPT_BUFFER) {
            text = new char[KEPT_BUFFER];
            units.reset(text, 0, 0);
        }
    }
}
