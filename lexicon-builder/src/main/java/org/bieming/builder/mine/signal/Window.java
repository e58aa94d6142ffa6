package org.bieming.builder.mine.signal;

import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.PreparedCrawl;

/** Which words around a mention make up its context. A feature is twice a word's id, plus one for its right side. */
enum Window {
    /** The word or mark on each side, told apart: what kind of thing fills this place in a sentence. */
    SLOT(1, 300),
    /** A few words each way: what is said of it. */
    NEAR(5, 200);

    private final int reach;

    /** How many of a term's mentions are worth reading. */
    private final int sample;

    Window(int reach, int sample) {
        this.reach = reach;
        this.sample = sample;
    }

    /** Where the features of one document go, and what they count for. */
    private record Bag(Context context, int half, float weight) {
        void add(int feature, float nearness) {
            context.add(feature, half, weight * nearness);
        }
    }

    static int wordOf(int feature) {
        return feature >> 1;
    }

    /** Reads so many times the usual sample. Mentions that share a document share some of their weight. */
    Context around(PreparedCrawl crawl, long[] all, int sampleFactor) {
        long[] mentions = Occurrences.thin(all, sample * sampleFactor);
        Context context = new Context(Math.min(2000, mentions.length * reach));
        int documents = 0;
        Corpus corpus = crawl.corpus();
        int from = 0;
        while (from < mentions.length) {
            int document = corpus.documentAt(Spans.start(mentions[from]));
            int to = from + 1;
            while (to < mentions.length && Spans.start(mentions[to]) < corpus.documentStart(document + 1)) {
                to++;
            }
            Bag bag = new Bag(context, documents % 2, (float) (1 / Math.sqrt(to - from)));
            for (int i = from; i < to; i++) {
                collect(crawl, mentions[i], bag);
            }
            from = to;
            documents++;
        }
        return context;
    }

    private void collect(PreparedCrawl crawl, long span, Bag bag) {
        Corpus corpus = crawl.corpus();
        Words words = crawl.words();
        int start = Spans.start(span);
        int end = Spans.end(span);
        if (this == SLOT) {
            bag.add(2 * (words.at(start) == Words.ABSENT ? corpus.unit(start - 1) : wordAround(words, start - 1)), 1);
            bag.add(2 * (words.at(end) == Words.ABSENT ? corpus.unit(end) : words.at(end)) + 1, 1);
            return;
        }
        int sentence = corpus.sentenceAt(start);
        add(words, words.startOf(start) - 1, corpus.sentenceStart(sentence) - 1, -1, bag);
        add(words, end, corpus.sentenceStart(sentence + 1), 1, bag);
    }

    private static int wordAround(Words words, int position) {
        return words.at(words.startOf(position));
    }

    /** Adds up to {@link #reach} words on the way from one position to another. */
    private void add(Words words, int from, int stop, int step, Bag bag) {
        int position = from;
        for (int taken = 0; position != stop && taken < reach; position += step) {
            int word = words.at(position);
            if (word != Words.ABSENT && !words.isMark(word)) {
                bag.add(2 * word, 1 - 0.7f * taken++ / reach);
            }
        }
    }
}
