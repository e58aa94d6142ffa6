package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;

/**
 * Describes a term by the documents that hold it: people answer a post about a name in their own words. It takes all of
 * them and no sample, since a formal name may be in thirty documents where its alias is in a thousand.
 */
record ThreadComparison(PreparedCrawl crawl, Anchors anchors) implements Comparison<int[]> {
    @Override
    public List<Fit> fits() {
        return List.of(Fit.THREADS, Fit.THREAD_LIFT);
    }

    @Override
    public int[] describe(Term term) {
        return documents(Arrays.stream(crawl.text().allMentions(term))
                .filter(span -> !anchors.mentions().swallows(span)));
    }

    @Override
    public int[] describe(List<Anchor> members) {
        return documents(members.stream()
                .flatMapToLong(anchor -> Arrays.stream(anchor.mentions()))
                .sorted());
    }

    /** For spans in corpus order. */
    private int[] documents(LongStream spans) {
        IntArrayList documents = new IntArrayList();
        spans.forEachOrdered(span -> {
            int document = crawl.corpus().documentAt(Spans.start(span));
            if (documents.isEmpty() || documents.topInt() != document) {
                documents.add(document);
            }
        });
        return documents.toIntArray();
    }

    /** The chance of meeting a term in some documents goes by their length, not their number. */
    private double textShare(int[] documents) {
        Corpus corpus = crawl.corpus();
        return Arrays.stream(documents)
                        .mapToDouble(document -> corpus.documentStart(document + 1) - corpus.documentStart(document))
                        .sum()
                / corpus.size();
    }

    @Override
    public Against<int[]> against(List<int[]> names) {
        Int2ObjectOpenHashMap<IntList> namesIn = new Int2ObjectOpenHashMap<>();
        double[] textShares = names.stream().mapToDouble(this::textShare).toArray();
        for (int name = 0; name < textShares.length; name++) {
            for (int document : names.get(name)) {
                namesIn.computeIfAbsent(document, absent -> new IntArrayList(2)).add(name);
            }
        }
        return (term, chosen) -> {
            int[] shared = new int[chosen.length];
            for (int document : term) {
                namesIn.getOrDefault(document, IntList.of()).forEach((int name) -> {
                    int at = chosen.length == names.size() ? name : Arrays.binarySearch(chosen, name);
                    if (at >= 0) {
                        shared[at]++;
                    }
                });
            }
            double termShare = textShare(term);
            float[] cosines = new float[shared.length];
            float[] lifts = new float[shared.length];
            for (int i = 0; i < shared.length; i++) {
                int documents = names.get(chosen[i]).length;
                double expected = Math.sqrt(textShares[chosen[i]] * term.length * termShare * documents);
                cosines[i] = (float) ((shared[i] - expected) / Math.sqrt((documents + 2.0) * (term.length + 2)));
                lifts[i] = (float) Math.log((shared[i] + 1) / (expected + 1));
            }
            return new float[][] {cosines, lifts};
        };
    }
}
