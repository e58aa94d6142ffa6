package org.bieming.builder.mine.guard;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.guard.Uses.Use;
import org.bieming.lexicon.Cue;
import org.bieming.lexicon.Cue.Place;
import org.bieming.product.NameReading;
import org.bieming.segment.Jieba;

/**
 * Lists the cues that a guard could be made of. A word that is only near, or in the document, must be tied to the name
 * or to the term throughout the crawl: any word would tell these uses apart by chance, and fail on the next review.
 */
final class CueFinder {
    private static final int LEAST_DOCUMENTS = 3;

    /** How many times as often as in any text a word must stand near the name, or near the term. */
    private static final double LEAST_LIFT = 4;

    /** The same for a word that may stand anywhere in the document. */
    private static final double LEAST_WIDE_LIFT = 12;

    /** The dictionary's tags for numerals, measure words and times. */
    private static final Pattern MEASURE_TAGS = Pattern.compile("[mqt].*");

    private static final Pattern TWO_DIGITS = Pattern.compile("\\d\\d");

    /** A cue whose word is still a key or a name, and the uses that it holds for, by their indexes. */
    record Option(Place place, boolean against, String word, BitSet uses) {}

    private record Found(Place place, String key) {}

    /** How often each word stands near some mentions, counted once a document. */
    private final class Company {
        final Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
        int total;

        Company(long[] mentions) {
            IntSet seen = new IntOpenHashSet();
            int last = -1;
            for (long span : mentions) {
                int document = corpus.documentAt(Spans.start(span));
                if (document != last) {
                    seen.clear();
                    last = document;
                }
                sure.topics().forEachWordNear(span, Cue.REACH, position -> {
                    total++;
                    counts.addTo(words.at(position), seen.add(words.at(position)) ? 1 : 0);
                });
            }
        }

        /** One sighting is taken for chance. */
        double lift(int word) {
            return (counts.get(word) - 1.0) / Math.max(0.25, (double) total * words.count(word) / words.total());
        }
    }

    private final SureNames sure;
    private final NameReading reading;
    private final Corpus corpus;
    private final Words words;
    private final List<Use> uses;
    private final List<String> keys;
    private final Company ofName;
    private final Company ofTerm;

    /** The words that are tied to the name closely enough to count anywhere in a document. */
    private final BitSet wide = new BitSet();

    private final Map<Found, BitSet> wanted = new LinkedHashMap<>();
    private final Map<Found, BitSet> unwanted = new LinkedHashMap<>();

    CueFinder(SureNames sure, String name, long[] nameMentions, List<Use> uses) {
        this.sure = sure;
        this.uses = uses;
        reading = NameReading.of(name);
        corpus = sure.crawl().corpus();
        words = sure.crawl().words();
        keys = uses.stream().map(use -> corpus.key(use.span())).toList();
        ofName = new Company(nameMentions);
        ofTerm = new Company(uses.stream().mapToLong(Use::span).toArray());
        ofName.counts.keySet().forEach((int word) -> wide.set(word, ofName.lift(word) >= LEAST_WIDE_LIFT));
    }

    List<Option> options() {
        for (int index = 0; index < uses.size(); index++) {
            addAdjacent(index);
            // Any passage may hold a number, so only the words that touch one can speak for it.
            if (!TWO_DIGITS.matcher(keys.get(index)).matches()) {
                addNear(index);
                addInDocument(index);
            }
        }
        List<Option> options = new ArrayList<>();
        wanted.forEach((found, where) -> offer(found, false, where, options));
        unwanted.forEach((found, where) -> offer(found, true, where, options));
        return options;
    }

    private void addAdjacent(int index) {
        for (Side side : Side.values()) {
            side.wordBeside(uses.get(index).span(), corpus, words).ifPresent(word -> {
                Found found = new Found(side == Side.LEFT ? Place.AFTER : Place.BEFORE, word);
                if (side == Side.LEFT || !makesAnotherThing(uses.get(index).span(), word)) {
                    add(wanted, found, index);
                }
                add(unwanted, found, index);
            });
        }
    }

    /** Whatever its passage is about, 11 Pro is another model, and 11日 a date. */
    private boolean makesAnotherThing(long span, String next) {
        boolean counts = corpus.script(Spans.end(span) - 1) == Script.DIGITS
                && MEASURE_TAGS.matcher(Jieba.standard().tag(next)).matches();
        return counts || (reading.isModel() && NameReading.isEdition(next));
    }

    private void addNear(int index) {
        sure.topics().forEachWordNear(uses.get(index).span(), Cue.REACH, position -> {
            int word = words.at(position);
            if (isCueWord(word, index) && ofName.lift(word) >= LEAST_LIFT) {
                add(wanted, new Found(Place.NEAR, words.key(word)), index);
            } else if (isCueWord(word, index) && ofTerm.lift(word) >= LEAST_LIFT && ofName.lift(word) < 1) {
                add(unwanted, new Found(Place.NEAR, words.key(word)), index);
            }
        });
    }

    private void addInDocument(int index) {
        int document = uses.get(index).document();
        for (int position = corpus.documentStart(document); position < corpus.documentStart(document + 1); position++) {
            int word = words.at(position);
            if (word != Words.ABSENT && wide.get(word) && isCueWord(word, index)) {
                add(wanted, new Found(Place.WITH, words.key(word)), index);
            }
        }
        if (sure.isName(corpus.product(document))) {
            add(wanted, new Found(Place.WITH, corpus.product(document)), index);
            add(unwanted, new Found(Place.WITH, corpus.product(document)), index);
        }
    }

    /** A search finds a cue inside longer words too, so one character says nothing, and nor does a part of the term. */
    private boolean isCueWord(int word, int index) {
        String key = words.key(word);
        return key.length() > 1 && !keys.get(index).contains(key);
    }

    private static void add(Map<Found, BitSet> cues, Found found, int index) {
        cues.computeIfAbsent(found, absent -> new BitSet()).set(index);
    }

    private void offer(Found found, boolean against, BitSet where, List<Option> options) {
        if (where.stream().map(index -> uses.get(index).document()).distinct().count() >= LEAST_DOCUMENTS) {
            options.add(new Option(found.place, against, found.key, where));
        }
    }

    /** The cue, with its word as the text most often spells it. */
    Cue spelled(Option option) {
        String word = sure.isName(option.word)
                ? option.word
                : sure.crawl().text().term(option.word).spelling();
        return new Cue(option.place, option.against, word);
    }
}
