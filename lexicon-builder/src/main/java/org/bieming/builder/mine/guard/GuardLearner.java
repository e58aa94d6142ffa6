package org.bieming.builder.mine.guard;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.bieming.builder.mine.findings.Sense;
import org.bieming.builder.mine.guard.Uses.Use;
import org.bieming.lexicon.Guard;

/** Turns the probabilities of a term's uses, which no search could work out, into a guard that it can test. */
final class GuardLearner {
    /** A use is worth finding if it is this likely to mean the name. */
    private static final double LEAST_PROBABILITY = 0.7;

    /** What a cue must be worth, in documents that are surely right or wrong: this much, and more for a common term. */
    private static final double PRICE = 0.3;

    private static final double PRICE_A_DOCUMENT = 0.002;

    /**
     * A guard, and what it does.
     *
     * @param admitted the uses that it admits
     * @param rightShare the part of those that mean the name
     */
    record Learned(Sense sense, long[] admitted, double rightShare) {}

    private final UseMeter meter;
    private final List<Use> uses;
    private final double[] probabilities;
    private final double[] weights;
    private final int documents;

    GuardLearner(UseMeter meter, Uses measured, double[] probabilities) {
        this.meter = meter;
        uses = measured.all();
        this.probabilities = probabilities;
        weights = measured.weights();
        documents = measured.documents();
    }

    /** The guard has no cue if none is worth its price. */
    Learned learn() {
        double[] values = IntStream.range(0, uses.size())
                .mapToDouble(use -> weights[use] * (probabilities[use] - LEAST_PROBABILITY))
                .toArray();
        CueFinder finder = meter.cueFinder(uses);
        CueChoice choice = new CueChoice(finder.options(), values, PRICE + PRICE_A_DOCUMENT * documents);
        List<CueFinder.Option> cues = choice.best();
        BitSet admitted = choice.admitted(cues);
        double right = admitted.stream()
                .mapToDouble(use -> weights[use] * probabilities[use])
                .sum();
        Guard guard = new Guard(cues.stream().map(finder::spelled).toList());
        double all = admitted.stream().mapToDouble(use -> weights[use]).sum();
        return admitted.isEmpty()
                ? new Learned(Sense.ANY, new long[0], 0)
                : new Learned(guard.isNone() ? Sense.ANY : sense(guard, admitted), spans(admitted, true), right / all);
    }

    private Sense sense(Guard guard, BitSet admitted) {
        long kept = admitted.stream()
                .map(use -> uses.get(use).document())
                .distinct()
                .count();
        return new Sense(
                guard,
                (double) kept / documents,
                meter.sentences(spans(admitted, true)),
                meter.sentences(spans(admitted, false)));
    }

    private long[] spans(BitSet admitted, boolean kept) {
        return IntStream.range(0, uses.size())
                .filter(use -> admitted.get(use) == kept)
                .mapToLong(use -> uses.get(use).span())
                .toArray();
    }
}
