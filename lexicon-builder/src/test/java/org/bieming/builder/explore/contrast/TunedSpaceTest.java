package org.bieming.builder.explore.contrast;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;
import org.junit.jupiter.api.Test;

class TunedSpaceTest {
    private static final PreparedCrawl STUDY = PreparedCrawl.of(
            Crawls.of(Path.of("../conf/sample/reviews.jsonl")),
            List.of("麦当劳", "肯德基", "汉堡王", "华为", "没人提过"),
            1,
            1,
            Progress.SILENT);

    private static final List<String> TERMS = List.of("麦当劳", "金拱门", "肯德基", "没人提过");

    @Test
    void anUnlabelledAliasEndsUpFarNearerThanARival() {
        WordVectors tuned = vectors(new TunedSpace(STUDY, List.of(), 1));
        assertThat(cosine(tuned, 1)).isGreaterThan(cosine(tuned, 2) + 0.4f);
        assertThat(tuned.vector(3)).containsOnly(0);
    }

    @Test
    void aVerdictOutranksTheMiner() {
        List<Candidate> mined = List.of(new Candidate("麦当劳", "金拱门", 0.9, Status.ACCEPTED, Evidence.NONE));
        List<Verdict> refusal = List.of(new Verdict("麦当劳", "金拱門", Verdict.Decision.REJECT));
        float accepted = cosine(vectors(TunedSpace.after(STUDY, mined, List.of(), List.of(), 1)), 1);
        float rejected = cosine(vectors(TunedSpace.after(STUDY, mined, List.of(), refusal, 1)), 1);
        assertThat(rejected).isLessThan(accepted - 0.1f);
    }

    private static WordVectors vectors(TunedSpace space) {
        try (Workers workers = new Workers(2)) {
            return space.vectorsOf(TERMS, workers);
        }
    }

    private static float cosine(WordVectors vectors, int row) {
        return VectorMath.dot(vectors.vector(0), vectors.vector(row));
    }
}
