package org.bieming.builder.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bieming.builder.folder.Ruling;
import org.bieming.builder.folder.StoredFindings;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.builder.train.eval.AnswerKey;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.vectors.space.Space;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewQueueTest {
    private static final List<String> WORDS = List.of("迪子", "笛子", "低子");

    private final List<Candidate> candidates = new ArrayList<>();

    @Test
    void aLikelyAliasComesBeforeALongShotAndAWiderOneBeforeANarrower() {
        add("比亚迪", "汽车", 0.01, 5000);
        add("比亚迪", "迪厂", 0.6, 10);
        add("比亚迪", "BYD", 0.6, 400);

        assertThat(pending()).extracting(item -> item.candidate().alias()).containsExactly("BYD", "迪厂", "汽车");
    }

    @Test
    void anAcceptedAliasBringsUpItsVariantsEvenIfTheMinerListedNone() {
        add("比亚迪", "汽车", 0.1, 5);
        add("比亚迪", "笛子", 0.02, 5);

        List<Item> queue = pending(new Verdict("比亚迪", "迪子", Decision.ACCEPT));

        assertThat(queue)
                .extracting(item -> item.candidate().alias())
                .containsExactlyInAnyOrder("笛子", "低子", "汽车")
                .endsWith("汽车");
        assertThat(queue.get(0).hints()).containsExactly(new Item.Hint(Item.Hint.Kind.LIKE_ACCEPTED, "迪子"));
        assertThat(pending()).extracting(item -> item.candidate().alias()).containsExactly("汽车", "笛子");
    }

    @Test
    void aTermThatIsTakenOrLikeARejectedOneSinks() {
        add("永丰银行", "兆丰银行", 0.6, 9);
        add("永丰银行", "玉山", 0.5, 9);
        add("永丰银行", "大户", 0.4, 9);

        List<Item> queue =
                pending(new Verdict("永丰银行", "兆丰", Decision.RIVAL), new Verdict("玉山银行", "玉山", Decision.ACCEPT));

        assertThat(queue).extracting(item -> item.candidate().alias()).containsExactly("大户", "兆丰银行", "玉山");
    }

    @Test
    void whatManyVerdictsShareCarriesOverToOtherNames() {
        List<Verdict> verdicts = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            add("名" + i, Character.toString('甲' + i) + "师傅", 0.5, 9);
            add("名" + i, Character.toString('乙' + i) + "宝贝", 0.5, 9);
            verdicts.add(new Verdict("名" + i, Character.toString('甲' + i) + "师傅", Decision.REJECT));
            verdicts.add(new Verdict("名" + i, Character.toString('乙' + i) + "宝贝", Decision.ACCEPT));
        }
        add("胡桃", "万师傅", 0.55, 9);
        add("胡桃", "桃宝贝", 0.45, 9);

        assertThat(pending(verdicts.toArray(Verdict[]::new)))
                .extracting(item -> item.candidate().alias())
                .containsExactly("桃宝贝", "万师傅");
    }

    @Test
    void aSimulatedReviewerSpendsItsVerdictsFromTheTop(@TempDir Path folder) throws IOException {
        Path gold = Files.writeString(
                folder.resolve("gold.tsv"), "name\tterm\tlabel\n比亚迪\t迪子\talias\n比亚迪\t笛子\talias\n比亚迪\t王朝\tneutral\n");
        AnswerKey key = AnswerKey.read(gold, List.of("比亚迪"));
        add("比亚迪", "王朝", 0.9, 9);
        add("比亚迪", "迪子", 0.5, 9);
        add("比亚迪", "汽车", 0.1, 9);
        add("比亚迪", "笛子", 0.05, 9);

        assertThat(key.score(SimulatedReviewer.review(queue(), Gains.NONE, key, 2))
                        .recall())
                .isEqualTo(0.5);
        assertThat(key.score(SimulatedReviewer.review(queue(), Gains.NONE, key, 3))
                        .recall())
                .isEqualTo(1);
    }

    private void add(String name, String alias, double score, int gain) {
        candidates.add(new Candidate(
                name,
                alias,
                score,
                Status.PENDING,
                new Evidence(gain, gain, List.of(), List.of(), List.of(), List.of())));
    }

    private ReviewQueue queue() {
        List<String> names = candidates.stream().map(Candidate::name).distinct().toList();
        Space space = Space.of(new WordVectors(WORDS, 2, new float[] {1, 0, 1, 1, 0, 1}), "test", Progress.SILENT);
        return new ReviewQueue(
                new Ruling(
                        new StoredFindings(1, names, candidates, List.of(), List.of(), List.of(), List.of()),
                        List.of()),
                space);
    }

    private List<Item> pending(Verdict... verdicts) {
        return queue().under(List.of(verdicts), Gains.NONE).stream()
                .filter(item -> item.candidate().status() == Status.PENDING)
                .toList();
    }
}
