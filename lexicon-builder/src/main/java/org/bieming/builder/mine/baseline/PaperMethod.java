package org.bieming.builder.mine.baseline;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.bieming.builder.corpus.word.SegmentedText;
import org.bieming.builder.mine.findings.Assignment;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.MiningMethod;
import org.bieming.builder.vectors.Word2VecSettings;
import org.bieming.builder.vectors.cooccurrence.Cooccurrence;
import org.bieming.segment.Jieba;
import org.bieming.text.TermKey;

/**
 * The published baseline (Hung et al., ROCLING 2016).
 *
 * <ol>
 *   <li>Jieba cuts the text with the names whole. Only they, and Chinese nouns, verbs and adjectives, are kept.
 *   <li>A post, here a paragraph or a reply, that passes {@link WordShare} gives its words as a name's candidates.
 *   <li>Skip-gram with hierarchical softmax ranks them.
 *   <li>Of the nearest, those with an {@link Overlap} of at least a half are accepted, unless they are names
 *       themselves. The overlap is also the score.
 * </ol>
 */
public final class PaperMethod implements MiningMethod {
    public static final Word2VecSettings SETTINGS = Word2VecSettings.DEFAULT
            .withModel(Word2VecSettings.Model.SKIPGRAM, Word2VecSettings.Loss.HIERARCHICAL_SOFTMAX)
            .withDimension(400)
            .withWindow(5)
            .withEpochs(10);

    private static final double LEAST_OVERLAP = 0.5;
    private static final NearestWords.Judgement ANOTHER_NAME =
            new NearestWords.Judgement(0, false, "it is another name in the catalogue");

    @Override
    public Findings mine(Assignment assignment) {
        Set<String> names = assignment.names().stream().map(TermKey::of).collect(Collectors.toSet());
        SegmentedText text = SegmentedText.of(
                assignment.documents(),
                assignment.names(),
                word -> names.contains(word) || isContentWord(word),
                assignment.threads(),
                assignment.progress());
        Cooccurrence posts = Cooccurrence.inUnits(text.lines());
        return new NearestWords(assignment, text, SETTINGS)
                .judge(
                        name -> new WordShare(posts, name, WordShare.SET_SIZE).candidatesIn(posts.text())::get,
                        (name, word, rank, cosine) ->
                                names.contains(TermKey.of(word)) ? ANOTHER_NAME : judge(name, word));
    }

    /** Whether the paper keeps a word: a noun, verb or adjective in Chinese characters. */
    public static boolean isContentWord(String word) {
        return word.codePoints().allMatch(Character::isIdeographic)
                && "nva".indexOf(Jieba.standard().tag(word).charAt(0)) >= 0;
    }

    private static NearestWords.Judgement judge(String name, String word) {
        double overlap = Overlap.of(name, word);
        return new NearestWords.Judgement(
                overlap,
                overlap >= LEAST_OVERLAP,
                String.format(Locale.ROOT, "its characters overlap the name's by %.2f", overlap));
    }
}
