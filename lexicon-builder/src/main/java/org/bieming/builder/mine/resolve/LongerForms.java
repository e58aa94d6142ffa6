package org.bieming.builder.mine.resolve;

import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.IndexedText;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchors.Alias;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Relation.Kind;
import org.bieming.builder.mine.score.Round;
import org.bieming.builder.mine.signal.Measure;
import org.bieming.builder.mine.signal.Pair;
import org.bieming.product.NameReading;
import org.bieming.text.TermKey;

/**
 * Judges the longer strings that hold a name or an alias. A shield loses every hit inside it, so it takes evidence: most
 * longer words (苹果公司) still mean the name, and most numbers after one are prices.
 */
final class LongerForms {
    /** Pending aliases this likely get their shields too, so that accepting one later is safe at once. */
    private static final double SHIELDED_SCORE = 0.2;

    /** A letter or two written onto a model may be a slip, unless it is seen this often. */
    private static final int LEAST_CODE_MENTIONS = 3;

    private static final int MAX_CODE_LETTERS = 2;
    private static final int LEAST_CHILD_DOCUMENTS = 5;
    private static final double LEAST_CHILD_NAME_LIKENESS = -0.3;

    /** A word means something else when its passages are no more like the name's than any text is, and seldom near it. */
    private static final double MOST_SHIELD_FIT = 0;

    private static final double MOST_SHIELD_LIFT = 0.5;

    private final PreparedCrawl crawl;
    private final IndexedText text;
    private final Corpus corpus;
    private final Round round;
    private final Set<Alias> spellings = new LinkedHashSet<>();
    private final Set<String> likely = new HashSet<>();
    private final Set<Relation> found = new LinkedHashSet<>();
    private final SortedMap<Term, IntSortedSet> doubtful = new TreeMap<>(Comparator.comparing(Term::key));

    LongerForms(PreparedCrawl crawl, Round round) {
        this.crawl = crawl;
        this.round = round;
        text = crawl.text();
        corpus = crawl.corpus();
        round.signals().anchors().all().forEach(anchor -> spellings.add(new Alias(anchor.name(), anchor.written())));
        spellings.addAll(round.aliases(SHIELDED_SCORE));
        spellings.forEach(alias -> likely.add(TermKey.of(alias.spelling())));
    }

    List<Relation> relations() {
        for (Alias alias : spellings) {
            long[] occurrences = text.occurrencesOf(alias.spelling());
            judgeModels(alias, occurrences);
            judgeWords(alias, occurrences);
        }
        for (Pair pair : round.signals().measure(doubtful)) {
            if (doubtful.getOrDefault(pair.term(), new IntAVLTreeSet()).contains(pair.name())
                    && pair.sheet().get(Measure.TOPIC_SCALED) < MOST_SHIELD_FIT
                    && pair.sheet().get(Measure.NEARBY_LIFT) < MOST_SHIELD_LIFT) {
                add(pair.name(), pair.term(), Kind.SHIELD);
            }
        }
        return new ArrayList<>(found);
    }

    /** A suffix makes another model of a model (iPhone 14 Pro), and a number makes a child of a brand (小米11). */
    private void judgeModels(Alias alias, long[] occurrences) {
        String name = crawl.names().get(alias.name());
        boolean model = NameReading.of(name).isModel()
                || NameReading.of(alias.spelling()).isModel();
        Map<String, Integer> counts = new TreeMap<>();
        for (long span : occurrences) {
            int weight = weightAsCode(Spans.end(span), model);
            if (weight > 0) {
                counts.merge(corpus.key(Spans.of(Spans.start(span), Spans.end(span) + 1)), weight, Integer::sum);
            }
        }
        counts.forEach((key, count) -> {
            Term term = text.term(key);
            if (count < LEAST_CODE_MENTIONS
                    || !isOpen(term)
                    || !NameReading.of(alias.spelling()).conflictsWith(term.spelling())) {
                return;
            }
            if (model && NameReading.of(name).conflictsWith(term.spelling())) {
                add(alias.name(), term, Kind.SHIELD);
            } else if (!model
                    && term.documents() >= LEAST_CHILD_DOCUMENTS
                    && crawl.nameLikeness().of(term.mentions()) > LEAST_CHILD_NAME_LIKENESS) {
                add(alias.name(), term, Kind.CHILD);
            }
        });
    }

    /** How much the unit at a position counts as a model's code. One edition word is proof enough. */
    private int weightAsCode(int position, boolean afterModel) {
        String unit = corpus.alphabet().text(corpus.unit(position));
        Script script = corpus.script(position);
        if (script == Script.LETTERS && NameReading.isEdition(unit)) {
            return LEAST_CODE_MENTIONS;
        }
        boolean code = afterModel
                ? (script == Script.LETTERS && unit.length() <= MAX_CODE_LETTERS)
                        || (unit.equals("+") && corpus.script(position + 1) != Script.DIGITS && script == Script.SYMBOL)
                : script == Script.DIGITS;
        return code && !(afterModel && corpus.isSpaced(position)) ? 1 : 0;
    }

    /** Dictionary words. One that ends as the name does, but begins otherwise, is a sibling: 百事可乐 beside 可口可乐. */
    private void judgeWords(Alias alias, long[] occurrences) {
        String name = TermKey.of(crawl.names().get(alias.name()));
        String key = TermKey.of(alias.spelling());
        Set<String> words = new TreeSet<>();
        for (long span : occurrences) {
            if (text.cuts().isWithinWord(span)) {
                words.add(corpus.key(text.cuts().widen(span)));
            }
        }
        for (Term word : words.stream().map(text::term).filter(this::isOpen).toList()) {
            if (!name.equals(key) && name.endsWith(key) && word.key().endsWith(key) && !name.endsWith(word.key())) {
                add(alias.name(), word, Kind.SHIELD);
            } else {
                doubtful.computeIfAbsent(word, term -> new IntAVLTreeSet()).add(alias.name());
            }
        }
    }

    /** Names and likely aliases need no shield from here: the lexicon works out how its own terms hold one another. */
    private boolean isOpen(Term term) {
        return term.count() > 0 && !likely.contains(term.key());
    }

    private void add(int name, Term term, Kind kind) {
        found.add(new Relation(crawl.names().get(name), term.spelling(), kind));
    }
}
