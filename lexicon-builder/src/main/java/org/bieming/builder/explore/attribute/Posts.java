package org.bieming.builder.explore.attribute;

import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.bieming.builder.corpus.word.SegmentedText;
import org.bieming.builder.corpus.word.Sentences;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.vectors.cooccurrence.Cooccurrence;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;
import org.bieming.lexicon.Lexicon;

/** Posts ready to classify, in one vocabulary: those to learn from, and those asked about. */
record Posts(int vocabularySize, List<Post> training, List<Post> asked) {
    /** With no {@code training} documents, the asked ones serve as both. Posts with several names are left out. */
    static Posts read(
            Lexicon lexicon, Documents training, Documents asked, PostVectors vectors, int threads, Progress progress) {
        Masker masker = new Masker(lexicon);
        List<Masker.Masked> masked = new ArrayList<>();
        add(training, masker, masked);
        int firstAsked = masked.size();
        add(asked, masker, masked);
        Documents documents = action -> masked.forEach(post -> action.accept(post.document()));
        SegmentedText text = SegmentedText.of(documents, List.of(), word -> true, threads, progress);
        IntFunction<float[]> vectorOf = vectors.of(documents, text);
        Cooccurrence holding = Cooccurrence.inUnits(text.documents());
        Post[] posts = new Post[masked.size()];
        try (Progress.Stage stage = progress.start("Representing posts", posts.length)) {
            Workers.forEach(threads, posts.length, i -> {
                posts[i] = post(masked.get(i), vectorOf.apply(i), text.documents(), i, holding);
                stage.advance(1);
            });
        }
        List<Post> all = List.of(posts);
        return new Posts(
                text.words().size(),
                firstAsked == 0 ? all : all.subList(0, firstAsked),
                all.subList(firstAsked, posts.length));
    }

    private static void add(Documents documents, Masker masker, List<Masker.Masked> masked) {
        documents.forEach(document -> {
            Masker.Masked post = masker.mask(document);
            if (post.label() != Masker.SEVERAL_NAMES) {
                masked.add(post);
            }
        });
    }

    private static Post post(Masker.Masked masked, float[] vector, Sentences text, int index, Cooccurrence holding) {
        Int2IntLinkedOpenHashMap counts = new Int2IntLinkedOpenHashMap();
        for (int at = text.start(index); at < text.end(index); at++) {
            counts.addTo(text.words()[at], 1);
        }
        int[] words = counts.keySet().toIntArray();
        float[] weights = new float[words.length];
        for (int i = 0; i < words.length; i++) {
            double rarity = Math.log((text.count() + 1.0) / holding.occurrences(words[i]));
            weights[i] = (float) ((1 + Math.log(counts.get(words[i]))) * rarity);
        }
        VectorMath.normalize(weights, 0, weights.length);
        return new Post(masked.document().id(), masked.label(), vector, words, weights);
    }

    /** Counts by post, in which each post's name stands as one more word: the vocabulary's size plus its label. */
    Cooccurrence withNames(List<Post> named, int names) {
        IntArrayList words = new IntArrayList();
        IntArrayList ends = new IntArrayList();
        for (Post post : named) {
            words.addElements(words.size(), post.words());
            words.add(vocabularySize + post.label());
            ends.add(words.size());
        }
        return Cooccurrence.inUnits(new Sentences(words.elements(), ends.toIntArray(), vocabularySize + names));
    }
}
