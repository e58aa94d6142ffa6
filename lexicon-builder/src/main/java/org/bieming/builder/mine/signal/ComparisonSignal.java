package org.bieming.builder.mine.signal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.signal.Signal.Reading;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.work.Workers;

/**
 * Compares a term with its contenders. A name that is rare, or only used formally, is unlike every nickname, and a common
 * one is a little like them all. So each fit is also scaled by those that a panel of name-like words has with the name.
 */
final class ComparisonSignal<D> implements RankingSignal {
    private final Comparison<D> comparison;
    private final Anchors anchors;
    private final Comparison.Against<D> withPanel;
    private final Contest wholePanel;
    private final Comparison.Against<D> withNames;

    /** By name and then by fit. */
    private final List<Scale[]> scales;

    private record Scale(float mean, float deviation) {
        static Scale of(float[] fits) {
            float mean = 0;
            for (float fit : fits) {
                mean += fit / fits.length;
            }
            float variance = VectorMath.dot(fits, fits) / Math.max(1, fits.length) - mean * mean;
            return new Scale(mean, (float) Math.sqrt(Math.max(1e-5, variance)));
        }

        float apply(float fit) {
            return (fit - mean) / deviation;
        }
    }

    ComparisonSignal(Comparison<D> comparison, Anchors anchors, List<Term> panel, Workers workers) {
        this.comparison = comparison;
        this.anchors = anchors;
        List<D> names = workers.map(anchors.nameCount(), name -> comparison.describe(anchors.of(name)));
        withPanel = comparison.against(workers.map(panel.size(), i -> comparison.describe(panel.get(i))));
        wholePanel = Contest.ofAll(panel.size());
        withNames = comparison.against(names);
        scales = workers.map(names.size(), name -> scalesOf(names.get(name)));
    }

    private Scale[] scalesOf(D name) {
        return Arrays.stream(withPanel.compare(name, wholePanel)).map(Scale::of).toArray(Scale[]::new);
    }

    @Override
    public Reading read(Term term, Contest contenders) {
        D description = comparison.describe(term);
        float[][] plain = withNames.compare(description, contenders);
        float[][] scaled = new float[plain.length][contenders.size()];
        for (int i = 0; i < contenders.size(); i++) {
            for (int fit = 0; fit < plain.length; fit++) {
                scaled[fit][i] = scales.get(contenders.nameAt(i))[fit].apply(plain[fit][i]);
            }
        }
        Anchor itself = anchors.withKey(term.key());
        if (itself != null) {
            D rest = comparison.describe(anchors.without(itself.name(), term.key()));
            float[][] own = comparison.against(List.of(rest)).compare(description, new Contest(0));
            int at = contenders.placeOf(itself.name());
            Scale[] ownScales = scalesOf(rest);
            for (int fit = 0; fit < plain.length; fit++) {
                plain[fit][at] = own[fit][0];
                scaled[fit][at] = ownScales[fit].apply(own[fit][0]);
            }
        }
        List<NameRanking> rankings = new ArrayList<>();
        for (int fit = 0; fit < plain.length; fit++) {
            rankings.add(new NameRanking(contenders, plain[fit]));
            rankings.add(new NameRanking(contenders, scaled[fit]));
        }
        List<Fit> fits = comparison.fits();
        Reading reading = (name, sheet) -> {
            for (int fit = 0; fit < plain.length; fit++) {
                fits.get(fit).write(name, rankings.get(2 * fit), rankings.get(2 * fit + 1), sheet);
            }
            comparison.writeTraits(description, sheet);
        };
        return reading.favouring(rankings);
    }
}
