package org.bieming.builder.corpus.word;

import java.util.function.Predicate;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.work.Progress;
import org.bieming.segment.Segmenter;
import org.bieming.text.TermKey;

/**
 * A text as word ids, without its punctuation.
 *
 * @param lines one entry for each title, paragraph or reply
 * @param documents the same words, with one entry for each document
 */
public record SegmentedText(Vocabulary vocabulary, Sentences lines, Sentences documents) {
    /**
     * Cuts documents into words. Spellings that differ in width, case, script or spacing are one word.
     *
     * @param wanted is given each word's {@link TermKey}; the words that it refuses are left out
     */
    public static SegmentedText of(
            Documents documents, Segmenter segmenter, Predicate<String> wanted, int threads, Progress progress) {
        return SegmentingReader.read(documents, segmenter, wanted, threads, progress);
    }
}
