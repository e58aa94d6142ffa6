package org.bieming.builder.mine.signal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.work.Workers;

/**
 * Compares the words around the term's mentions with those around each name's. It works from the mentions themselves, so
 * it serves a term that no segmenter would cut, and one too rare to have a good vector.
 */
final class ContextSignal implements Signal {
    /** An anchor is read more thoroughly than a term, since every term is compared with it. */
    private static final int ANCHOR_SAMPLE_FACTOR = 8;

    private static final double LEAST_RELIABILITY = 0.03;

    private final PreparedCrawl study;
    private final Anchors anchors;
    private final Window window;
    private final Map<String, Context> contexts = new ConcurrentHashMap<>();
    private final double[] reliabilities;

    /** Each name's profile, and then one of all the names together. */
    private final ProfileIndex index;

    ContextSignal(PreparedCrawl study, Anchors anchors, Window window, Workers workers) {
        this.study = study;
        this.anchors = anchors;
        this.window = window;
        workers.forEach(anchors.all().size(), i -> {
            Anchor anchor = anchors.all().get(i);
            long[] sample = Occurrences.thin(anchor.mentions(), window.sample * ANCHOR_SAMPLE_FACTOR);
            contexts.put(anchor.key(), window.around(study, sample));
        });
        Profile[] profiles = new Profile[anchors.nameCount() + 1];
        reliabilities = new double[profiles.length];
        workers.forEach(profiles.length, name -> {
            Context context = contextOf(name < anchors.nameCount() ? anchors.of(name) : anchors.all());
            profiles[name] = context.profile(study.words());
            reliabilities[name] = context.reliability(study.words());
        });
        index = new ProfileIndex(Arrays.asList(profiles));
    }

    private Context contextOf(List<Anchor> members) {
        return Context.sum(members.stream()
                .flatMap(anchor -> Stream.ofNullable(contexts.get(anchor.key())))
                .toList());
    }

    @Override
    public Reading read(Term term) {
        Context context = window.around(study, Occurrences.thin(term.mentions(), window.sample));
        Profile profile = context.profile(study.words());
        double reliability = context.reliability(study.words());
        ProfileIndex.Fits fits = index.compare(profile);
        int names = anchors.nameCount();
        Anchor itself = anchors.withKey(term.key());
        if (itself != null) {
            Profile rest = contextOf(anchors.without(itself.name(), term.key())).profile(study.words());
            ProfileIndex.Fits fit = new ProfileIndex(List.of(rest)).compare(profile);
            fits.cosines()[itself.name()] = fit.cosines()[0];
            fits.likelihoods()[itself.name()] = fit.likelihoods()[0];
        }
        float[] corrected = new float[names];
        for (int name = 0; name < names; name++) {
            corrected[name] = (float) (fits.cosines()[name]
                    / Math.sqrt((reliability + LEAST_RELIABILITY) * (reliabilities[name] + LEAST_RELIABILITY)));
        }
        NameFits cosine = new NameFits(Arrays.copyOf(fits.cosines(), names));
        NameFits sameness = new NameFits(corrected);
        NameFits likelihood = new NameFits(Arrays.copyOf(fits.likelihoods(), names));
        List<Measure> measures = window.measures();
        Reading reading = (name, sheet) -> {
            sheet.set(measures.get(0), cosine.fit(name));
            sheet.set(measures.get(1), cosine.relativeMargin(name));
            sheet.set(measures.get(2), cosine.standardScore(name));
            sheet.set(measures.get(3), sameness.fit(name));
            sheet.set(measures.get(4), sameness.relativeMargin(name));
            sheet.set(measures.get(5), reliability);
            sheet.set(measures.get(6), likelihood.fit(name));
            sheet.set(measures.get(7), likelihood.margin(name));
            sheet.set(measures.get(8), fits.likelihoods()[names]);
        };
        return Reading.favouring(reading, cosine, sameness, likelihood);
    }
}
