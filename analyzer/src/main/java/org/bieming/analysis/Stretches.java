package org.bieming.analysis;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.lucene.analysis.Tokenizer;
import org.bieming.plan.Alternative;
import org.bieming.plan.Plan;
import org.bieming.plan.Reason;
import org.bieming.plan.Span;

/**
 * Cuts one text into stretches, in the tokens of the index. A query parser makes a clause of each stretch, so they are
 * the same whatever is added: a name is one stretch, and so is each token of any other word. What is added for several
 * stretches goes beside each of them.
 */
final class Stretches {
    /** One way to write a stretch. */
    record Path(List<Token> tokens, float boost, boolean added) {}

    /**
     * A part of the text with the ways to write it, the typed one first.
     *
     * @param hole the empty positions before it
     */
    record Stretch(int start, int end, int hole, List<Path> paths) {}

    private final Tokenizer tokenizer;
    private final Cutter cutter;
    private final Plan plan;
    private final String text;
    private final NavigableMap<Integer, Token> tokensAt = new TreeMap<>();
    private final BitSet wordStarts = new BitSet();

    Stretches(Tokenizer tokenizer, Plan plan) throws IOException {
        this.tokenizer = tokenizer;
        cutter = new Cutter(tokenizer);
        this.plan = plan;
        text = plan.text();
        cut(text).forEach(token -> tokensAt.put(token.start(), token));
        plan.words().forEach(word -> wordStarts.set(startOf(word)));
    }

    /** The spans that can be written in other ways: as words those that become one stretch, and as joints the rest. */
    Plan branching(QueryUse use) {
        List<Span> whole = new ArrayList<>();
        List<Span> shared = new ArrayList<>();
        BitSet taken = new BitSet();
        List<Span> spans = use == QueryUse.UNEXPANDED ? List.of() : plan.spans();
        for (int i = 0; i < spans.size(); i++) {
            Span span = spans.get(i).unguarded();
            boolean staysWhole = i < plan.words().size() && (span.recognised() || lacksPairs(span));
            if (!staysWhole && !span.recognised() && span.added().isEmpty()) {
                continue;
            }
            if ((staysWhole || use == QueryUse.PHRASE)
                    && taken.get(startOf(span), endOf(span)).isEmpty()) {
                whole.add(span);
                taken.set(startOf(span), endOf(span));
            } else if (use != QueryUse.PHRASE) {
                shared.add(span);
            }
        }
        whole.sort(Comparator.comparingInt(Span::start));
        return new Plan(text, whole, shared);
    }

    /** As clauses of their own, the characters of 成都 would match anywhere in a document. */
    private boolean lacksPairs(Span word) {
        return tokenizer instanceof UnitTokenizer && UnitTokenizer.lacksPairs(word.text());
    }

    /** The chain for what {@link #branching} returned, trimmed or not. */
    List<Stretch> of(Plan branching) throws IOException {
        List<Stretch> stretches = new ArrayList<>();
        int at = 0;
        for (Span span : branching.words()) {
            addPlain(at, startOf(span), stretches);
            at = endOf(span);
            List<Path> paths = paths(span, span.alternatives());
            if (!paths.isEmpty()) {
                stretches.add(new Stretch(startOf(span), at, holeBefore(startOf(span)), paths));
            }
        }
        addPlain(at, text.length(), stretches);
        for (Span span : branching.joints()) {
            List<Path> more = paths(span, span.recognised() ? span.alternatives() : span.added());
            List<Path> beside = span.recognised() && !more.isEmpty() ? more.subList(1, more.size()) : more;
            stretches.replaceAll(stretch -> stretch.start() >= startOf(span) && stretch.start() < endOf(span)
                    ? with(stretch, beside)
                    : stretch);
        }
        return stretches;
    }

    private static Stretch with(Stretch stretch, List<Path> more) {
        List<Path> paths = new ArrayList<>(stretch.paths());
        paths.addAll(more);
        return new Stretch(stretch.start(), stretch.end(), stretch.hole(), distinct(paths));
    }

    /** No token reaches from one word into the next, so words are found whatever stands between them. */
    private void addPlain(int start, int end, List<Stretch> stretches) throws IOException {
        for (int from = start; from < end; ) {
            int next = wordStarts.nextSetBit(from + 1);
            int to = next < 0 ? end : Math.min(next, end);
            List<Token> tokens = plainTokens(from, to);
            int clauses = endsWithFiller(tokens) ? tokens.size() - 1 : tokens.size();
            for (int i = 0; i < clauses; i++) {
                Token token = tokens.get(i);
                List<Token> own = tokens.subList(i, i == clauses - 1 ? tokens.size() : i + 1);
                stretches.add(new Stretch(
                        token.start(), token.end(), holeBefore(token.start()), List.of(new Path(own, 1, false))));
            }
            from = to;
        }
    }

    /** Other tokenizers may cut a word differently when it stands alone. */
    private List<Token> plainTokens(int from, int to) throws IOException {
        if (!(tokenizer instanceof UnitTokenizer)) {
            return List.copyOf(tokensAt.subMap(from, to).values());
        }
        return cut(text.substring(from, to)).stream()
                .map(token -> token.withoutMark().movedBy(from))
                .toList();
    }

    /** Whether the last token only fills the position of a character that is in the pair before it. */
    static boolean endsWithFiller(List<Token> tokens) {
        int size = tokens.size();
        return size > 1 && tokens.get(size - 1).end() == tokens.get(size - 2).end();
    }

    private List<Path> paths(Span span, List<Alternative> alternatives) throws IOException {
        String before = text.substring(startOf(span), span.start());
        String after = text.substring(span.end(), endOf(span));
        List<Path> paths = new ArrayList<>();
        for (Alternative alternative : alternatives) {
            for (String form : Alternative.texts(alternative.spellings(), tokenizer instanceof UnitTokenizer)) {
                List<Token> tokens = cut(before + form + after);
                if (!tokens.isEmpty()) {
                    paths.add(new Path(tokens, alternative.weight(), alternative.reason() != Reason.TYPED));
                }
            }
        }
        return distinct(paths);
    }

    private static List<Path> distinct(List<Path> paths) {
        Map<List<String>, Path> byShape = new LinkedHashMap<>();
        for (Path path : paths) {
            int first = path.tokens().get(0).position();
            byShape.putIfAbsent(
                    path.tokens().stream()
                            .map(token -> (token.position() - first) + " " + token.term())
                            .toList(),
                    path);
        }
        return List.copyOf(byShape.values());
    }

    /** Where the index's tokenizer cuts through a span, the span takes in the rest of those tokens. */
    private int startOf(Span span) {
        Integer start = tokensAt.floorKey(span.start());
        return start == null ? span.start() : start;
    }

    private int endOf(Span span) {
        Integer next = tokensAt.ceilingKey(span.end());
        return next == null ? text.length() : next;
    }

    private int holeBefore(int start) {
        Token own = tokensAt.get(start);
        Map.Entry<Integer, Token> before = tokensAt.lowerEntry(start);
        return own == null || before == null
                ? 0
                : own.position() - before.getValue().position() - 1;
    }

    private List<Token> cut(String part) throws IOException {
        tokenizer.setReader(new StringReader(part));
        return cutter.longest();
    }
}
