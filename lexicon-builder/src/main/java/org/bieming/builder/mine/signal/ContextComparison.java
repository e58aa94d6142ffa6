package org.bieming.builder.mine.signal;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.vectors.VectorMath;

/**
 * Describes a term by the words around its mentions. So it serves a term that no segmenter would cut, and one too rare to
 * have a good vector. It remembers its descriptions, since every round asks for nearly the same ones.
 */
final class ContextComparison implements Comparison<ContextComparison.Description> {
    private static final List<Fit> FITS = List.of(Fit.SLOT, Fit.WORDS, Fit.TOPIC);

    /** An anchor is read more thoroughly than a term, since every term is compared with it. */
    private static final int ANCHOR_SAMPLE_FACTOR = 8;

    /** A word that makes up this part of the text counts half as much towards a topic as a rare one. */
    private static final float COMMON_SHARE = 1e-4f;

    /** The topic is of length one, and is what sets these mentions apart from those of name-like words at large. */
    record Description(Profile slot, Profile words, float[] topic) {}

    private final PreparedCrawl crawl;
    private final float[] usualTopic;
    private final Memo<String, Description> terms = new Memo<>();
    private final Memo<List<String>, Description> names = new Memo<>();

    ContextComparison(PreparedCrawl crawl, List<Term> panel) {
        this.crawl = crawl;
        usualTopic = new float[crawl.space().dimension()];
        for (Term term : panel) {
            float[] topic = topicOf(Window.NEAR.around(crawl, term.mentions(), 1));
            VectorMath.axpy(1f / panel.size(), topic, 0, usualTopic, 0, topic.length);
        }
    }

    @Override
    public List<Fit> fits() {
        return FITS;
    }

    @Override
    public Description describe(Term term) {
        return terms.recall(
                term.key(), term.mentions(), () -> describe(window -> window.around(crawl, term.mentions(), 1)));
    }

    @Override
    public Description describe(List<Anchor> members) {
        return names.recall(
                members.stream().map(Anchor::key).toList(),
                members.stream()
                        .flatMapToLong(anchor -> Arrays.stream(anchor.mentions()))
                        .toArray(),
                () -> describe(window -> Context.sum(members.stream()
                        .map(anchor -> window.around(crawl, anchor.mentions(), ANCHOR_SAMPLE_FACTOR))
                        .toList())));
    }

    private Description describe(Function<Window, Context> contexts) {
        Context near = contexts.apply(Window.NEAR);
        float[] topic = topicOf(near);
        VectorMath.axpy(-1, usualTopic, 0, topic, 0, topic.length);
        VectorMath.normalize(topic, 0, topic.length);
        return new Description(contexts.apply(Window.SLOT).profile(crawl.words()), near.profile(crawl.words()), topic);
    }

    private float[] topicOf(Context context) {
        float[] topic = new float[crawl.space().dimension()];
        Words words = crawl.words();
        context.forEachWord((word, count) -> {
            float share = (float) words.count(word) / words.total();
            crawl.space().add(word, (float) count * COMMON_SHARE / (COMMON_SHARE + share), topic);
        });
        VectorMath.normalize(topic, 0, topic.length);
        return topic;
    }

    @Override
    public Against<Description> against(List<Description> described) {
        ProfileIndex slots =
                new ProfileIndex(described.stream().map(Description::slot).toList());
        ProfileIndex words =
                new ProfileIndex(described.stream().map(Description::words).toList());
        List<float[]> topics = described.stream().map(Description::topic).toList();
        return (term, chosen) -> new float[][] {
            slots.cosines(term.slot, chosen),
            words.cosines(term.words, chosen),
            VectorComparison.cosines(term.topic, topics, chosen)
        };
    }

    @Override
    public void writeTraits(Description term, Sheet sheet) {
        sheet.set(Measure.SLOT_AGREEMENT, term.slot.agreement());
        sheet.set(Measure.WORDS_AGREEMENT, term.words.agreement());
    }
}
