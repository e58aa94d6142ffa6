package org.bieming.builder.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.guard.BareParts;
import org.bieming.builder.mine.guard.SenseModel;
import org.bieming.builder.mine.guard.ShareSignal;
import org.bieming.builder.mine.guard.SureNames;
import org.bieming.builder.mine.guard.UseMeter;
import org.bieming.builder.mine.guard.UseSignal;
import org.bieming.builder.mine.guard.Uses;
import org.bieming.builder.mine.guard.Uses.Use;
import org.bieming.builder.train.Regression.Observation;
import org.bieming.builder.train.eval.MentionKey;
import org.bieming.builder.train.eval.MentionKey.Label;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.segment.Jieba;
import org.bieming.text.TermKey;

/**
 * What one set teaches a {@link SenseModel}. Its key has few terms with mixed uses, so each alias with one sense is also
 * mixed with an unrelated word of the crawl, which labels every use for free.
 */
public final class SenseExamples {
    private static final int MEASURED_USES = 2000;
    private static final int MIXED_USES = 200;

    /** The share is told only of aliases, and a term that means its name less often than this is none. */
    private static final double LEAST_SHARE = 0.2;

    private static final int LEAST_DOCUMENTS = 8;

    /** A term weighs more the more documents it has, up to this many. */
    private static final int ENOUGH_DOCUMENTS = 100;

    /** What a made-up mixture counts for beside a real term, and each of its uses beside a labelled document. */
    private static final double MIXED_TERM_WEIGHT = 0.3;

    private static final double MIXED_USE_WEIGHT = 0.05;

    /** The word is at most so many times as common as the alias, or as rare. */
    private static final int MOST_IMBALANCE = 3;

    private static final double USE_PENALTY = 10;
    private static final double SHARE_PENALTY = 25;

    private final PreparedCrawl crawl;
    private final List<String> ids;
    private final int[] commonNouns;
    private final Random random = new Random(1);
    private final List<Observation> uses = new ArrayList<>();
    private final List<Observation> shares = new ArrayList<>();

    /** The ids are those of the crawl's documents, in their order. */
    public SenseExamples(PreparedCrawl crawl, List<Candidate> scored, MentionKey key, List<String> ids) {
        this.crawl = crawl;
        this.ids = ids;
        Words words = crawl.words();
        commonNouns = Arrays.stream(words.frequent(LEAST_DOCUMENTS))
                .filter(word -> words.key(word).length() > 1
                        && Jieba.standard().tag(words.key(word)).equals("n"))
                .toArray();
        SureNames sure = new SureNames(crawl, scored);
        for (String name : crawl.names()) {
            Map<String, Map<String, Label>> terms = new TreeMap<>();
            BareParts.of(name).forEach(part -> terms.put(TermKey.of(part), Map.of()));
            key.labels().getOrDefault(name, Map.of()).forEach((term, labels) -> terms.put(TermKey.of(term), labels));
            terms.forEach((term, labels) -> {
                UseMeter meter = sure.meter(name, term, List.of());
                meter.measure(MEASURED_USES)
                        .filter(measured -> measured.documents() >= LEAST_DOCUMENTS)
                        .ifPresent(measured -> {
                            addLabelled(measured, labels);
                            if (labels.containsValue(Label.MEANS) && !labels.containsValue(Label.MEANS_OTHER)) {
                                addMixed(meter, crawl.text().term(term).count());
                            }
                        });
            });
        }
    }

    private void addLabelled(Uses measured, Map<String, Label> labels) {
        long right = labels.values().stream().filter(Label.MEANS::equals).count();
        long wrong = labels.values().stream().filter(Label.MEANS_OTHER::equals).count();
        // A key does not list the documents in which the term is only a piece of other words, but a search finds them.
        long listed = measured.all().stream()
                .filter(use -> labels.containsKey(ids.get(use.document())) || use.isWhole())
                .count();
        double share = (double) listed / measured.all().size() * right / Math.max(1, right + wrong);
        if (share >= LEAST_SHARE || measured.signals()[ShareSignal.BARE.ordinal()] > 0) {
            addShare(measured, share, 1);
        }
        addUses(measured, use -> labels.getOrDefault(ids.get(use.document()), Label.EXEMPT), right, wrong, 1);
    }

    private void addMixed(UseMeter meter, int count) {
        Words words = crawl.words();
        int[] alike = Arrays.stream(commonNouns)
                .filter(word ->
                        words.count(word) <= count * MOST_IMBALANCE && words.count(word) * MOST_IMBALANCE >= count)
                .toArray();
        if (alike.length > 0) {
            String word = words.key(alike[random.nextInt(alike.length)]);
            Function<Use, Label> label =
                    use -> crawl.corpus().key(use.span()).equals(word) ? Label.MEANS_OTHER : Label.MEANS;
            meter.measureMixedWith(word, MIXED_USES).ifPresent(measured -> {
                long right = measured.all().stream()
                        .map(label)
                        .filter(Label.MEANS::equals)
                        .count();
                addShare(measured, (double) right / measured.all().size(), MIXED_TERM_WEIGHT);
                addUses(measured, label, right, measured.all().size() - right, MIXED_USE_WEIGHT);
            });
        }
    }

    private void addShare(Uses measured, double share, double weight) {
        double size = Math.sqrt(Math.min(ENOUGH_DOCUMENTS, measured.documents()));
        shares.add(new Observation(measured.signals(), 0, share, weight * size));
    }

    /** Which uses mean the name is learned within a term: from its own odds, and by how each use differs from its mean. */
    private void addUses(Uses measured, Function<Use, Label> labelOf, long right, long wrong, double weight) {
        float[] mean = new float[UseSignal.values().length];
        measured.all()
                .forEach(use -> VectorMath.axpy(1f / measured.all().size(), use.signals(), 0, mean, 0, mean.length));
        double[] weights = measured.weights();
        for (int i = 0; i < weights.length && right > 0 && wrong > 0; i++) {
            Use use = measured.all().get(i);
            Label label = labelOf.apply(use);
            if (label == Label.MEANS || label == Label.MEANS_OTHER) {
                float[] centred = use.signals().clone();
                VectorMath.axpy(-1, mean, 0, centred, 0, mean.length);
                uses.add(new Observation(
                        centred, Math.log((double) right / wrong), label == Label.MEANS ? 1 : 0, weight * weights[i]));
            }
        }
    }

    /** Whether some term has uses of both kinds, and some term is an alias. */
    boolean teach() {
        return !uses.isEmpty() && !shares.isEmpty();
    }

    /** Some of the sets must {@link #teach()}. */
    public static SenseModel fit(List<SenseExamples> sets) {
        Regression use =
                Regression.fit(sets.stream().flatMap(set -> set.uses.stream()).toList(), USE_PENALTY);
        Regression share =
                Regression.fit(sets.stream().flatMap(set -> set.shares.stream()).toList(), SHARE_PENALTY);
        return new SenseModel(bySignal(UseSignal.values(), use), bySignal(ShareSignal.values(), share), share.bias());
    }

    private static <S extends Enum<S>> Map<S, Double> bySignal(S[] signals, Regression fitted) {
        return Arrays.stream(signals)
                .collect(Collectors.toMap(signal -> signal, signal -> fitted.weights()[signal.ordinal()]));
    }
}
