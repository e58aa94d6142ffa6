package org.bieming.builder.mine.baseline;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.bieming.builder.corpus.word.SegmentedText;
import org.bieming.builder.mine.findings.Assignment;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.vectors.ExactSearch;
import org.bieming.builder.vectors.NearRow;
import org.bieming.builder.vectors.Word2Vec;
import org.bieming.builder.vectors.Word2VecSettings;
import org.bieming.builder.vectors.WordVectors;
import org.bieming.builder.vectors.cooccurrence.Cooccurrence;
import org.bieming.builder.vectors.cooccurrence.SparseVector;
import org.bieming.builder.vectors.space.SpellingLookup;
import org.bieming.builder.work.Workers;

/** What both baselines do: train vectors, take the words nearest to each name, and judge those by a rule. */
final class NearestWords {
    private static final int MIN_COUNT = 5;
    private static final int DEPTH = 20;

    /** A baseline's judgement of one word. */
    record Judgement(double score, boolean accepted, String reason) {}

    /** How a baseline judges the word at a rank, counted from 1. */
    @FunctionalInterface
    interface Rule {
        Judgement judge(String name, String word, int rank, double cosine);
    }

    private final Assignment assignment;
    private final WordVectors vectors;
    private final WordVectors unit;
    private final Cooccurrence documents;

    NearestWords(Assignment assignment, SegmentedText text, Word2VecSettings settings) {
        this.assignment = assignment;
        vectors = Word2Vec.train(
                text, MIN_COUNT, settings, assignment.threads(), assignment.seed(), assignment.progress());
        unit = vectors.normalized();
        documents = Cooccurrence.inUnits(text.documents());
    }

    /** {@code allowed} gives, for the id of a name, the words that may be its candidates. */
    Findings judge(IntFunction<IntPredicate> allowed, Rule rule) {
        List<String> names = assignment.names();
        List<List<Candidate>> found =
                names.stream().<List<Candidate>>map(name -> new ArrayList<>()).toList();
        SpellingLookup words = new SpellingLookup(vectors.words());
        Workers.forEach(assignment.threads(), names.size(), i -> {
            int id = words.find(names.get(i));
            if (id >= 0) {
                addCandidates(names.get(i), id, allowed.apply(id), rule, found.get(i));
            }
        });
        return new Findings(found.stream().flatMap(List::stream).toList(), List.of(), List.of(), List.of(), vectors);
    }

    private void addCandidates(String name, int id, IntPredicate allowed, Rule rule, List<Candidate> candidates) {
        SparseVector together = documents.counts(id);
        ExactSearch search = new ExactSearch(unit.matrix(), unit.dimension());
        for (NearRow hit : search.nearest(unit.vector(id), DEPTH, allowed.and(word -> word != id))) {
            String word = unit.words().get(hit.id());
            int rank = candidates.size() + 1;
            Judgement judgement = rule.judge(name, word, rank, hit.similarity());
            String nearness = String.format(
                    Locale.ROOT, "number %d among the name's nearest words, at cosine %.2f", rank, hit.similarity());
            int holding = documents.occurrences(hit.id());
            Evidence evidence = new Evidence(
                    holding,
                    holding - (int) together.get(hit.id()),
                    judgement.accepted() ? List.of(judgement.reason(), nearness) : List.of(nearness),
                    judgement.accepted() ? List.of() : List.of(judgement.reason()),
                    List.of(),
                    List.of());
            Status status = judgement.accepted() ? Status.ACCEPTED : Status.PENDING;
            candidates.add(new Candidate(name, word, judgement.score(), status, evidence));
        }
    }
}
