package org.bieming.builder.input.title;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bieming.builder.input.title.TitleToken.Bracket;
import org.bieming.builder.input.title.TitleToken.Separator;
import org.bieming.builder.input.title.TitleToken.Shape;
import org.bieming.segment.Jieba;
import org.bieming.text.Folding;
import org.bieming.text.Units;

/** Cuts the titles of one catalogue into tokens. It belongs to one thread. */
final class TitleScanner {
    /** A title's later tokens are sales talk, and reading them would only cost time. */
    private static final int MOST_TOKENS = 60;

    private static final Pattern OPENING_WORD = Pattern.compile("[A-Za-z]{4,}+(?!\\d)");

    private static final Pattern WORD_AND_SIZE = Pattern.compile("([A-Za-z]{3,})\\d\\d\\.\\d");

    /** Without its guesses at new words, so that an unknown brand stays apart from the characters beside it. */
    private final Jieba jieba = Jieba.standard().withoutHmm().withWords(WordClass.chineseWords());

    private final Map<String, TitleWord> words = new HashMap<>();
    private final Object2IntOpenHashMap<String> openingWords = new Object2IntOpenHashMap<>();
    private final Units units = new Units();

    /** The units read since the last token: all Chinese, or none. */
    private final StringBuilder run = new StringBuilder();

    /** Where in the title each character of the run starts. */
    private final IntArrayList starts = new IntArrayList();

    private int runEnd;
    private boolean chinese;
    private String title = "";
    private List<TitleToken> tokens = new ArrayList<>();

    /** Takes the catalogue's titles, to see which words open them. */
    TitleScanner(List<String> titles) {
        for (String text : titles) {
            Matcher word = OPENING_WORD.matcher(text);
            if (word.lookingAt()) {
                openingWords.addTo(word.group(), 1);
            }
        }
    }

    List<TitleToken> scan(String text) {
        title = text;
        tokens = new ArrayList<>();
        for (units.reset(text); tokens.size() < MOST_TOKENS && units.next(); ) {
            if (units.kind() == Units.Kind.EMOJI || (units.kind() == Units.Kind.SYMBOL && joinsTwoWords())) {
                continue;
            }
            if (!run.isEmpty() && !continuesRun()) {
                endRun();
            }
            if (!run.isEmpty() && units.start() > runEnd) {
                append(Folding.fold(title.substring(runEnd, units.start())).replace('’', '\''), runEnd);
            }
            chinese = units.kind() == Units.Kind.CJK;
            append(units.text(), units.start());
            runEnd = units.end();
        }
        endRun();
        markQuantities();
        return List.copyOf(tokens);
    }

    /** The + of 8G+128G, and not that of S23+. */
    private boolean joinsTwoWords() {
        return units.end() < title.length() && Character.isLetterOrDigit(title.charAt(units.end()));
    }

    /** A run of letters and digits goes on over a decimal point, an apostrophe or an ampersand. */
    private boolean continuesRun() {
        if (chinese != (units.kind() == Units.Kind.CJK)) {
            return false;
        }
        if (units.start() != runEnd + 1 || chinese) {
            return units.start() <= runEnd;
        }
        String marks = units.kind() == Units.Kind.DIGITS ? "." : "'’&";
        return units.continuesKind() && marks.indexOf(title.charAt(runEnd)) >= 0;
    }

    private void append(String folded, int start) {
        run.append(folded);
        while (starts.size() < run.length()) {
            starts.add(start);
        }
    }

    private void endRun() {
        starts.add(runEnd);
        String text = run.toString();
        if (chinese) {
            jieba.cut(text.toCharArray(), 0, text.length(), (from, to) -> {
                Shape shape = to - from == 1 ? Shape.CHARACTER : Shape.CHINESE_WORD;
                add(text.substring(from, to), starts.getInt(from), starts.getInt(to), shape);
            });
        } else if (!text.isEmpty()) {
            addLatin(text, starts.getInt(0));
        }
        run.setLength(0);
        starts.clear();
    }

    /** Titles that lost their spaces glue a brand to its model (vivoY33s), or a model to its size (iPad10.2). */
    private void addLatin(String key, int start) {
        String written = title.substring(start, runEnd);
        int cut = written.length() == key.length() && Shape.of(written).hasDigit() ? endOfGluedWord(written) : 0;
        if (cut == 0) {
            add(key, start, runEnd, Shape.of(written));
        } else {
            add(key.substring(0, cut), start, start + cut, Shape.of(written.substring(0, cut)));
            addLatin(key.substring(cut), start + cut);
        }
    }

    /** 0 if there is none. A brand is the title's first Latin word, and opens other titles. */
    private int endOfGluedWord(String written) {
        if (tokens.stream().allMatch(token -> token.shape().isChinese())) {
            for (int end = 1; end < written.length(); end++) {
                if (Character.isUpperCase(written.charAt(end)) && openingWords.getInt(written.substring(0, end)) > 1) {
                    return end;
                }
            }
        }
        Matcher sized = WORD_AND_SIZE.matcher(written);
        return sized.matches() ? sized.end(1) : 0;
    }

    private void add(String key, int start, int end, Shape shape) {
        TitleWord word = words.computeIfAbsent(key, unseen -> TitleWord.of(words.size(), unseen));
        TitleToken last = tokens.isEmpty() ? null : tokens.get(tokens.size() - 1);
        String between = Folding.fold(title.substring(last == null ? 0 : Math.min(last.end(), start), start));
        Separator before = last == null ? Separator.EDGE : separator(between, last.shape(), shape);
        Bracket inside = bracketAfter(between, last == null ? Bracket.NONE : last.inside());
        tokens.add(new TitleToken(word, word.wordClass(), start, end, shape, before, inside));
    }

    /** Goes backward, so that all of 1-1/2 in. is marked. */
    private void markQuantities() {
        for (int at = tokens.size() - 1; at >= 0; at--) {
            TitleToken token = tokens.get(at);
            boolean sign = token.end() < title.length() && "\"”″'%％".indexOf(title.charAt(token.end())) >= 0;
            if (token.shape().isNumber() && (sign || (at + 1 < tokens.size() && measures(token, tokens.get(at + 1))))) {
                tokens.set(at, token.asQuantity());
            }
        }
    }

    /** Whether a token shows the number before it to be an amount. A letter that stands alone is more often a model's. */
    private static boolean measures(TitleToken number, TitleToken next) {
        boolean small = number.shape() == Shape.SMALL_NUMBER && number.before().compareTo(Separator.SLASH) >= 0;
        boolean fraction =
                next.wordClass() == WordClass.QUANTITY && next.shape().isNumber() && next.before() != Separator.SPACE;
        boolean counted = next.before() == Separator.JOINT
                && next.word().isInDictionary()
                && !next.shape().isChinese();
        boolean unit = next.wordClass() == WordClass.UNIT && next.shape() != Shape.LETTER;
        return next.before().isWithinName()
                && (unit || (fraction && number.shape() == Shape.SMALL_NUMBER) || (small && counted));
    }

    private static Separator separator(String between, Shape before, Shape after) {
        if (between.isEmpty()) {
            return before.isChinese() == after.isChinese() ? Separator.NONE : Separator.SCRIPT;
        }
        Separator strongest = Separator.JOINT;
        for (int i = 0; i < between.length(); i++) {
            Separator one =
                    switch (between.charAt(i)) {
                        case ' ', '®', '™', '&' -> Separator.SPACE;
                        case '-', '–', '—' -> between.length() == 1 ? Separator.JOINT : Separator.DASH;
                        case '.', '_', '·', '\'', '’' -> Separator.JOINT;
                        case '/' -> between.length() == 1 ? Separator.SLASH : Separator.PUNCTUATION;
                        case '(', '[', '【', '〔', '〖', '《', '「', '『', '<' -> Separator.OPENING;
                        case ')', ']', '】', '〕', '〗', '》', '」', '』', '>' -> Separator.CLOSING;
                        default -> Separator.PUNCTUATION;
                    };
            strongest = one.compareTo(strongest) > 0 ? one : strongest;
        }
        return strongest;
    }

    private static Bracket bracketAfter(String between, Bracket before) {
        Bracket inside = before;
        for (int i = 0; i < between.length(); i++) {
            inside = switch (between.charAt(i)) {
                case '(' -> Bracket.ROUND;
                case '[', '【', '〔', '〖' -> Bracket.SQUARE;
                case '《', '「', '『', '<' -> Bracket.QUOTES;
                case ')', ']', '】', '〕', '〗', '》', '」', '』', '>' -> Bracket.NONE;
                default -> inside;
            };
        }
        return inside;
    }
}
