package org.bieming.builder.train.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Status;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AnswerKeyTest {
    @Test
    void scoresAsTheFiguresAreDefined(@TempDir Path folder) throws IOException {
        Path gold = Files.writeString(
                folder.resolve("gold.tsv"),
                """
                name\tterm\tlabel\tsimplified\tdocuments
                麥當勞\t金拱門\talias\t金拱门\t30
                麥當勞\tM記\talias\tM记\t10
                麥當勞\t老麥\talias\t老麦\t60
                麥當勞\t麥麥\tneutral\t麦麦\t2
                """);
        List<Candidate> candidates = List.of(
                candidate("金拱门", 0.9, Status.ACCEPTED),
                candidate("金拱門", 0.85, Status.PENDING),
                candidate("麥麥", 0.8, Status.ACCEPTED),
                candidate("肯德基", 0.7, Status.ACCEPTED),
                candidate("ｍ 記", 0.6, Status.PENDING),
                candidate("薯條", 0.5, Status.ACCEPTED),
                candidate("老麥", 0.4, Status.REJECTED));

        assertThat(AnswerKey.read(gold, List.of("麥當勞", "肯德基")).score(candidates).toJson())
                .isEqualTo(
                        "{\"accepted\": 3, \"accepted_neutral\": 1, \"precision\": 0.333, \"recall\": 0.333,"
                                + " \"weighted_recall\": 0.3, \"rival_share\": 0.333, \"queue_recall\": 0.667, \"best_f1\": 0.667}");
    }

    private static Candidate candidate(String alias, double score, Status status) {
        return new Candidate("麥當勞", alias, score, status, Evidence.NONE);
    }
}
