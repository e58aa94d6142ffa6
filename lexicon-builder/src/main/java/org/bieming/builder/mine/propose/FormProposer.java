package org.bieming.builder.mine.propose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.form.Affixes;
import org.bieming.builder.mine.form.Alignment;
import org.bieming.builder.mine.form.FoldedSpelling;

/** Proposes the strings of the text that could be derived from the anchor's spelling, whether or not they are words. */
final class FormProposer implements Proposer {
    private static final int VARIANTS = 40;
    private static final int COINAGES = 25;
    private static final int RARE = 6;
    private static final int STEMS_TO_EXTEND = 6;
    private static final int EXTENSIONS = 15;
    private static final double AFFIX_BONUS = 3;

    private final PreparedCrawl crawl;
    private final TermFilter filter;
    private final Misspellings misspellings;

    FormProposer(PreparedCrawl crawl, TermFilter filter) {
        this.crawl = crawl;
        this.filter = filter;
        misspellings = new Misspellings(crawl.corpus().alphabet(), crawl.text().index());
    }

    @Override
    public List<Term> propose(Anchor anchor) {
        List<FoldedSpelling> sources = anchor.notations();
        Set<String> variants = new HashSet<>();
        Set<String> coinages = new HashSet<>();
        for (FoldedSpelling source : sources) {
            VariantWalk.collect(crawl, misspellings, source, variants);
            Coinages.collect(source, misspellings, coinages);
        }
        coinages.removeIf(key -> crawl.text().index().find(key).isEmpty());
        List<String> closestVariants = closestFirst(variants, sources).toList();
        List<String> closestCoinages = closestFirst(coinages, sources).toList();
        List<Term> terms = new ArrayList<>(filter.firstPassing(closestVariants.stream(), VARIANTS));
        terms.addAll(filter.firstPassing(closestCoinages.stream(), COINAGES));
        terms.addAll(filter.firstAttested(closestVariants.stream().limit(VARIANTS / 2), RARE));
        terms.addAll(filter.firstAttested(closestCoinages.stream().limit(COINAGES / 2), RARE));
        Set<String> extensions = new HashSet<>();
        Set<String> branded = new TreeSet<>();
        variants.stream().filter(key -> key.chars().allMatch(c -> c < 0x80)).forEach(key -> addBranded(key, branded));
        terms.addAll(filter.firstPassing(closestFirst(branded, sources), EXTENSIONS));
        closestVariants.stream()
                .filter(key -> !key.equals(anchor.key()))
                .limit(STEMS_TO_EXTEND)
                .forEach(key -> addExtensions(crawl.text().term(key).mentions(), extensions));
        terms.addAll(filter.firstPassing(closestFirst(extensions, sources), EXTENSIONS));
        return terms;
    }

    private Stream<String> closestFirst(Set<String> keys, List<FoldedSpelling> sources) {
        Map<String, Double> closeness = new HashMap<>();
        for (String key : keys) {
            FoldedSpelling term = FoldedSpelling.of(key);
            for (FoldedSpelling source : sources) {
                Alignment alignment = new Alignment(source, term, crawl.sounds());
                closeness.merge(key, alignment.evidence() + (Affixes.explain(alignment) ? AFFIX_BONUS : 0), Math::max);
            }
        }
        return closeness.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey);
    }

    /** A model code after whatever people call the brand: 苹果11, 高通888. */
    private void addBranded(String code, Set<String> found) {
        Words words = crawl.words();
        for (long span : crawl.text().term(code).mentions()) {
            int start = words.startOf(Spans.start(span) - 1);
            int word = words.at(start);
            if (!words.isMark(word)
                    && (crawl.text().names().covers(start)
                            || crawl.nameLikeness().ofWord(word) > 0)) {
                found.add(crawl.corpus().key(Spans.of(start, Spans.end(span))));
            }
        }
    }

    /** A part of the name with something new at one end: 苹果11, 媽媽主義, 全家超商. */
    private void addExtensions(long[] mentions, Set<String> found) {
        Corpus corpus = crawl.corpus();
        Words words = crawl.words();
        Set<String> seen = new HashSet<>();
        for (long span : mentions) {
            int start = Spans.start(span);
            int end = Spans.end(span);
            Set<String> keys = new HashSet<>();
            if (!corpus.alphabet().isMark(corpus.unit(start - 1))) {
                keys.add(corpus.key(Spans.of(start - 1, end)));
                keys.add(corpus.key(Spans.of(words.startOf(start - 1), end)));
            }
            if (!corpus.alphabet().isMark(corpus.unit(end))) {
                keys.add(corpus.key(Spans.of(start, end + 1)));
                keys.add(corpus.key(Spans.of(start, words.endOf(end))));
            }
            keys.stream().filter(key -> !seen.add(key)).forEach(found::add);
        }
    }
}
