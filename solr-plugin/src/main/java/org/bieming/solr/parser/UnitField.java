package org.bieming.solr.parser;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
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
import org.apache.solr.analysis.TokenizerChain;
import org.apache.solr.schema.FieldType;
import org.apache.solr.schema.SchemaField;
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
import org.bieming.text.Units;
import org.jspecify.annotations.Nullable;

/** A field indexed by Bieming's tokenizer, with positions. Only here do shields and guards work in full. */
final class UnitField implements SearchedField {
    /** By name, since the second may come from another class loader. */
    private static final Set<String> TOKENIZERS =
            Set.of(UnitTokenizerFactory.class.getName(), LateTokenizerFactory.ByUnits.class.getName());

    /** What the fields of one type have worked out so far for a query. */
    static final class Shared {
        private final Memory memory;
        private final IndexReaderContext index;
        private final UnitPhrases phrases;
        private final IdentityHashMap<Alternative, List<Phrase>> shields = new IdentityHashMap<>(8);

        /** Only of words with no guard, since a guard's cues name their field. */
        private final IdentityHashMap<Span, List<Form>> forms = new IdentityHashMap<>(8);

        Shared(SchemaField field, Memory memory, IndexReaderContext index) {
            phrases = new UnitPhrases(field);
            this.index = index;
            this.memory = memory;
        }
    }

    /** The query for a name in the first of some fields. A guard also looks for its cues in the others. */
    private record Compiled(List<String> fields, List<Alternative> alternatives, int segments)
            implements Memory.Question<Optional<Query>> {
        /** A phrase takes as much heap as its places in the dictionaries of so many segments. */
        private static final int SEGMENTS_A_PHRASE = 3;

        @Override
        public int size(Optional<Query> answer) {
            return (2 + segments / SEGMENTS_A_PHRASE) * Alternative.size(alternatives);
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

    static boolean serves(SchemaField field) {
        return serves(field.getType()) && OtherField.hasPositions(field);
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
                Phrase phrase = unguarded.contains(text) ? null : shared.phrases.of(text);
                if (alternative.guard().isNone()) {
                    unguarded.add(text);
                }
                if (phrase != null) {
                    FormGuard guard = guard(alternative.guard(), text);
                    List<Phrase> all = NumberShields.addTo(shields, text, phrase);
                    forms.add(new Form(phrase, alternative.weight(), setsRarity, all, 0, guard));
                    Phrase broken = mayBreak ? shared.phrases.beforeBreak(text) : null;
                    if (broken != null) {
                        forms.add(new Form(broken, alternative.weight(), false, all, 1, guard));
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
                Phrase phrase = shared.phrases.of(text);
                if (phrase != null) {
                    shields.add(phrase);
                }
            }
        }
        return shields;
    }

    private FormGuard guard(Guard guard, String form) {
        if (guard.isNone()) {
            return FormGuard.NONE;
        }
        Set<UnitField> everywhere = new LinkedHashSet<>(searchedByDefault.get());
        everywhere.add(this);
        List<FormGuard.IndexedCue> words = new ArrayList<>();
        for (Cue cue : guard.cues()) {
            for (UnitField place : cue.place() == Cue.Place.WITH ? everywhere : Set.of(this)) {
                String word = cue.word().toString();
                Phrase phrase = cue.place() == Cue.Place.AFTER
                        ? shared.phrases.before(word, form)
                        : place.shared.phrases.of(word);
                if (phrase != null) {
                    words.add(new FormGuard.IndexedCue(cue, place.field.getName(), phrase));
                }
            }
        }
        return new FormGuard(guard, words);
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
