package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;

/**
 * Describes a term by the documents that hold it: people answer a post about a name in their own words. It takes all
 * of them and no sample, since a formal name may be in thirty documents where its alias is in a thousand.
 *
 * @param terms the descriptions of earlier rounds
 */
record ThreadComparison(PreparedCrawl crawl, Anchors anchors, Memo<String, Threads> terms)
        implements Comparison<ThreadComparison.Threads> {
    /** Some documents in order, and their part of the text: the chance of meeting a term in them goes by their length. */
    record Threads(int[] documents, double textShare) {}

    @Override
    public List<Fit> fits() {
        return List.of(Fit.THREADS, Fit.THREAD_LIFT);
    }

    @Override
    public Threads describe(Term term) {
        return terms.recall(
                term.key(),
                anchors.mentions().outside(term.mentions()),
                () -> threads(anchors.mentions().outside(crawl.text().allMentions(term))));
    }

    @Override
    public Threads describe(List<Anchor> members) {
        return threads(Anchor.mentionsOf(members));
    }

    private Threads threads(long[] spans) {
        Corpus corpus = crawl.corpus();
        int[] documents = corpus.documentsOf(spans);
        double text = 0;
        for (int document : documents) {
            text += corpus.documentStart(document + 1) - corpus.documentStart(document);
        }
        return new Threads(documents, text / corpus.size());
    }

    @Override
    public Against<Threads> against(List<Threads> names) {
        Int2ObjectOpenHashMap<IntArrayList> namesIn = new Int2ObjectOpenHashMap<>();
        namesIn.defaultReturnValue(new IntArrayList());
        for (int name = 0; name < names.size(); name++) {
            for (int document : names.get(name).documents) {
                namesIn.computeIfAbsent(document, absent -> new IntArrayList(2)).add(name);
            }
        }
        return (term, chosen) -> {
            int[] shared = new int[chosen.size()];
            for (int document : term.documents) {
                IntArrayList held = namesIn.get(document);
                for (int i = 0; i < held.size(); i++) {
                    int place = chosen.placeOf(held.getInt(i));
                    if (place >= 0) {
                        shared[place]++;
                    }
                }
            }
            float[] cosines = new float[shared.length];
            float[] lifts = new float[shared.length];
            for (int i = 0; i < shared.length; i++) {
                Threads name = names.get(chosen.nameAt(i));
                double expected =
                        Math.sqrt(name.textShare * term.documents.length * term.textShare * name.documents.length);
                cosines[i] = (float) ((shared[i] - expected)
                        / Math.sqrt((name.documents.length + 2.0) * (term.documents.length + 2)));
                lifts[i] = (float) Math.log((shared[i] + 1) / (expected + 1));
            }
            return new float[][] {cosines, lifts};
        };
    }
}
