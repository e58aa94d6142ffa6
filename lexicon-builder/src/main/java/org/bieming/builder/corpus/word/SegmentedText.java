package org.bieming.builder.corpus.word;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;
import org.bieming.text.TermKey;

/**
 * A text as word ids, without its punctuation.
 *
 * @param words by id, the most frequent first, each as the text usually spells it
 * @param lines one entry for each title, paragraph or reply
 * @param documents the same words, with one entry for each document
 */
public record SegmentedText(List<String> words, Sentences lines, Sentences documents) {
    private static final int SPELLING_SAMPLE = 9;

    /**
     * Cuts documents into Jieba's words, with the names whole. Repeated sentences stay.
     *
     * @param wanted is given each word's {@link TermKey}; the words that it refuses are left out
     */
    public static SegmentedText of(
            Documents documents, List<String> names, Predicate<String> wanted, int threads, Progress progress) {
        try (Workers workers = new Workers(threads);
                Progress.Stage stage = progress.start("Segmenting", 2)) {
            Corpus corpus = Corpus.readWithRepeats(documents);
            stage.advance(1);
            Words words = Words.byJieba(corpus, names, workers);
            stage.advance(1);
            int[] kept = Arrays.stream(words.frequent(1))
                    .filter(word -> wanted.test(words.key(word)))
                    .toArray();
            return of(corpus, words, kept);
        }
    }

    /** Numbers the kept words in their order, and leaves out the others. */
    private static SegmentedText of(Corpus corpus, Words words, int[] kept) {
        int[] ids = new int[words.size()];
        Arrays.fill(ids, -1);
        for (int id = 0; id < kept.length; id++) {
            ids[kept[id]] = id;
        }
        int[] stream = new int[Arrays.stream(kept).map(words::count).sum()];
        int length = 0;
        IntArrayList lineEnds = new IntArrayList();
        int[] documentEnds = new int[corpus.documentCount()];
        LongArrayList[] samples = new LongArrayList[kept.length];
        Arrays.setAll(samples, id -> new LongArrayList(1));
        int[] seen = new int[kept.length];
        int paragraph = -1;
        for (int document = 0; document < documentEnds.length; document++) {
            for (int position = corpus.documentStart(document);
                    position < corpus.documentStart(document + 1);
                    position++) {
                int word = words.at(position);
                if (word != Words.ABSENT && ids[word] >= 0) {
                    if (corpus.paragraphAt(position) != paragraph) {
                        paragraph = corpus.paragraphAt(position);
                        lineEnds.add(0);
                    }
                    if (seen[ids[word]]++ % (words.count(word) / SPELLING_SAMPLE + 1) == 0) {
                        samples[ids[word]].add(Spans.of(position, words.endOf(position)));
                    }
                    stream[length++] = ids[word];
                    lineEnds.set(lineEnds.size() - 1, length);
                }
            }
            documentEnds[document] = length;
        }
        return new SegmentedText(
                Arrays.stream(samples)
                        .map(spans -> corpus.usualSpelling(spans.toLongArray()))
                        .toList(),
                new Sentences(stream, lineEnds.toIntArray(), kept.length),
                new Sentences(stream, documentEnds, kept.length));
    }

    /** How many words occur at least so often. They are the ids below that number. */
    public int sizeAtLeast(int count) {
        return (int) Arrays.stream(lines.frequencies())
                .filter(frequency -> frequency >= count)
                .count();
    }
}
