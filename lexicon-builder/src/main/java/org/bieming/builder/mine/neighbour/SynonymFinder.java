package org.bieming.builder.mine.neighbour;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Connective;
import org.bieming.builder.corpus.term.IndexedText;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.resolve.Quotations;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.vectors.WordSpace;
import org.bieming.text.TermKey;

/**
 * The crawl's part of the test for synonyms. A pair of the {@link SynonymTable} is accepted, in the direction that adds a
 * word of the crawl, unless the way that the crawl uses the two speaks against it. Then it waits for review.
 */
public final class SynonymFinder {
    /** A search matches a word inside longer ones too, as it does 海贼 in 海贼王. */
    private static final double LEAST_FREE_SHARE = 0.8;

    /** Word2Vec has a say about words that it saw so often. */
    private static final int LEAST_COUNT = 15;

    private static final double LEAST_COSINE = 0.3;

    /** Siblings are listed and compared: in at least so many places, and in this part of the rarer one's uses. */
    private static final int LEAST_CONTRASTS = 2;

    private static final double LEAST_CONTRASTED_SHARE = 0.05;

    private static final double LIKELY_ALIAS = 0.5;

    private final IndexedText text;
    private final WordSpace space;
    private final Set<String> aliases;

    /** @param mined the catalogue's candidates. Neither a name nor a likely alias is taken for a common noun */
    public SynonymFinder(IndexedText text, WordSpace space, List<Candidate> mined) {
        this.text = text;
        this.space = space;
        aliases = mined.stream()
                .filter(found -> found.status() == Status.ACCEPTED || found.score() >= LIKELY_ALIAS)
                .map(found -> TermKey.of(found.alias()))
                .collect(Collectors.toSet());
    }

    /** Each pair has the word that is searched for as its name, and the word that it adds as its alias. */
    public List<Candidate> find() {
        Map<String, List<String>> table = SynonymTable.shipped();
        Map<String, Usage> usages = new HashMap<>();
        List<Candidate> found = new ArrayList<>();
        table.forEach((word, synonyms) -> {
            Usage added = usages.computeIfAbsent(word, this::usageOf);
            for (String searched : synonyms) {
                if (added.free().length > 0 && isCommonNoun(word) && isCommonNoun(searched)) {
                    found.add(judge(usages.computeIfAbsent(searched, this::usageOf), added));
                }
            }
        });
        found.sort(Comparator.comparingInt(pair -> -pair.gain()));
        return found;
    }

    private boolean isCommonNoun(String word) {
        String key = TermKey.of(word);
        return !text.isName(key) && !aliases.contains(key);
    }

    /**
     * How the crawl uses a word.
     *
     * @param id among the text's words
     * @param free those of its {@code occurrences} that are no part of a longer word or of a name
     */
    private record Usage(String spelling, int id, int occurrences, long[] free, Quotations quotations) {}

    private Usage usageOf(String word) {
        long[] all = text.occurrencesOf(word);
        long[] free =
                Arrays.stream(text.free(all)).filter(text.cuts()::isAligned).toArray();
        return new Usage(
                text.usualSpelling(free, word),
                text.words().idOf(TermKey.of(word)),
                all.length,
                free,
                Quotations.of(text.corpus(), free));
    }

    private Candidate judge(Usage searched, Usage added) {
        List<String> reasonsFor = new ArrayList<>(List.of("A dictionary gives both the same meaning"));
        List<String> against = new ArrayList<>();
        double freeShare = (double) added.free().length / added.occurrences();
        if (freeShare < LEAST_FREE_SHARE) {
            against.add("It is often only a part of a longer word");
        }
        if (Math.min(text.words().count(searched.id()), text.words().count(added.id())) >= LEAST_COUNT) {
            if (VectorMath.dot(space.vectorOf(searched.id()), space.vectorOf(added.id())) >= LEAST_COSINE) {
                reasonsFor.add("The crawl uses them alike");
            } else {
                against.add("The crawl uses them differently");
            }
        }
        int contrasts = contrasts(searched.free(), added.free()) + contrasts(added.free(), searched.free());
        int rarer = Math.min(searched.free().length, added.free().length);
        if (contrasts >= Math.max(LEAST_CONTRASTS, LEAST_CONTRASTED_SHARE * rarer)) {
            against.add("Writers list or compare them");
        }
        return new Candidate(
                searched.spelling(),
                added.spelling(),
                freeShare,
                against.isEmpty() ? Status.ACCEPTED : Status.PENDING,
                added.quotations().asEvidence(searched.quotations(), reasonsFor, against));
    }

    /** How often one of the first is followed by "and", "or" or the like, and then by one of the second. */
    private int contrasts(long[] first, long[] second) {
        int contrasts = 0;
        int next = 0;
        for (long span : first) {
            while (next < second.length && Spans.start(second[next]) < Spans.end(span)) {
                next++;
            }
            if (next < second.length
                    && Connective.between(text.corpus(), Spans.end(span), Spans.start(second[next]))
                            == Connective.CONTRAST) {
                contrasts++;
            }
        }
        return contrasts;
    }
}
