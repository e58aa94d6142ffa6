package org.bieming.builder.corpus.term;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.SuffixIndex;
import org.bieming.builder.work.Workers;
import org.bieming.segment.Jieba;
import org.bieming.text.TermKey;

/** A corpus that has been indexed and cut into words, with the catalogue's names kept whole. Any thread may read it. */
public final class IndexedText {
    /** Enough mentions to tell how a term is used. */
    private static final int MENTION_SAMPLE = 300;

    /** Many more are looked at, since most of a shortening's occurrences may be inside the name. */
    private static final int OCCURRENCE_SAMPLE = 2000;

    private static final int SPELLING_SAMPLE = 25;

    private final Corpus corpus;
    private final SuffixIndex index;
    private final WordCuts cuts;
    private final MentionMap names;
    private final Words words;
    private final Set<String> nameKeys;
    private final List<long[]> nameMentions;
    private final Map<String, Term> terms;
    private final Map<String, Integer> counts = new ConcurrentHashMap<>();

    public IndexedText(Corpus corpus, List<String> catalogue, Workers workers) {
        this.corpus = corpus;
        index = new SuffixIndex(corpus, workers);
        cuts = new WordCuts(corpus, Jieba.standard().withoutHmm(), workers);
        names = new MentionMap(catalogue.stream().map(this::mentionsOf).toList());
        nameKeys = catalogue.stream().map(TermKey::of).collect(Collectors.toUnmodifiableSet());
        nameMentions = names.byOwner(catalogue.size());
        terms = new ConcurrentHashMap<>();
        BitSet joined = cuts.joined(names);
        new PhraseFinder(corpus, index, new Words(corpus, joined), names, workers).join(joined);
        words = new Words(corpus, joined);
    }

    private IndexedText(IndexedText same, List<String> catalogue) {
        corpus = same.corpus;
        index = same.index;
        cuts = same.cuts;
        words = same.words;
        names = new MentionMap(catalogue.stream().map(this::mentionsOf).toList());
        nameKeys = catalogue.stream().map(TermKey::of).collect(Collectors.toUnmodifiableSet());
        nameMentions = names.byOwner(catalogue.size());
        terms = new ConcurrentHashMap<>();
    }

    private IndexedText(List<Integer> some, IndexedText same) {
        corpus = same.corpus;
        index = same.index;
        cuts = same.cuts;
        words = same.words;
        names = same.names;
        nameKeys = same.nameKeys;
        nameMentions = some.stream().map(same.nameMentions::get).toList();
        terms = same.terms;
    }

    /** The same, but {@link #nameMentions()} has only the names with these indexes. */
    public IndexedText ofSome(List<Integer> some) {
        return new IndexedText(some, this);
    }

    /** For each name that is being mined, its mentions. */
    public List<long[]> nameMentions() {
        return nameMentions;
    }

    /** Whether the catalogue lists it, so that it can be no alias. */
    public boolean isName(String key) {
        return nameKeys.contains(key);
    }

    /** The same words, seen with another catalogue. */
    public IndexedText withNames(List<String> catalogue) {
        return new IndexedText(this, catalogue);
    }

    public Corpus corpus() {
        return corpus;
    }

    public SuffixIndex index() {
        return index;
    }

    public WordCuts cuts() {
        return cuts;
    }

    /** The mentions of the catalogue's names. An owner is an index into the catalogue. */
    public MentionMap names() {
        return names;
    }

    public Words words() {
        return words;
    }

    public long[] occurrencesOf(String spelling) {
        return Occurrences.ofSpelling(corpus, index, spelling);
    }

    /** How often a key occurs, inside names too. */
    public int count(String key) {
        return recall(counts, key, absent -> SuffixIndex.Range.total(index.find(key)));
    }

    /** Threads that race work out equal values, where {@code computeIfAbsent} would make one wait. */
    private static <V> V recall(Map<String, V> memory, String key, Function<String, V> work) {
        V known = memory.get(key);
        if (known == null) {
            known = work.apply(key);
            memory.put(key, known);
        }
        return known;
    }

    /** Every mention of a term, which itself keeps only a sample. */
    public long[] allMentions(Term term) {
        return term.count() == term.mentions().length
                ? term.mentions()
                : free(occurrencesOfTerm(term.key(), Occurrences.ALL).spans());
    }

    /**
     * A sample of a key's occurrences. A key that cannot be searched for has none: the ++ of C++ is a unit only where it
     * is attached.
     */
    public Occurrences occurrencesOfTerm(String key, int limit) {
        if (key.indexOf(TermKey.POINT) > 0) {
            long[] spans = occurrencesOf(key);
            return new Occurrences(spans.length, Occurrences.thin(spans, limit));
        }
        List<SuffixIndex.Range> ranges = index.find(key);
        return Occurrences.of(index, ranges.isEmpty() || TermKey.of(key).equals(key) ? ranges : List.of(), limit);
    }

    /** Every occurrence of a known spelling, but for those inside a longer dictionary word. */
    public long[] mentionsOf(String spelling) {
        return cuts.outsideWords(occurrencesOf(spelling));
    }

    /** The term with this key. It has no mentions if the text lacks it. */
    public Term term(String key) {
        return recall(terms, key, this::lookUp);
    }

    private Term lookUp(String key) {
        Occurrences occurrences = occurrencesOfTerm(key, OCCURRENCE_SAMPLE);
        long[] free = free(occurrences.spans());
        double share = (double) free.length / Math.max(1, occurrences.spans().length);
        int count = (int) Math.round(share * occurrences.count());
        int documents = (int) Math.round((double) documentsOf(free) * count / Math.max(1, free.length));
        return new Term(key, usualSpelling(free, key), count, documents, share, Occurrences.thin(free, MENTION_SAMPLE));
    }

    /** Those of the spans that are no part of a catalogue name. */
    public long[] free(long[] spans) {
        return names.outside(spans);
    }

    /** How many documents hold spans that are in corpus order. */
    public int documentsOf(long[] spans) {
        return corpus.documentsOf(spans).length;
    }

    /** The commonest way that the spans are written, or {@code fallback} if there are none. */
    public String usualSpelling(long[] spans, String fallback) {
        return spans.length == 0 ? fallback : corpus.usualSpelling(Occurrences.thin(spans, SPELLING_SAMPLE));
    }
}
