package org.bieming.builder.mine.signal;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.work.Workers;

/**
 * Compares a term with every name. A name that is rare, or only used formally, is unlike every nickname, and a common
 * one is a little like them all. So each fit is also scaled by those that a panel of name-like words has with the name.
 */
final class ComparisonSignal<D> implements Signal {
    private final Comparison<D> comparison;
    private final Anchors anchors;
    private final Function<D, float[][]> withPanel;
    private final Function<D, float[][]> withNames;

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
        withNames = comparison.against(names);
        scales = workers.map(names.size(), name -> scalesOf(names.get(name)));
    }

    private Scale[] scalesOf(D name) {
        return Arrays.stream(withPanel.apply(name)).map(Scale::of).toArray(Scale[]::new);
    }

    @Override
    public Reading read(Term term) {
        D description = comparison.describe(term);
        float[][] plain = withNames.apply(description);
        float[][] scaled = new float[plain.length][anchors.nameCount()];
        for (int name = 0; name < anchors.nameCount(); name++) {
            for (int fit = 0; fit < plain.length; fit++) {
                scaled[fit][name] = scales.get(name)[fit].apply(plain[fit][name]);
            }
        }
        Anchor itself = anchors.withKey(term.key());
        if (itself != null) {
            D rest = comparison.describe(anchors.without(itself.name(), term.key()));
            float[][] own = comparison.against(List.of(rest)).apply(description);
            Scale[] ownScales = scalesOf(rest);
            for (int fit = 0; fit < plain.length; fit++) {
                plain[fit][itself.name()] = own[fit][0];
                scaled[fit][itself.name()] = ownScales[fit].apply(own[fit][0]);
            }
        }
        List<NameRanking> plainFits = Arrays.stream(plain).map(NameRanking::new).toList();
        List<NameRanking> scaledFits =
                Arrays.stream(scaled).map(NameRanking::new).toList();
        Reading reading = (name, sheet) -> {
            for (int fit = 0; fit < plain.length; fit++) {
                comparison.fits().get(fit).write(name, plainFits.get(fit), scaledFits.get(fit), sheet);
            }
            comparison.writeTraits(description, sheet);
        };
        return reading.favouring(
                Stream.concat(plainFits.stream(), scaledFits.stream()).toList());
    }
}
