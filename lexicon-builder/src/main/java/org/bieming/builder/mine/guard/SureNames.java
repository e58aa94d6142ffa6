package org.bieming.builder.mine.guard;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Status;
import org.bieming.text.TermKey;

/** Where a crawl all but surely means each name: the name itself, its best aliases, and the reviews on its listings. */
public final class SureNames {
    private static final double SURE_SCORE = 0.8;
    private static final double LIKELY_SCORE = 0.2;
    private static final int MENTIONS_A_NAME = 300;
    private static final int PLACES_OF_ANY_WORD = 100_000;

    /** How many mentions of names the units beside any word count for. */
    private static final double ANY_WORD_PRIOR = 200;

    private final PreparedCrawl crawl;
    private final Topics topics;
    private final Map<String, Integer> indexes = new HashMap<>();
    private final Map<String, IntList> reviews = new HashMap<>();
    private final Map<List<String>, Candidate> pairs = new HashMap<>();
    private final Anchors anchors;
    private final AdjacentUnits besideNames;
    private final AdjacentUnits besideWords;

    /** The candidates are on the crawl's names. */
    public SureNames(PreparedCrawl crawl, List<Candidate> candidates) {
        this.crawl = crawl;
        topics = new Topics(crawl);
        Corpus corpus = crawl.corpus();
        for (int name = 0; name < crawl.names().size(); name++) {
            indexes.put(crawl.names().get(name), name);
        }
        for (int document = 0; document < corpus.documentCount(); document++) {
            if (isName(corpus.product(document))) {
                reviews.computeIfAbsent(corpus.product(document), name -> new IntArrayList())
                        .add(document);
            }
        }
        candidates.forEach(pair -> pairs.put(List.of(pair.name(), TermKey.of(pair.alias())), pair));
        anchors = new Anchors(
                crawl,
                candidates.stream()
                        .filter(pair -> pair.status() == Status.ACCEPTED && pair.score() >= SURE_SCORE)
                        .map(pair -> new Anchors.Alias(indexOf(pair.name()), pair.alias()))
                        .toList());
        besideNames = new AdjacentUnits(
                corpus,
                crawl.text().nameMentions().stream()
                        .flatMapToLong(mentions -> Arrays.stream(Occurrences.thin(mentions, MENTIONS_A_NAME)))
                        .toArray());
        besideWords = new AdjacentUnits(corpus, anyWords(corpus, crawl.words()));
    }

    private static long[] anyWords(Corpus corpus, Words words) {
        int step = corpus.size() / PLACES_OF_ANY_WORD + 1;
        return IntStream.iterate(0, position -> position < corpus.size(), position -> position + step)
                .filter(position -> corpus.script(position) != Script.MARK)
                .mapToLong(position -> Spans.of(words.startOf(position), words.endOf(position)))
                .toArray();
    }

    /** The term's uses inside the shields are left out, as a search leaves them out. */
    public UseMeter meter(String name, String term, List<String> shields) {
        return new UseMeter(this, name, term, shields);
    }

    PreparedCrawl crawl() {
        return crawl;
    }

    Topics topics() {
        return topics;
    }

    boolean isName(String product) {
        return indexes.containsKey(product);
    }

    boolean isScored(String name, String key) {
        return pairs.containsKey(List.of(name, key));
    }

    /** Whether a term is the name, or may well be accepted as its alias. */
    boolean isLikely(String name, String key) {
        Candidate pair = pairs.get(List.of(name, key));
        return pair == null
                ? TermKey.of(name).equals(key)
                : pair.status() != Status.REJECTED && pair.score() >= LIKELY_SCORE;
    }

    /** Whether a term is one of the name's {@link BareParts}, and has no score that accepts it. */
    boolean isOnlyBarePart(String name, String key) {
        Candidate pair = pairs.get(List.of(name, key));
        return (pair == null || pair.status() != Status.ACCEPTED)
                && BareParts.of(name).stream().map(TermKey::of).anyMatch(key::equals);
    }

    private int indexOf(String name) {
        return indexes.getOrDefault(name, -1);
    }

    /** Those of the name and its sure aliases in corpus order, but for a term and the variants that it brought in. */
    long[] mentions(String name, String termKey) {
        return Anchor.mentionsOf(anchors.without(indexOf(name), termKey));
    }

    /** The documents that hang on the name's listings, as a set that the caller may change. */
    BitSet reviewsOf(String name) {
        BitSet documents = new BitSet();
        reviews.getOrDefault(name, IntList.of()).forEach((int document) -> documents.set(document));
        return documents;
    }

    /** Those of the spans that are no part of any name or sure alias. */
    long[] outsideNames(long[] spans) {
        return anchors.mentions().outside(spans);
    }

    /** How often the catalogue's names have the unit that stands on this side of a span. It is never 0. */
    double shareBesideAnyName(long span, Side side) {
        return besideNames.share(span, side, besideWords.share(span, side, 0.5, 1), ANY_WORD_PRIOR);
    }
}
