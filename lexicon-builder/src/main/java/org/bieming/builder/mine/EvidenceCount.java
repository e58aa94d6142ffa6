package org.bieming.builder.mine;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.corpus.pass.Pass;
import org.bieming.builder.corpus.pass.Sums;
import org.bieming.builder.corpus.sample.SearchedSpellings;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.lexicon.Matcher;
import org.bieming.lexicon.Matcher.Match;

/**
 * The last pass: in how many documents of the whole corpus each candidate stands, and how many of those lack its name.
 * As in mining, a term does not count where it is only a part of a catalogue name.
 *
 * @param catalogue the terms that are names
 * @param pairNames for each candidate, the term that is its name
 * @param pairsOfTerm for each term, the candidates whose alias it is
 */
public record EvidenceCount(SearchedSpellings spellings, BitSet catalogue, int[] pairNames, int[][] pairsOfTerm)
        implements Pass<EvidenceCount.Counts> {
    /** By candidate. */
    public record Counts(long[] documents, long[] gains) implements Serializable {}

    /** The same findings, with the counts of the whole archive in their evidence. */
    public static Findings over(Archive archive, List<String> names, Findings found) {
        List<Candidate> candidates = found.candidates();
        if (candidates.isEmpty()) {
            return found;
        }
        Counts counts = archive.run("Counting evidence", prepare(names, candidates));
        List<Candidate> counted = IntStream.range(0, candidates.size())
                .mapToObj(i -> with(candidates.get(i), counts.documents[i], counts.gains[i]))
                .toList();
        return found.with(counted, found.relations());
    }

    private static EvidenceCount prepare(List<String> names, List<Candidate> candidates) {
        SearchedSpellings spellings = SearchedSpellings.of(
                Stream.concat(names.stream(), candidates.stream().map(Candidate::alias))
                        .toList());
        SearchedSpellings.Finder finder = spellings.finder();
        BitSet catalogue = new BitSet();
        names.forEach(name -> catalogue.set(finder.idOf(name)));
        int[][] pairsOfTerm = new int[finder.size()][0];
        for (int pair = 0; pair < candidates.size(); pair++) {
            int term = finder.idOf(candidates.get(pair).alias());
            pairsOfTerm[term] = IntStream.concat(IntStream.of(pairsOfTerm[term]), IntStream.of(pair))
                    .toArray();
        }
        int[] pairNames =
                candidates.stream().mapToInt(pair -> finder.idOf(pair.name())).toArray();
        return new EvidenceCount(spellings, catalogue, pairNames, pairsOfTerm);
    }

    private static Candidate with(Candidate candidate, long documents, long gain) {
        Evidence evidence = candidate.evidence().withCounts((int) Math.min(Integer.MAX_VALUE, documents), (int)
                Math.min(Integer.MAX_VALUE, gain));
        return candidate.withEvidence(evidence);
    }

    @Override
    public Counts over(Documents part) {
        SearchedSpellings.Finder finder = spellings.finder();
        Counts counts = new Counts(new long[pairNames.length], new long[pairNames.length]);
        part.forEach(document -> {
            IntSet mentioned = new IntOpenHashSet();
            addMentions(finder.in(document.title()), mentioned);
            addMentions(finder.in(document.text()), mentioned);
            mentioned.forEach(term -> {
                for (int pair : pairsOfTerm[term]) {
                    counts.documents[pair]++;
                    counts.gains[pair] += mentioned.contains(pairNames[pair]) ? 0 : 1;
                }
            });
        });
        return counts;
    }

    private void addMentions(List<Match> matches, IntSet mentioned) {
        List<Match> names = Matcher.longest(matches.stream()
                .filter(match -> catalogue.get(match.entry().id()))
                .toList());
        BitSet insideName = new BitSet();
        names.forEach(name -> insideName.set(name.start() + 1, name.end()));
        for (Match match : matches) {
            if (!insideName.get(match.start()) && !insideName.get(match.end())) {
                mentioned.add(match.entry().id());
            }
        }
    }

    @Override
    public Counts merge(Counts one, Counts other) {
        return new Counts(Sums.add(one.documents, other.documents), Sums.add(one.gains, other.gains));
    }
}
