package org.bieming.solr.query;

import com.carrotsearch.randomizedtesting.generators.RandomPicks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.Directory;
import org.apache.lucene.tests.analysis.MockAnalyzer;
import org.apache.lucene.tests.index.RandomIndexWriter;
import org.apache.lucene.tests.search.CheckHits;
import org.apache.lucene.tests.search.QueryUtils;
import org.apache.lucene.tests.util.LuceneTestCase;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;
import org.bieming.lexicon.Cue;
import org.bieming.lexicon.Guard;

/**
 * Holds each custom query to Lucene's contracts, on a random index whose terms are single letters. A new query, or a new
 * part of one, needs only a test here that passes random instances to {@link #check}.
 */
public class QueryContractTest extends LuceneTestCase {
    private static final String FIELD = "f";
    private static final int ROUNDS = 4;

    private Directory directory;
    private IndexReader reader;
    private IndexSearcher searcher;

    @Override
    public void setUp() throws Exception {
        super.setUp();
        directory = newDirectory();
        try (RandomIndexWriter writer = new RandomIndexWriter(random(), directory, new MockAnalyzer(random()))) {
            for (int document = 0; document < 80; document++) {
                String text = String.join(" ", letters(12).split(""));
                writer.addDocument(List.of(new TextField(usually() ? FIELD : "other", text, Field.Store.NO)));
            }
            reader = writer.getReader();
        }
        searcher = newSearcher(reader);
    }

    @Override
    public void tearDown() throws Exception {
        IOUtils.close(reader, directory);
        super.tearDown();
    }

    public void testNames() throws IOException {
        for (int round = 0; round < ROUNDS; round++) {
            check(name());
        }
    }

    public void testPhrasesOfNames() throws IOException {
        for (int round = 0; round < ROUNDS; round++) {
            check(NameQuery.of(FIELD, List.of(slot(), slot()), random().nextInt(3)));
        }
    }

    public void testRanking() throws IOException {
        for (int round = 0; round < ROUNDS; round++) {
            List<RankSource.Word> words = Stream.generate(() -> new RankSource.Word(name(), name()))
                    .limit(round)
                    .toList();
            check(RankSource.rank(name(), new RankSource.Rules(name(), words, 0.5)));
        }
    }

    public void testNamesDifferByAllThatDecidesAMatch() {
        List<Slot> slots = List.of(slot(), slot());
        Query query = NameQuery.of(FIELD, slots, 1);
        QueryUtils.checkEqual(query, NameQuery.of(FIELD, new ArrayList<>(slots), 1));
        assertNotEquals(query, NameQuery.of("other", slots, 1));
        assertNotEquals(query, NameQuery.of(FIELD, slots, 2));
        assertNotEquals(query, NameQuery.of(FIELD, slots.subList(0, 1), 1));
    }

    /** Checks equality, iteration, skipping, counts, top scores, explanations and matches, alone and as a clause. */
    private void check(Query query) throws IOException {
        Query other = new TermQuery(new Term(FIELD, letters(1)));
        Occur occur = random().nextBoolean() ? Occur.MUST : Occur.SHOULD;
        for (Query checked : List.of(
                query,
                new BooleanQuery.Builder().add(query, occur).add(other, occur).build())) {
            QueryUtils.check(random(), checked, searcher);
            CheckHits.checkTopScores(random(), checked, searcher);
            CheckHits.checkExplanations(checked, FIELD, searcher, true);
            CheckHits.checkMatches(checked, searcher);
        }
    }

    private static String letters(int longest) {
        return random().ints(1 + random().nextInt(longest), 0, 8)
                .mapToObj(i -> "aaabbccd".substring(i, i + 1))
                .collect(Collectors.joining());
    }

    private static Phrase phrase(String text) {
        return new Phrase(
                IntStream.range(0, text.length())
                        .mapToObj(i -> new Phrase.Part(new BytesRef(text.substring(i, i + 1)), i))
                        .toList(),
                text.length());
    }

    private static FormGuard guard() {
        List<Cue> cues = Stream.generate(() -> new Cue(
                        RandomPicks.randomFrom(random(), Cue.Place.values()), random().nextBoolean(), letters(1)))
                .limit(random().nextInt(3))
                .toList();
        return new FormGuard(
                new Guard(cues),
                cues.stream()
                        .map(cue -> new FormGuard.IndexedCue(
                                cue, FIELD, phrase(cue.word().toString())))
                        .toList());
    }

    private static Query name() {
        return NameQuery.of(FIELD, List.of(slot()), 0);
    }

    private static Slot slot() {
        List<Form> forms = new ArrayList<>();
        Stream.generate(() -> letters(3)).limit(1 + random().nextInt(3)).forEach(text -> {
            List<Phrase> shields = List.of(phrase(letters(1) + text), phrase(text + letters(1)));
            forms.add(new Form(
                    phrase(text),
                    forms.isEmpty() ? 1 : 0.5f,
                    true,
                    shields.subList(0, random().nextInt(3)),
                    0,
                    guard()));
        });
        return new Slot(forms, 0);
    }
}
