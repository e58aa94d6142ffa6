package org.bieming.builder.folder;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.corpus.pass.Pass;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Guard;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconFile;
import org.bieming.plan.NameScanner;
import org.bieming.text.TermKey;

/**
 * The pass that counts a {@link Coverage}. A live alias is looked for as the lexicon has it. Any other candidate is looked
 * for in a trial lexicon that accepts it, and so gives it the shields and the guard that it would have. Candidates of one
 * length cannot shield one another, so they share a trial, unless they are one term: each of its names would give it
 * shields and a narrower guard.
 *
 * @param lexicons the live one, and then the trials
 * @param names their spellings, by their keys
 * @param pairs the lexicon in which each pair, of a name's key and a {@link Coverage#term}, is looked for
 */
record CoverageCount(
        ProductIndex products, List<byte[]> lexicons, Map<String, String> names, Map<PairKey, Integer> pairs)
        implements Pass<HashMap<List<String>, Long>> {
    /** Longer terms seldom stand in one another, and share the last trial. */
    private static final int LONGEST_APART = 12;

    /**
     * Every trial holds all the names, so a large catalogue affords few. A term is then tried apart only for its likeliest
     * names, and its long shots share the last trial.
     */
    private static final int NAMES_IN_TRIALS = 4_000;

    /** Which trial a pair is in: that of its length, and of its place among the names of its term. */
    private record Trial(int length, int place) {}

    /** @param formerlyLive pairs to count although this build may not have met them */
    static Coverage over(ProductIndex products, Archive archive, Ruling ruling, List<Candidate> formerlyLive) {
        Map<PairKey, Integer> pairs = new HashMap<>();
        List<byte[]> lexicons = new ArrayList<>(List.of(LexiconFile.bytes(ruling.lexiconWithoutNeighbours())));
        ruling.entries().stream()
                .filter(RuledPair::isAccepted)
                .forEach(live -> pairs.put(counted(live.candidate().name(), Coverage.term(live.candidate())), 0));
        Map<Trial, List<Verdict>> trials = new LinkedHashMap<>();
        Map<List<Object>, Integer> places = new HashMap<>();
        int lastPlace = Math.max(2, NAMES_IN_TRIALS / (1 + ruling.names().size()));
        Stream.concat(
                        formerlyLive.stream().filter(pair -> ruling.entry(PairKey.of(pair)) == null),
                        ruling.entries().stream().map(RuledPair::candidate))
                .filter(pair -> ruling.names().containsKey(TermKey.of(pair.name())))
                .sorted(Comparator.comparingDouble(Candidate::score).reversed())
                .flatMap(pair -> Stream.of(pair.guard(), Guard.NONE)
                        .distinct()
                        .map(guard -> new Verdict(pair.name(), pair.alias(), Decision.ACCEPT, guard, false)))
                .filter(trial -> !pairs.containsKey(counted(trial)))
                .forEachOrdered(verdict -> trials.computeIfAbsent(
                                trialOf(verdict, places, lastPlace), trial -> new ArrayList<>())
                        .add(verdict));
        for (List<Verdict> trial : trials.values()) {
            trial.forEach(verdict -> pairs.put(counted(verdict), lexicons.size()));
            Ruling accepting = ruling.under(Stream.concat(ruling.verdicts().values().stream(), trial.stream())
                    .toList());
            lexicons.add(LexiconFile.bytes(accepting.lexiconWithoutNeighbours()));
        }
        CoverageCount count = new CoverageCount(products, lexicons, Map.copyOf(ruling.names()), pairs);
        return tabulate(archive.run("Counting reviews", count), ruling.names());
    }

    /** A lexicon has a pair under one guard only, so the guarded pairs, which are few, have a trial of their own. */
    private static Trial trialOf(Verdict trial, Map<List<Object>, Integer> places, int lastPlace) {
        String term = TermKey.of(trial.alias());
        int length = trial.guard().isNone() ? Math.min(term.length(), LONGEST_APART) : 0;
        return new Trial(length, Math.min(places.merge(List.of(term, length), 1, Integer::sum), lastPlace));
    }

    private static PairKey counted(Verdict trial) {
        return counted(trial.name(), Coverage.term(trial.alias(), trial.guard()));
    }

    private static PairKey counted(String name, String term) {
        return new PairKey(TermKey.of(name), term);
    }

    /** Counts by a name's key, which is followed by those of the candidates if the name does not find the review. */
    @Override
    public HashMap<List<String>, Long> over(Documents part) {
        NameScanner scanner = scanner();
        CoverageTally tally = new CoverageTally(pairs.keySet());
        part.forEach(review ->
                tally.add(scanner.scan(review.title(), review.text(), products.searchedName(review.product()))));
        return new HashMap<>(tally.byKeys());
    }

    private NameScanner scanner() {
        List<Lexicon> loaded = lexicons.stream()
                .map(bytes -> LexiconFile.read(bytes, "the terms to count"))
                .toList();
        Set<Entry> sought = new HashSet<>();
        names.values().forEach(name -> add(loaded.get(0), name, sought));
        pairs.forEach(
                (pair, lexicon) -> add(loaded.get(lexicon), Objects.requireNonNull(names.get(pair.name())), sought));
        return new NameScanner(sought, (name, through) -> name.lexicon()
                .equals(loaded.get(pairs.getOrDefault(CoverageTally.pairOf(name, through), 0))));
    }

    private static void add(Lexicon lexicon, String name, Set<Entry> sought) {
        Entry entry = lexicon.find(name);
        if (entry != null) {
            sought.add(entry);
        }
    }

    @Override
    public HashMap<List<String>, Long> merge(HashMap<List<String>, Long> one, HashMap<List<String>, Long> other) {
        other.forEach((terms, reviews) -> one.merge(terms, reviews, Long::sum));
        return one;
    }

    private static int compare(List<String> one, List<String> other) {
        return Arrays.compare(one.toArray(String[]::new), other.toArray(String[]::new));
    }

    private static Coverage tabulate(Map<List<String>, Long> counts, Map<String, String> spellings) {
        Map<String, List<List<String>>> byName = counts.keySet().stream()
                .filter(keys -> keys.size() > 1)
                .sorted(CoverageCount::compare)
                .collect(Collectors.groupingBy(keys -> keys.get(0)));
        List<Coverage.OfName> names = new ArrayList<>();
        new TreeMap<>(spellings).forEach((name, spelling) -> {
            List<List<String>> found = byName.getOrDefault(name, List.of());
            List<String> terms = found.stream()
                    .flatMap(keys -> keys.stream().skip(1))
                    .distinct()
                    .toList();
            List<Coverage.Group> groups = found.stream()
                    .map(keys -> new Coverage.Group(
                            counts.getOrDefault(keys, 0L),
                            keys.stream().skip(1).map(terms::indexOf).toList()))
                    .toList();
            names.add(new Coverage.OfName(spelling, counts.getOrDefault(List.of(name), 0L), terms, groups));
        });
        return new Coverage(names);
    }
}
