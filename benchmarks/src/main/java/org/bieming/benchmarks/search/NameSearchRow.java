package org.bieming.benchmarks.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.common.SolrInputDocument;
import org.bieming.benchmarks.harness.Benchmark;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Result;
import org.bieming.benchmarks.search.SideBySide.Contender;
import org.bieming.benchmarks.search.SideBySide.Timings;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.Link;

/** Searches for each name, with its aliases, through an embedded Solr that has no caches. */
public final class NameSearchRow implements Benchmark {
    private static final int TIMED = 4000;
    private static final int COMMITS = 30;

    @Override
    public List<Result> run(Inputs inputs) throws Exception {
        Lexicon lexicon = SearchLexicons.of(inputs);
        Map<String, String> phrases = SearchLexicons.groups(lexicon).stream()
                .collect(Collectors.toMap(group -> group.get(0), group -> '"' + String.join("\" \"", group) + '"'));
        List<Contender> contenders = List.of(
                new Contender(SetUp.BIEMING),
                new Contender(SetUp.CJK_UNIGRAMS, name -> SetUp.search(phrases.getOrDefault(name, name))
                        .set("mm", 1)),
                new Contender(SetUp.CJK, name -> SetUp.search(phrases.getOrDefault(name, name))
                        .set("mm", 1)),
                new Contender(SetUp.JIEBA, name -> SetUp.search('"' + name + '"')),
                new Contender(SetUp.QUERQY));
        List<SetUp> setUps =
                new ArrayList<>(contenders.stream().map(Contender::setUp).toList());
        setUps.add(SetUp.UNGUARDED);
        try (EmbeddedNode solr = new EmbeddedNode(inputs, lexicon, setUps)) {
            List<String> names = phrases.keySet().stream().sorted().toList();
            List<Timings> timings = SideBySide.run(solr.client, contenders, names, SideBySide.WARM_UP, TIMED);
            List<Result> results = new ArrayList<>();
            for (int peer = 1; peer < contenders.size(); peer++) {
                results.addAll(compare("a name", timings.get(0), setUps.get(peer), timings.get(peer)));
            }
            results.addAll(costOfGuards(solr.client, lexicon));
            results.addAll(afterCommits(solr.client, contenders.subList(0, 2), names));
            return results;
        }
    }

    /** Bieming remembers a name's expansion until the next commit, so this times each name's first search after one. */
    private static List<Result> afterCommits(SolrClient solr, List<Contender> both, List<String> names)
            throws Exception {
        List<List<Timings>> rounds = new ArrayList<>();
        for (int round = 0; round < COMMITS; round++) {
            for (Contender contender : both) {
                solr.add(contender.setUp().core(), new SolrInputDocument("id", "added"));
                solr.commit(contender.setUp().core());
            }
            rounds.add(SideBySide.run(solr, both, names, 0, names.size()));
        }
        return compare(
                "a name, first after a commit",
                Timings.joined(rounds, 0),
                both.get(1).setUp(),
                Timings.joined(rounds, 1));
    }

    private static List<Result> costOfGuards(SolrClient solr, Lexicon lexicon) throws Exception {
        List<String> names = lexicon.names().stream()
                .filter(name -> name.linked(Link.ALIAS).stream()
                        .anyMatch(alias -> !name.guardOf(alias).isNone()))
                .map(Entry::spelling)
                .toList();
        if (names.isEmpty()) {
            return List.of();
        }
        List<Contender> both = List.of(new Contender(SetUp.BIEMING), new Contender(SetUp.UNGUARDED));
        List<Timings> timings = SideBySide.run(solr, both, names, TIMED / 2, TIMED / 2);
        return compare("a name with a guarded alias", timings.get(0), SetUp.UNGUARDED, timings.get(1));
    }

    private static List<Result> compare(String work, Timings ours, SetUp setUp, Timings theirs) {
        String peer =
                setUp.label + ", with " + Math.round(100.0 * theirs.allHits() / ours.allHits()) + "% as many hits";
        return List.of(
                Result.cost(work + ", median", peer, "µs", ours.quantile(0.5), theirs.quantile(0.5)),
                Result.cost(work + ", p99", peer, "µs", ours.quantile(0.99), theirs.quantile(0.99)));
    }
}
