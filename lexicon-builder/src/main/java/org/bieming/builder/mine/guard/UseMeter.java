package org.bieming.builder.mine.guard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.MentionMap;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.corpus.term.WordCuts;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.guard.Passages.Passage;
import org.bieming.builder.mine.guard.Uses.Use;
import org.bieming.builder.mine.resolve.Quotations;
import org.bieming.product.NameReading;
import org.bieming.segment.Jieba;
import org.bieming.text.TermKey;

/** Measures the uses of one term against those of a name and its other sure aliases, which label themselves. */
public final class UseMeter {
    private static final int OCCURRENCES = 4000;
    private static final int PASSAGES = 160;
    private static final int NAME_MENTIONS = 1000;

    /** How many mentions each prior counts for. */
    private static final double NAME_PRIOR = 50;

    private static final double TERM_PRIOR = 5;
    private static final double GAP_PRIOR = 8;

    /** A passage is far from the name's if it is less typical than all but a tenth of them. */
    private static final double FAR_RANK = Math.log(0.1);

    private static final double SEQUEL_SHARE = 0.1;

    /** A set phrase, such as a signature, would otherwise outweigh all other evidence. */
    private static final double LEAST_LOG_RATIO = -3;

    private final SureNames sure;
    private final PreparedCrawl crawl;
    private final Corpus corpus;
    private final String name;
    private final String key;
    private final long[] nameMentions;
    private final MentionMap shielded;

    /** The documents that a search for the name finds without the term. */
    private final BitSet found;

    UseMeter(SureNames sure, String name, String term, List<String> shields) {
        this.sure = sure;
        this.name = name;
        crawl = sure.crawl();
        corpus = crawl.corpus();
        key = TermKey.of(term);
        shielded = new MentionMap(shields.stream()
                .filter(shield -> TermKey.of(shield).contains(key))
                .map(crawl.text()::occurrencesOf)
                .toList());
        long[] all = sure.mentions(name, key);
        found = sure.reviewsOf(name);
        Arrays.stream(all).forEach(span -> found.set(documentOf(span)));
        nameMentions = Occurrences.thin(all, NAME_MENTIONS);
    }

    CueFinder cueFinder(List<Use> uses) {
        return new CueFinder(sure, name, nameMentions, uses);
    }

    /** Whether these uses are more likely the name's than any of its {@link Namesakes}'. */
    boolean ownsBare(long[] uses) {
        return new Namesakes(sure, name, key).favour(nameMentions, uses);
    }

    /** Whether the term lacks the name's number, and is often written with another: 黑魂 for 黑暗之魂3, beside 黑魂1. */
    boolean namesTheSeries(Uses uses) {
        List<String> own = NameReading.of(name).numbers();
        long sequels = uses.all().stream()
                .map(use -> corpus.alphabet().text(corpus.unit(Spans.end(use.span()))))
                .filter(next -> next.matches("\\d\\d?") && !own.contains(next))
                .count();
        return hasNumber(name)
                && !hasNumber(key)
                && sequels >= SEQUEL_SHARE * uses.all().size();
    }

    /** What a reviewer needs to judge a term that the scorer never saw. */
    Evidence evidence(String reason) {
        long[] mentions = crawl.text().allMentions(crawl.text().term(key));
        return Quotations.of(corpus, mentions)
                .asEvidence(Quotations.of(corpus, crawl.text().mentionsOf(name)), List.of(reason), List.of());
    }

    List<String> sentences(long[] spans) {
        return Quotations.of(corpus, spans).examples();
    }

    /** The spans in documents that the name is found in anyway, or those in the others. */
    private long[] where(long[] spans, boolean nameIsFound) {
        return Arrays.stream(spans)
                .filter(span -> found.get(documentOf(span)) == nameIsFound)
                .toArray();
    }

    private static boolean hasNumber(String term) {
        return !NameReading.of(term).numbers().isEmpty() || term.chars().anyMatch(Character::isDigit);
    }

    /** Measures at most so many uses. Empty if the term would add no document, or the name is never mentioned. */
    public Optional<Uses> measure(int most) {
        return measure(crawl.text().occurrencesOfTerm(key, OCCURRENCES), key, most);
    }

    /** The same, as if the term were spelled like an unrelated word and so had that word's uses too. */
    public Optional<Uses> measureMixedWith(String word, int most) {
        long[] spans = Stream.of(key, word)
                .flatMapToLong(one -> Arrays.stream(
                        crawl.text().occurrencesOfTerm(one, Occurrences.ALL).spans()))
                .sorted()
                .toArray();
        return measure(new Occurrences(spans.length, Occurrences.thin(spans, OCCURRENCES)), word, most);
    }

    private Optional<Uses> measure(Occurrences occurrences, String spelled, int most) {
        long[] all = shielded.outside(sure.outsideNames(occurrences.spans()));
        long[] added = where(all, false);
        if (added.length == 0 || nameMentions.length == 0) {
            return Optional.empty();
        }
        Passages ofName = new Passages(passages(nameMentions, PASSAGES));
        Passages ofTerm = new Passages(passages(added, PASSAGES));
        AdjacentUnits byName = new AdjacentUnits(corpus, nameMentions);
        AdjacentUnits byTerm = new AdjacentUnits(corpus, all);
        List<Use> uses = new ArrayList<>();
        for (Passage passage : passages(added, most)) {
            float[] values = new float[UseSignal.values().length];
            for (UseSignal signal : UseSignal.values()) {
                values[signal.ordinal()] = (float)
                        switch (signal) {
                            case TOPIC -> ofName.rankOf(passage);
                            case CONTRAST -> ofName.densityAt(passage) - ofTerm.densityAt(passage);
                            case SLOT -> crawl.nameLikeness().of(new long[] {passage.span()});
                            case ADJACENT -> adjacent(passage.span(), byName, byTerm);
                            case WHOLE -> wholeEnds(passage.span());
                        };
            }
            uses.add(new Use(passage.span(), passage.document(), values));
        }
        double[] besideName = passages(where(all, true), PASSAGES).stream()
                .mapToDouble(ofName::rankOf)
                .toArray();
        return Optional.of(new Uses(uses, ofAll(uses, besideName, spelled, occurrences.count())));
    }

    private float[] ofAll(List<Use> uses, double[] besideName, String spelled, int count) {
        double topic = mean(uses, UseSignal.TOPIC);
        double expected = Jieba.standard().frequency(spelled)
                / Jieba.DICTIONARY_WORDS
                * crawl.words().total();
        float[] values = new float[ShareSignal.values().length];
        for (ShareSignal signal : ShareSignal.values()) {
            values[signal.ordinal()] = (float)
                    switch (signal) {
                        case MEAN_SLOT -> mean(uses, UseSignal.SLOT);
                        case MEAN_ADJACENT -> mean(uses, UseSignal.ADJACENT);
                        case MEAN_WHOLE -> mean(uses, UseSignal.WHOLE);
                        case TOPIC_SPREAD -> spread(uses, UseSignal.TOPIC);
                        case TOPIC_GAP ->
                            (Arrays.stream(besideName).sum() - topic * besideName.length)
                                    / (besideName.length + GAP_PRIOR);
                        case OFF_TOPIC ->
                            expected > 0 || spelled.matches("\\p{Alnum}{1,2}")
                                    ? mean(uses, use -> use.signals()[UseSignal.TOPIC.ordinal()] < FAR_RANK ? 1 : 0)
                                    : 0;
                        case EVERYDAY -> Math.sqrt(Math.min(1, expected / count));
                        case PART -> TermKey.of(name).contains(key) ? 1 : 0;
                        case NUMBERLESS -> hasNumber(name) && !hasNumber(key) ? 1 : 0;
                        case BARE -> sure.isOnlyBarePart(name, key) ? 1 : 0;
                    };
        }
        return values;
    }

    private double adjacent(long span, AdjacentUnits byName, AdjacentUnits byTerm) {
        double logRatio = 0;
        for (Side side : Side.values()) {
            double ofName = byName.share(span, side, sure.shareBesideAnyName(span, side), NAME_PRIOR);
            logRatio +=
                    Math.max(LEAST_LOG_RATIO, Math.log(ofName / byTerm.shareOfOthers(span, side, ofName, TERM_PRIOR)));
        }
        return logRatio;
    }

    private int wholeEnds(long span) {
        WordCuts cuts = crawl.text().cuts();
        return (cuts.isCut(Spans.start(span)) ? 1 : 0) + (cuts.isCut(Spans.end(span)) ? 1 : 0);
    }

    private List<Passage> passages(long[] spans, int limit) {
        return Arrays.stream(Occurrences.thin(spans, limit))
                .mapToObj(span ->
                        new Passage(span, documentOf(span), sure.topics().around(span)))
                .toList();
    }

    private int documentOf(long span) {
        return corpus.documentAt(Spans.start(span));
    }

    private static double spread(List<Use> uses, UseSignal signal) {
        double mean = mean(uses, signal);
        return Math.sqrt(mean(uses, use -> Math.pow(use.signals()[signal.ordinal()] - mean, 2)));
    }

    private static double mean(List<Use> uses, UseSignal signal) {
        return mean(uses, use -> use.signals()[signal.ordinal()]);
    }

    private static double mean(List<Use> uses, ToDoubleFunction<Use> value) {
        return uses.stream().mapToDouble(value).average().orElseThrow();
    }
}
