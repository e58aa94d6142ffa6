package org.bieming.cli.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.work.Progress;

/** A folder with a few known candidates, and the reviews that they came from. */
final class SmallLexicon {
    static final String HOSTILE = "<img src=x onerror=\"document.title='hit'\">金拱门";

    static final List<Document> REVIEWS = List.of(
            new Document("1", "", "麦当劳的薯条好吃", ""),
            new Document("2", "", HOSTILE + "的咖啡", ""),
            new Document("3", "午餐", "金拱門排队很久", ""),
            new Document("4", "", "肯德基的蛋挞", ""));

    private SmallLexicon() {}

    static LexiconFolder build(Path folder, Candidate... more) {
        List<Candidate> candidates = new ArrayList<>(List.of(
                candidate("麦当劳", "薯条", 0.2, 9),
                candidate("麦当劳", "金拱门", 0.7, 40),
                candidate("麦当劳", "开封菜", 0.4, 20),
                candidate("肯德基", "蛋挞", 0.1, 5)));
        candidates.addAll(List.of(more));
        List<String> words = List.of("麦当劳", "肯德基", "金拱门", "开封菜", "薯条", "蛋挞");
        Random random = new Random(1);
        float[] matrix = new float[words.size() * 32];
        IntStream.range(0, matrix.length).forEach(i -> matrix[i] = (float) random.nextGaussian());
        Findings findings = new Findings(
                candidates,
                List.of(new Relation("麦当劳", "肯德基", Relation.Kind.RIVAL)),
                List.of(),
                List.of(),
                new WordVectors(words, 32, matrix));
        LexiconFolder lexicon = new LexiconFolder(folder);
        lexicon.publish(List.of("麦当劳", "肯德基"), findings, null, Progress.SILENT);
        return lexicon;
    }

    static Candidate candidate(String name, String alias, double score, int gain) {
        Evidence evidence = new Evidence(
                gain,
                gain,
                List.of("It is used the way the name is"),
                List.of(),
                List.of(HOSTILE.replace("金拱门", alias)),
                List.of("去" + name + "吧"));
        return new Candidate(name, alias, score, Status.PENDING, evidence);
    }
}
