package org.bieming.solr.parser;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.core.StopFilterFactory;
import org.apache.lucene.index.IndexReaderContext;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.analysis.TokenizerChain;
import org.apache.solr.schema.FieldType;
import org.apache.solr.schema.SchemaField;
import org.bieming.analysis.Cutter;
import org.bieming.analysis.Token;
import org.bieming.analysis.UnitTokenizerFactory;
import org.bieming.lexicon.Cue;
import org.bieming.lexicon.Guard;
import org.bieming.plan.Alternative;
import org.bieming.plan.Memory;
import org.bieming.plan.Span;
import org.bieming.solr.query.Form;
import org.bieming.solr.query.FormGuard;
import org.bieming.solr.query.NameQuery;
import org.bieming.solr.query.Phrase;
import org.bieming.solr.query.Slot;
import org.bieming.solr.spi.LateTokenizerFactory;
import org.bieming.text.Folding;
import org.bieming.text.Numerals;
import org.bieming.text.Units;
import org.jspecify.annotations.Nullable;

/**
 * A field indexed by Bieming's tokenizer. Spellings go through its index analyzer, so that any filters there apply, and
 * the fewest terms that cover them are searched.
 */
final class UnitField implements SearchedField {
    /** By name, since the second may come from another class loader. */
    private static final Set<String> TOKENIZERS =
            Set.of(UnitTokenizerFactory.class.getName(), LateTokenizerFactory.ByUnits.class.getName());

    /** What the fields of one type have worked out so far for a query. */
    static final class Shared {
        private final Memory memory;
        private final IndexReaderContext index;
        private final Map<String, List<Token>> tokens = new HashMap<>();
        private final IdentityHashMap<Alternative, List<Phrase>> shields = new IdentityHashMap<>(8);

        /** Only of words with no guard, since a guard's cues name their field. */
        private final IdentityHashMap<Span, List<Form>> forms = new IdentityHashMap<>(8);

        private @Nullable Cutter cutter;

        Shared(Memory memory, IndexReaderContext index) {
            this.index = index;
            this.memory = memory;
        }
    }

    /** The query for a name in the first of some fields. A guard also looks for its cues in the others. */
    private record Compiled(List<String> fields, List<Alternative> alternatives, int segments)
            implements Memory.Question<Optional<Query>> {
        @Override
        public int size(Optional<Query> answer) {
            return (2 + segments) * Alternative.size(alternatives);
        }
    }

    private final SchemaField field;
    private final boolean dropsStopWords;
    private final UnaryOperator<Query> finish;
    private final Shared shared;
    private final Supplier<List<UnitField>> searchedByDefault;

    UnitField(
            SchemaField field,
            boolean dropsStopWords,
            UnaryOperator<Query> finish,
            Shared shared,
            Supplier<List<UnitField>> searchedByDefault) {
        this.searchedByDefault = searchedByDefault;
        this.shared = shared;
        this.field = field;
        this.dropsStopWords = dropsStopWords;
        this.finish = finish;
    }

    static boolean serves(FieldType type) {
        return type.getIndexAnalyzer() instanceof TokenizerChain chain
                && TOKENIZERS.contains(chain.getTokenizerFactory().getClass().getName());
    }

    @Override
    public @Nullable Query word(Span span) {
        if (dropsStopWords && !span.recognised() && isStopWord(span.text())) {
            return null;
        }
        // Any other word is made as quickly as it is recalled.
        Optional<Query> query = span.recognised()
                ? shared.memory.recall(
                        new Compiled(
                                fieldsFor(span),
                                span.alternatives(),
                                shared.index.leaves().size()),
                        () -> compile(span).map(name -> NameQuery.keepingTerms(name, shared.index)))
                : compile(span);
        return query.map(finish).orElse(null);
    }

    private List<String> fieldsFor(Span span) {
        return span.hasGuard()
                ? Stream.concat(Stream.of(this), searchedByDefault.get().stream())
                        .map(one -> one.field.getName())
                        .toList()
                : List.of(field.getName());
    }

    private Optional<Query> compile(Span span) {
        List<Form> forms = shared.forms.get(span);
        if (forms == null) {
            forms = forms(span, false);
            if (!span.hasGuard()) {
                shared.forms.put(span, forms);
            }
        }
        return forms.isEmpty()
                ? Optional.empty()
                : Optional.of(NameQuery.of(field.getName(), List.of(new Slot(forms, 0)), 0));
    }

    @Override
    public @Nullable Query phrase(String text, int from, int to, List<Span> words, int slop) {
        List<Slot> slots = new ArrayList<>();
        int skip = 0;
        for (int i = 0; i < words.size(); i++) {
            Span word = words.get(i);
            List<Form> forms =
                    forms(word, i + 1 < words.size() && words.get(i + 1).start() > word.end());
            if (forms.isEmpty()) {
                for (Units units = new Units().reset(word.text()); units.next(); ) {
                    skip++;
                }
            } else {
                slots.add(new Slot(forms, slots.isEmpty() ? 0 : skip));
                skip = 0;
            }
        }
        return slots.isEmpty() ? null : finish.apply(NameQuery.of(field.getName(), slots, slop));
    }

    @Override
    public @Nullable Query uncut(String text) {
        return null;
    }

    @Override
    public @Nullable Query acrossSpaces(String text) {
        return null;
    }

    @Override
    public String description() {
        return "by units, with shields and guards";
    }

    /**
     * None if the index keeps nothing of the typed form.
     *
     * @param mayBreak whether a document may have punctuation after the word, as where the user typed a space
     */
    private List<Form> forms(Span span, boolean mayBreak) {
        List<Form> forms = new ArrayList<>();
        Set<String> unguarded = new HashSet<>();
        for (Alternative alternative : span.alternatives()) {
            List<Phrase> shields = alternative.shields().isEmpty()
                    ? List.of()
                    : shared.shields.computeIfAbsent(alternative, this::shields);
            boolean setsRarity =
                    !alternative.reason().isNeighbour() && !alternative.guard().needsCue();

            for (String text : Alternative.texts(alternative.spellings(), true)) {
                List<Token> tokens = unguarded.contains(text) ? List.of() : tokens(text);
                if (alternative.guard().isNone()) {
                    unguarded.add(text);
                }
                if (!tokens.isEmpty()) {
                    Phrase phrase = cover(tokens);
                    FormGuard guard = guard(alternative.guard(), tokens.get(0).term());
                    List<Phrase> all = NumberShields.addTo(shields, text, phrase);
                    forms.add(new Form(phrase, alternative.weight(), setsRarity, all, 0, guard));
                    List<Token> broken = mayBreak ? beforeBreak(text) : List.of();
                    if (!broken.isEmpty()) {
                        forms.add(new Form(cover(broken), alternative.weight(), false, all, 1, guard));
                    }
                }
            }
            if (forms.isEmpty()) {
                break;
            }
        }
        return forms;
    }

    private List<Phrase> shields(Alternative alternative) {
        List<Phrase> shields = new ArrayList<>();
        for (Alternative.Shield shield : alternative.shields()) {
            for (String text : Alternative.texts(shield.spellings(), true)) {
                List<Token> tokens = tokens(text);
                if (!tokens.isEmpty()) {
                    shields.add(cover(tokens));
                }
            }
        }
        return shields;
    }

    private FormGuard guard(Guard guard, String firstTerm) {
        if (guard.isNone()) {
            return FormGuard.NONE;
        }
        Set<UnitField> everywhere = new LinkedHashSet<>(searchedByDefault.get());
        everywhere.add(this);
        List<FormGuard.IndexedCue> words = new ArrayList<>();
        for (Cue cue : guard.cues()) {
            for (UnitField place : cue.place() == Cue.Place.WITH ? everywhere : Set.of(this)) {
                List<Token> tokens = place.tokens(cue.word().toString());
                if (!tokens.isEmpty()) {
                    Phrase phrase =
                            cue.place() == Cue.Place.AFTER ? leadingTo(firstTerm, cue, cover(tokens)) : cover(tokens);
                    words.add(new FormGuard.IndexedCue(cue, place.field.getName(), phrase));
                }
            }
        }
        return new FormGuard(guard, words);
    }

    /** The cue with the pair that joins it to the number after it: 比11 is far rarer than 比 or 11. */
    private Phrase leadingTo(String next, Cue cue, Phrase word) {
        List<Token> joined = Numerals.hasDigit(next.substring(0, 1)) ? tokens(cue.word() + " " + next) : List.of();
        for (Token token : joined) {
            if (token.length() == 2 && token.position() - joined.get(0).position() == word.length() - 1) {
                List<Phrase.Part> parts = new ArrayList<>(word.parts());
                parts.removeIf(part -> part.position() == word.length() - 1);
                parts.add(new Phrase.Part(new BytesRef(token.term()), word.length() - 1));
                return new Phrase(parts, word.length());
            }
        }
        return word;
    }

    /** The text's tokens where punctuation, and then anything, follows it. */
    private List<Token> beforeBreak(String text) {
        return tokens(text + ",0").stream()
                .filter(token -> token.start() < text.length())
                .toList();
    }

    /** Takes pairs end to end. A character left over is taken in the pair that ends with it, which is far rarer. */
    private static Phrase cover(List<Token> tokens) {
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
        return shared.tokens.computeIfAbsent(text, this::analyse);
    }

    private List<Token> analyse(String text) {
        try {
            shared.cutter =
                    Cutter.of(field.getType().getIndexAnalyzer().tokenStream(field.getName(), text), shared.cutter);
            return shared.cutter.longest();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private boolean isStopWord(String word) {
        Analyzer analyzer = field.getType().getQueryAnalyzer();
        if (analyzer instanceof TokenizerChain chain) {
            for (TokenFilterFactory filter : chain.getTokenFilterFactories()) {
                if (filter instanceof StopFilterFactory stop
                        && (stop.getStopWords().contains(word)
                                || stop.getStopWords().contains(Folding.fold(word)))) {
                    return true;
                }
            }
        }
        return false;
    }
}
