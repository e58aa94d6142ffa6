package org.bieming.builder.mine.guard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.term.IndexedText;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.work.Workers;
import org.bieming.product.NameReading;
import org.bieming.product.Nesting;
import org.bieming.text.TermKey;

/**
 * Finds the compounds in which a name or an alias means something else: 王者荣耀 for 荣耀, 血缘关系 for 血缘. Whoever
 * writes of a product tends to mention it again, so such a compound shows by how seldom its documents do.
 */
final class ShieldFinder {
    private static final int LEAST_DOCUMENTS = 5;

    /** Such an alias keeps other company than a Chinese name does, and still means the same. */
    private static final String LATIN_WORD = "[a-z]{4,}";

    /** A word is bound to the term if this share of its own uses are in the compound. */
    private static final double LEAST_BOND = 0.15;

    /** Or if the name's other forms lack it, where they would have it this often. */
    private static final double LEAST_EXPECTED = 10;

    private static final double MOST_SEEN = 0.05;

    /** The compound's documents mention the name again at most this share as often as others do. */
    private static final double MOST_OF_ALIAS = 0.55;

    /** A shield on the name itself loses hits that need no lexicon, so it takes more. */
    private static final double MOST_OF_NAME = 0.25;

    /** By this many standard deviations. */
    private static final double LEAST_SURPRISE = 2.5;

    private final SureNames sure;
    private final IndexedText text;
    private final Corpus corpus;
    private final String name;
    private final boolean isName;
    private final NameReading reading;
    private final long[] mentions;

    /** The mentions of the name's other forms. */
    private final long[] others;

    private ShieldFinder(SureNames sure, String name, String term) {
        this.sure = sure;
        this.name = name;
        text = sure.crawl().text();
        corpus = text.corpus();
        isName = term.equals(name);
        reading = NameReading.of(term);
        mentions = sure.outsideNames(text.occurrencesOf(term));
        others = Arrays.stream(sure.mentions(name, ""))
                .filter(span -> Arrays.binarySearch(mentions, span) < 0)
                .toArray();
    }

    /** The shields of the crawl's names and of their likely aliases. */
    static List<Relation> find(SureNames sure, List<Candidate> scored, Workers workers) {
        List<List<String>> pairs = Stream.concat(
                        sure.crawl().names().stream().map(name -> List.of(name, name)),
                        scored.stream()
                                .filter(pair -> sure.isLikely(pair.name(), TermKey.of(pair.alias())))
                                .filter(pair -> !TermKey.of(pair.alias()).matches(LATIN_WORD))
                                .map(pair -> List.of(pair.name(), pair.alias())))
                .toList();
        List<List<Relation>> found =
                pairs.stream().<List<Relation>>map(pair -> new ArrayList<>()).toList();
        workers.forEach(pairs.size(), i -> {
            ShieldFinder finder =
                    new ShieldFinder(sure, pairs.get(i).get(0), pairs.get(i).get(1));
            Arrays.stream(Side.values()).forEach(side -> finder.addShields(side, found.get(i)));
        });
        return found.stream().flatMap(List::stream).distinct().toList();
    }

    private void addShields(Side side, List<Relation> shields) {
        Map<String, long[]> ofOthers = side.group(others, corpus, text.words());
        Repeats repeats = new Repeats(corpus, mentions, others);
        side.group(mentions, corpus, text.words()).forEach((word, spans) -> {
            if (text.documentsOf(spans) >= LEAST_DOCUMENTS
                    && isBound(word, spans, ofOthers.getOrDefault(word, new long[0]).length)
                    && repeats.areRareAround(spans, isName ? MOST_OF_NAME : MOST_OF_ALIAS, LEAST_SURPRISE)) {
                long[] compounds = Arrays.stream(spans)
                        .map(span -> side.extend(span, text.words()))
                        .toArray();
                String compound = text.usualSpelling(compounds, word);
                if (!sure.isLikely(name, word)
                        && !sure.isLikely(name, TermKey.of(compound))
                        && !text.isName(word)
                        && reading.nestingIn(compound) != Nesting.CHILD_BY_CODE) {
                    shields.add(new Relation(name, compound, Relation.Kind.SHIELD));
                }
            }
        });
    }

    private boolean isBound(String word, long[] spans, int besideOthers) {
        double expected = (double) others.length * spans.length / mentions.length;
        return spans.length >= LEAST_BOND * text.occurrencesOfTerm(word, 1).count()
                || (!isName && expected >= LEAST_EXPECTED && besideOthers <= MOST_SEEN * expected);
    }
}
