package org.bieming.builder.mine.signal;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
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
        long covered = 1;
        int done = 0;
        for (long span : Anchor.mentionsOf(members)) {
            int document = corpus.documentAt(Spans.start(span));
            int from =
                    Math.max(done, Math.max(corpus.documentStart(document), Spans.start(span) - Meetings.NEARBY_UNITS));
            done = (int) Math.max(
                    from, Math.min(corpus.documentStart(document + 1), (long) Spans.end(span) + Meetings.NEARBY_UNITS));
            covered += done - from;
        }
        return Math.min(0.99, (double) covered / corpus.size());
    }

    @Override
    public Reading read(Term term, Contest contenders) {
        Meetings met = new Meetings(corpus, anchors, subjects, term, contenders);
        int seen = met.documents();
        IntToDoubleFunction chance = chance(term);
        NameRanking nearby =
                ranking(contenders, name -> excess(met.rate(name, Meeting.NEARBY), chance.applyAsDouble(name)));
        double contrasted = met.rateOfAll(Meeting.CONTRASTED);
        double adjacent = met.rateOfAll(Meeting.ADJACENT);
        Reading reading = (name, sheet) -> {
            ToDoubleFunction<Meeting> rate = meeting -> met.rate(name, meeting);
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
        return reading.favouring(List.of(nearby, ranking(contenders, name -> met.rate(name, Meeting.TITLE))));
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

    /** How far a rate goes from what chance gives towards always. */
    private static double excess(float rate, double chance) {
        return (rate - chance) / (1 - chance);
    }

    private static NameRanking ranking(Contest names, IntToDoubleFunction fit) {
        float[] fits = new float[names.size()];
        for (int i = 0; i < fits.length; i++) {
            fits[i] = (float) fit.applyAsDouble(names.nameAt(i));
        }
        return new NameRanking(names, fits);
    }
}
