package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Connective;
import org.bieming.builder.corpus.term.MentionMap;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.signal.Signal.Reading;

/**
 * How near to the term's mentions the name's are. An alias shares threads with its name, since people answer each other
 * in their own words, but seldom a sentence, since one writer keeps to one word. A rival shares both.
 */
final class MeetingSignal implements RankingSignal {
    /** How a mention of a name stands to a mention of the term. Several may hold at once. */
    private enum Meeting {
        DOCUMENT,
        /** In the title, or in the product column. */
        TITLE,
        NEARBY,
        NEARBY_REPLY,
        PARAGRAPH,
        SENTENCE,
        ADJACENT,
        CONTRASTED,
        NAMED;

        int bit() {
            return 1 << ordinal();
        }
    }

    private static final int NEARBY_UNITS = 200;
    private static final int KINDS = Meeting.values().length;

    private final Corpus corpus;
    private final Anchors anchors;
    private final Subjects subjects;

    /** For each name, the part of the text that is near it. */
    private final double[] nearbyRates;

    MeetingSignal(PreparedCrawl crawl, Anchors anchors, Subjects subjects) {
        this.anchors = anchors;
        corpus = crawl.corpus();
        this.subjects = subjects;
        nearbyRates = new double[anchors.nameCount()];
        Arrays.setAll(nearbyRates, name -> coverage(anchors.of(name)));
    }

    private double coverage(List<Anchor> members) {
        long[] spans = members.stream()
                .flatMapToLong(anchor -> Arrays.stream(anchor.mentions()))
                .sorted()
                .toArray();
        long covered = 1;
        int done = 0;
        for (long span : spans) {
            int document = corpus.documentAt(Spans.start(span));
            int from = Math.max(done, Math.max(corpus.documentStart(document), Spans.start(span) - NEARBY_UNITS));
            done = (int)
                    Math.max(from, Math.min(corpus.documentStart(document + 1), (long) Spans.end(span) + NEARBY_UNITS));
            covered += done - from;
        }
        return Math.min(0.99, (double) covered / corpus.size());
    }

    @Override
    public Reading read(Term term, int[] contenders) {
        Int2ObjectMap<float[]> rates = new Int2ObjectOpenHashMap<>();
        rates.defaultReturnValue(new float[KINDS]);
        long[] mentions = term.mentions();
        int[] documents = Arrays.stream(mentions)
                .mapToInt(span -> corpus.documentAt(Spans.start(span)))
                .toArray();
        Int2IntOpenHashMap inDocument = new Int2IntOpenHashMap();
        Arrays.stream(documents).forEach(document -> inDocument.addTo(document, 1));
        int seen = inDocument.size();
        for (int i = 0; i < mentions.length; i++) {
            float weight = 1f / inDocument.get(documents[i]) / seen;
            meetings(term, mentions[i], documents[i]).int2IntEntrySet().fastForEach(entry -> {
                float[] ofName = rates.computeIfAbsent(entry.getIntKey(), name -> new float[KINDS]);
                for (int kind = 0; kind < KINDS; kind++) {
                    ofName[kind] += (entry.getIntValue() >> kind & 1) * weight;
                }
            });
        }
        IntToDoubleFunction chance = chance(term);
        NameRanking nearby = ranking(
                contenders, name -> excess(rates.get(name)[Meeting.NEARBY.ordinal()], chance.applyAsDouble(name)));
        double contrasted = sum(rates, Meeting.CONTRASTED);
        double adjacent = sum(rates, Meeting.ADJACENT);
        Reading reading = (name, sheet) -> {
            ToDoubleFunction<Meeting> rate = meeting -> rates.get(name)[meeting.ordinal()];
            double near = rate.applyAsDouble(Meeting.NEARBY) * seen;
            double contrasts = rate.applyAsDouble(Meeting.CONTRASTED) * seen;
            sheet.set(Measure.NEARBY, nearby.fit(name));
            sheet.set(Measure.NEARBY_LIFT, Math.log((near + 0.3) / (chance.applyAsDouble(name) * seen + 0.3)));
            sheet.set(Measure.NEARBY_LEAD, nearby.lead(name));
            sheet.set(Measure.TITLE, rate.applyAsDouble(Meeting.TITLE));
            sheet.set(Measure.REPLY, rate.applyAsDouble(Meeting.NEARBY_REPLY));
            sheet.set(Measure.SENTENCE, rate.applyAsDouble(Meeting.SENTENCE));
            sheet.set(Measure.SENTENCE_OF_NEARBY, logShare(rate.applyAsDouble(Meeting.SENTENCE) * seen, near, 0.2));
            sheet.set(
                    Measure.PARAGRAPH_OF_DOCUMENT,
                    logShare(
                            rate.applyAsDouble(Meeting.PARAGRAPH) * seen,
                            rate.applyAsDouble(Meeting.DOCUMENT) * seen,
                            0.4));
            sheet.set(Measure.ADJACENT, rate.applyAsDouble(Meeting.ADJACENT));
            sheet.set(Measure.CONTRASTED, rate.applyAsDouble(Meeting.CONTRASTED));
            sheet.set(Measure.CONTRASTED_TIMES, Math.log1p(contrasts));
            sheet.set(Measure.CONTRASTED_SHARE, logShare(contrasts, contrasted * seen, 0.1));
            sheet.set(Measure.CONTRASTED_WITH_OTHERS, contrasted - rate.applyAsDouble(Meeting.CONTRASTED));
            sheet.set(Measure.ADJACENT_TO_OTHERS, adjacent - rate.applyAsDouble(Meeting.ADJACENT));
            sheet.set(Measure.NAMED, rate.applyAsDouble(Meeting.NAMED));
        };
        return reading.favouring(
                List.of(nearby, ranking(contenders, name -> rates.get(name)[Meeting.TITLE.ordinal()])));
    }

    /** With one more observation, of the share that is usual, so that few do not give an extreme. */
    private static double logShare(double part, double whole, double usual) {
        return Math.log((part + usual) / (whole + 1));
    }

    /** The rates by chance, which for an alias's own name leave out the alias. */
    private IntToDoubleFunction chance(Term term) {
        Anchor itself = anchors.withKey(term.key());
        if (itself == null) {
            return name -> nearbyRates[name];
        }
        double own = coverage(anchors.without(itself.name(), term.key()));
        return name -> name == itself.name() ? own : nearbyRates[name];
    }

    /** For each name in the mention's document, the bits of its meetings. */
    private Int2IntOpenHashMap meetings(Term term, long span, int document) {
        MentionMap known = anchors.mentions();
        Int2IntOpenHashMap bits = new Int2IntOpenHashMap(8);
        if (subjects.of(document) != Subjects.UNKNOWN) {
            bits.put(subjects.of(document), Meeting.TITLE.bit());
        }
        int sentence = corpus.sentenceAt(Spans.start(span));
        int paragraph = corpus.paragraphAt(Spans.start(span));
        int limit = corpus.documentStart(document + 1);
        for (int i = known.firstEndingAfter(corpus.documentStart(document));
                i < known.size() && Spans.start(known.span(i)) < limit;
                i++) {
            long other = known.span(i);
            Anchor anchor = anchors.all().get(known.owner(i));
            int from = Math.min(Spans.end(span), Spans.end(other));
            int to = Math.max(Spans.start(span), Spans.start(other));
            if (to < from || anchor.key().equals(term.key())) {
                continue;
            }
            int found = Meeting.DOCUMENT.bit()
                    | (Spans.start(other) < corpus.bodyStart(document) ? Meeting.TITLE.bit() : 0);
            if (to - from <= NEARBY_UNITS) {
                found |= Meeting.NEARBY.bit();
                found |= (corpus.paragraphAt(Spans.start(other)) == paragraph
                                ? Meeting.PARAGRAPH
                                : Meeting.NEARBY_REPLY)
                        .bit();
                if (corpus.sentenceAt(Spans.start(other)) == sentence) {
                    found |= Meeting.SENTENCE.bit()
                            | (to - from <= Connective.MAX_GAP ? joint(from, to, span, other) : 0);
                }
            }
            bits.put(anchor.name(), bits.get(anchor.name()) | found);
        }
        return bits;
    }

    private int joint(int from, int to, long span, long other) {
        boolean glossed =
                (corpus.script(Spans.start(span)) == Script.HAN) != (corpus.script(Spans.start(other)) == Script.HAN)
                        && Math.min(corpus.key(span).length(), corpus.key(other).length()) > 1
                        && Math.max(corpus.key(span).length(), corpus.key(other).length()) > 4;
        return switch (Connective.between(corpus, from, to)) {
            case ADJACENT -> glossed ? Meeting.NAMED.bit() : Meeting.ADJACENT.bit();
            case CONTRAST -> Meeting.CONTRASTED.bit();
            case NAMING -> Meeting.NAMED.bit();
            case OTHER -> 0;
        };
    }

    /** How far a rate goes from what chance gives towards always. */
    private static double excess(float rate, double chance) {
        return (rate - chance) / (1 - chance);
    }

    private static NameRanking ranking(int[] names, IntToDoubleFunction fit) {
        float[] fits = new float[names.length];
        for (int i = 0; i < names.length; i++) {
            fits[i] = (float) fit.applyAsDouble(names[i]);
        }
        return new NameRanking(names, fits);
    }

    private static double sum(Int2ObjectMap<float[]> rates, Meeting meeting) {
        double sum = 0;
        for (float[] ofName : rates.values()) {
            sum += ofName[meeting.ordinal()];
        }
        return sum;
    }
}
