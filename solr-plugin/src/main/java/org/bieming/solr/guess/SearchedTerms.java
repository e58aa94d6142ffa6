package org.bieming.solr.guess;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.schema.SchemaField;
import org.bieming.analysis.Cutter;
import org.bieming.analysis.Token;
import org.bieming.analysis.UnitTokenizer;
import org.bieming.plan.IndexedWords;
import org.bieming.plan.Memory;
import org.jspecify.annotations.Nullable;

/** What this core's index holds in the fields that a text is searched in. It belongs to one request. */
public final class SearchedTerms implements IndexedWords {
    private static final int NAME_OUTNUMBERS_SLIP = 20;

    private record InFields<A>(Memory.Question<A> question, List<SchemaField> fields) implements Memory.Question<A> {
        @Override
        public int size(A answer) {
            return question.size(answer);
        }
    }

    private final IndexReader index;
    private final List<SchemaField> fields;
    private final List<SchemaField> ofUnits;
    private final Memory memory;
    private @Nullable Cutter cutter;
    private final Map<String, Integer> counted = new HashMap<>();
    private final Map<String, List<TermsEnum>> dictionaries = new HashMap<>();

    /**
     * Reads text fields.
     *
     * @param ofUnits those of them that Bieming's tokenizer indexes with positions. Their terms are words and not stems
     */
    public SearchedTerms(IndexReader index, List<SchemaField> fields, List<SchemaField> ofUnits, Memory memory) {
        this.memory = memory;
        this.index = index;
        this.fields = fields;
        this.ofUnits = ofUnits;
    }

    @Override
    public Memory memory() {
        return new Memory() {
            @Override
            public <A> A recall(Question<A> question, Supplier<A> work) {
                return memory.recall(new InFields<>(question, fields), work);
            }
        };
    }

    /** Whether every field is indexed by Bieming's tokenizer. */
    public boolean areAllUnits() {
        return ofUnits.size() == fields.size();
    }

    /** A text is taken to be as common as its rarest term, in the field that has it most, unless its terms say too little. */
    @Override
    public int documents(String text) {
        return counted.computeIfAbsent(text, this::count);
    }

    private int count(String text) {
        try {
            int most = 0;
            Analyzer cutBy = null;
            List<Token> tokens = List.of();
            for (SchemaField field : fields) {
                List<TermsEnum> segments = dictionariesOf(field.getName());
                Analyzer analyzer = field.getType().getIndexAnalyzer();
                if (!segments.isEmpty() && !analyzer.equals(cutBy)) {
                    cutBy = analyzer;
                    cutter = Cutter.of(analyzer.tokenStream(field.getName(), text), cutter);
                    tokens = cutter.longest();
                }
                int rarest = tokens.isEmpty() ? 0 : Integer.MAX_VALUE;
                for (int i = 0; i < tokens.size() && rarest > most; i++) {
                    rarest = Math.min(rarest, count(new BytesRef(tokens.get(i).term()), segments));
                }
                boolean vague = rarest > most && ofUnits.contains(field) && UnitTokenizer.lacksPairs(text);
                most = Math.max(most, vague ? countPhrase(field, tokens) : rarest);
            }
            return most;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int countPhrase(SchemaField field, List<Token> tokens) throws IOException {
        PhraseQuery.Builder phrase = new PhraseQuery.Builder();
        tokens.forEach(token -> phrase.add(new Term(field.getName(), token.term()), token.position()));
        IndexSearcher searcher = new IndexSearcher(index);
        searcher.setQueryCache(null);
        return searcher.count(phrase.build());
    }

    private static int count(BytesRef term, List<TermsEnum> segments) throws IOException {
        int documents = 0;
        for (TermsEnum segment : segments) {
            documents += segment.seekExact(term) ? segment.docFreq() : 0;
        }
        return documents;
    }

    /** Opening a dictionary costs more than seeking in it, so each is opened once. */
    private List<TermsEnum> dictionariesOf(String field) throws IOException {
        List<TermsEnum> segments = dictionaries.get(field);
        if (segments == null) {
            segments = new ArrayList<>();
            for (LeafReaderContext leaf : index.leaves()) {
                Terms terms = leaf.reader().terms(field);
                if (terms != null) {
                    segments.add(terms.iterator());
                }
            }
            dictionaries.put(field, segments);
        }
        return segments;
    }

    /**
     * Whether the documents allow that one text was typed for another. One that they have is a real word, unless it stands
     * for a name that they have far more often, since reviewers misspell names too.
     */
    boolean favours(String meant, boolean isName, String typed) {
        long slips = documents(typed);
        return isName ? slips == 0 || documents(meant) >= NAME_OUTNUMBERS_SLIP * slips : slips == 0 && has(meant);
    }

    /** The words with the same first letter that are at most so many slips away. */
    List<String> near(String word, int slips) {
        try {
            NearWords finder = new NearWords(word, slips);
            Set<String> near = new TreeSet<>();
            for (SchemaField field : ofUnits) {
                for (TermsEnum segment : dictionariesOf(field.getName())) {
                    near.addAll(finder.in(segment));
                }
            }
            return List.copyOf(near);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
