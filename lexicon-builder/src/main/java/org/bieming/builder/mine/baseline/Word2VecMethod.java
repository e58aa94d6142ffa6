package org.bieming.builder.mine.baseline;

import org.bieming.builder.corpus.word.SegmentedText;
import org.bieming.builder.mine.findings.Assignment;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.MiningMethod;
import org.bieming.builder.vectors.Word2VecSettings;

/** The plain baseline: a name's five nearest words are accepted if their cosine, which is their score, reaches 0.6. */
public final class Word2VecMethod implements MiningMethod {
    private static final int NEAREST = 5;
    private static final double LEAST_COSINE = 0.6;

    @Override
    public Findings mine(Assignment assignment) {
        SegmentedText text = SegmentedText.of(
                assignment.documents(), assignment.names(), word -> true, assignment.threads(), assignment.progress());
        return new NearestWords(assignment, text, Word2VecSettings.DEFAULT)
                .judge(name -> word -> true, (name, word, rank, cosine) -> judge(rank, cosine));
    }

    private static NearestWords.Judgement judge(int rank, double cosine) {
        boolean near = rank <= NEAREST && cosine >= LEAST_COSINE;
        return new NearestWords.Judgement(
                Math.max(0, Math.min(1, cosine)),
                near,
                (near ? "" : "not ") + "among the " + NEAREST + " nearest with a cosine of at least " + LEAST_COSINE);
    }
}
