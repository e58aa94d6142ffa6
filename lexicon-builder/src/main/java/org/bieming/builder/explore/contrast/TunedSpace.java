package org.bieming.builder.explore.contrast;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.bieming.builder.corpus.term.Occurrences;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Assignment;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.vectors.Adam;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.work.Workers;
import org.bieming.text.TermKey;

/**
 * A projection of a term's vector and contexts, trained by {@link InfoNce} to tell the catalogue's names apart. It
 * learns from the crawl at hand, and from no answer key. Threads may share it.
 */
public final class TunedSpace {
    private static final int STEPS = 300;
    private static final float RATE = 0.005f;
    private static final double TEMPERATURE = 0.07;
    private static final int MENTION_SAMPLE = 100;

    private final PreparedCrawl crawl;
    private final Views views;
    private final Head head;

    /** Accepted {@code labels} are positives of their name, and the others its hard negatives. */
    public TunedSpace(PreparedCrawl crawl, List<Verdict> labels, long seed) {
        this.crawl = crawl;
        views = new Views(crawl);
        head = Head.summing(Views.Block.values().length, crawl.space().dimension());
        Batches batches = new Batches(crawl, views, labels, seed);
        Adam adam = new Adam(head.weights());
        for (int step = 0; step < STEPS && !batches.isEmpty(); step++) {
            InfoNce.loss(head, batches.next(), TEMPERATURE, adam.gradient());
            adam.step(RATE * (STEPS - step) / STEPS);
        }
    }

    /** The tuning that {@code build --tune} asks for. */
    public static WordVectors tune(PreparedCrawl crawl, Findings found, Assignment assignment) {
        try (Workers workers = new Workers(assignment.threads())) {
            return after(crawl, found.candidates(), found.relations(), assignment.verdicts(), assignment.seed())
                    .vectorsOf(found.vectors().words(), workers);
        }
    }

    /** Learns from what a build accepted and from the rivals that it found. The user's verdicts outrank both. */
    public static TunedSpace after(
            PreparedCrawl crawl,
            List<Candidate> candidates,
            List<Relation> relations,
            List<Verdict> verdicts,
            long seed) {
        Stream<Verdict> rivals = relations.stream()
                .filter(relation -> relation.kind() == Relation.Kind.RIVAL)
                .map(relation -> new Verdict(relation.name(), relation.term(), Verdict.Decision.RIVAL));
        Stream<Verdict> aliases = candidates.stream()
                .filter(candidate -> candidate.status() == Status.ACCEPTED)
                .map(candidate -> new Verdict(candidate.name(), candidate.alias(), Verdict.Decision.ACCEPT));
        Map<List<String>, Verdict> labels = new LinkedHashMap<>();
        Stream.concat(Stream.concat(rivals, aliases), verdicts.stream())
                .forEach(label -> labels.put(List.of(label.name(), TermKey.of(label.alias())), label));
        return new TunedSpace(crawl, List.copyOf(labels.values()), seed);
    }

    /** The unit vector of a term, which need not be a word with a vector of its own. */
    public float[] vectorOf(String key, long[] mentions) {
        return head.project(views.of(crawl.words().idOf(key), Occurrences.thin(mentions, MENTION_SAMPLE), null))
                .unit();
    }

    /** The vectors of these spellings. A name is known by its mentions, and any other term by those outside names. */
    public WordVectors vectorsOf(List<String> spellings, Workers workers) {
        List<String> nameKeys = crawl.names().stream().map(TermKey::of).toList();
        List<long[]> nameMentions = crawl.text().names().byOwner(nameKeys.size());
        int dimension = head.outputs();
        float[] matrix = new float[spellings.size() * dimension];
        workers.forEach(spellings.size(), row -> {
            String key = TermKey.of(spellings.get(row));
            int name = nameKeys.indexOf(key);
            long[] mentions =
                    name >= 0 ? nameMentions.get(name) : crawl.text().term(key).mentions();
            System.arraycopy(vectorOf(key, mentions), 0, matrix, row * dimension, dimension);
        });
        return new WordVectors(spellings, dimension, matrix);
    }
}
