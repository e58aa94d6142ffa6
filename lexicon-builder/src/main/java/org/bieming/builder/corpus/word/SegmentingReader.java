package org.bieming.builder.corpus.word;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;
import org.bieming.segment.Segmenter;
import org.bieming.text.Folding;
import org.bieming.text.TermKey;

/** Segments documents on several threads, each with a tally of its own, and renumbers the words at the end. */
final class SegmentingReader {
    private static final int BATCH_CHARS = 1 << 18;
    private static final int LINE_END = -1;
    private static final int DOCUMENT_END = -2;

    private final Segmenter segmenter;
    private final Workers workers;
    private final List<SpellingCounts> tallies;

    /** Batch {@code b} is numbered by tally {@code b % threads}. */
    private final List<IntArrayList> batches = new ArrayList<>();

    private final List<List<Document>> waiting = new ArrayList<>();
    private int charsInLast = BATCH_CHARS;

    private SegmentingReader(Segmenter segmenter, Workers workers, int threads) {
        this.segmenter = segmenter;
        this.workers = workers;
        tallies = Stream.generate(SpellingCounts::new).limit(threads).toList();
    }

    static SegmentedText read(
            Documents documents, Segmenter segmenter, Predicate<String> wanted, int threads, Progress progress) {
        try (Workers workers = new Workers(threads);
                Progress.Stage stage = progress.start("Segmenting", Progress.UNKNOWN)) {
            SegmentingReader reader = new SegmentingReader(segmenter, workers, threads);
            documents.forEach(document -> {
                reader.add(document);
                stage.advance(1);
            });
            reader.cutWaiting();
            return reader.renumber(new Vocabulary(reader.tallies, TermKey::of, wanted));
        }
    }

    private void add(Document document) {
        if (charsInLast >= BATCH_CHARS) {
            if (waiting.size() == tallies.size()) {
                cutWaiting();
            }
            waiting.add(new ArrayList<>());
            charsInLast = 0;
        }
        waiting.get(waiting.size() - 1).add(document);
        charsInLast += document.title().length() + document.text().length() + 1;
    }

    private void cutWaiting() {
        IntArrayList[] cut = new IntArrayList[waiting.size()];
        workers.forEach(cut.length, i -> cut[i] = cut(waiting.get(i), tallies.get(i)));
        batches.addAll(List.of(cut));
        waiting.clear();
    }

    private IntArrayList cut(List<Document> documents, SpellingCounts tally) {
        IntArrayList tokens = new IntArrayList();
        for (Document document : documents) {
            String text = document.title() + "\n" + document.text() + "\n";
            char[] written = text.toCharArray();
            char[] folded = written.clone();
            Folding.fold(folded, 0, folded.length);
            for (int from = 0, to; from < written.length; from = to + 1) {
                to = text.indexOf('\n', from);
                segmenter.cut(folded, from, to, (start, end) -> tokens.add(tally.add(written, start, end)));
                tokens.add(LINE_END);
            }
            tokens.add(DOCUMENT_END);
        }
        tokens.trim();
        return tokens;
    }

    private SegmentedText renumber(Vocabulary vocabulary) {
        List<int[]> ids = tallies.stream().map(vocabulary::idsOf).toList();
        long total = 0;
        for (int id = 0; id < vocabulary.size(); id++) {
            total += vocabulary.count(id);
        }
        int[] words = new int[Math.toIntExact(total)];
        IntArrayList lineEnds = new IntArrayList();
        IntArrayList documentEnds = new IntArrayList();
        int length = 0;
        int lineStart = 0;
        for (int b = 0; b < batches.size(); b++) {
            int[] idOf = ids.get(b % ids.size());
            for (int token : batches.set(b, new IntArrayList()).elements()) {
                if (token == DOCUMENT_END) {
                    documentEnds.add(length);
                } else if (token == LINE_END && length > lineStart) {
                    lineEnds.add(length);
                    lineStart = length;
                } else if (token >= 0 && idOf[token] >= 0) {
                    words[length++] = idOf[token];
                }
            }
        }
        return new SegmentedText(
                vocabulary,
                new Sentences(words, lineEnds.toIntArray(), vocabulary.size()),
                new Sentences(words, documentEnds.toIntArray(), vocabulary.size()));
    }
}
