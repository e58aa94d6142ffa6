package org.bieming.builder.explore.contrast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.text.TermKey;

/**
 * Draws the examples. A batch has one for each of several names, so that the catalogue supplies the hard negatives.
 * Other words never do: a name's unknown aliases are among them.
 */
final class Batches {
    private static final int SIZE = 64;
    private static final int LEAST_MENTIONS = 4;

    /** A query is as thinly attested as the terms that will be judged. */
    private static final int MOST_QUERY_MENTIONS = 13;

    private static final int KEY_MENTIONS = 24;

    private record Spelling(int word, long[] mentions) {}

    private record Family(List<Spelling> members, List<Spelling> rivals) {}

    private final PreparedCrawl crawl;
    private final Views views;
    private final SplittableRandom random;
    private final List<Family> families;

    Batches(PreparedCrawl crawl, Views views, List<Verdict> labels, long seed) {
        this.crawl = crawl;
        this.views = views;
        random = new SplittableRandom(seed);
        Map<String, Family> byName = new LinkedHashMap<>();
        List<long[]> mentions = crawl.text().names().byOwner(crawl.names().size());
        for (int name = 0; name < mentions.size(); name++) {
            Family family = new Family(new ArrayList<>(), new ArrayList<>());
            byName.put(crawl.names().get(name), family);
            add(crawl.names().get(name), mentions.get(name), family.members);
        }
        for (Verdict label : labels) {
            Family family = byName.get(label.name());
            if (family != null) {
                long[] spans = crawl.text().free(crawl.text().mentionsOf(label.alias()));
                add(label.alias(), spans, label.decision() == Verdict.Decision.ACCEPT ? family.members : family.rivals);
            }
        }
        families = byName.values().stream()
                .filter(family -> !family.members.isEmpty())
                .toList();
    }

    private void add(String written, long[] mentions, List<Spelling> spellings) {
        if (mentions.length >= LEAST_MENTIONS) {
            spellings.add(new Spelling(crawl.words().idOf(TermKey.of(written)), mentions));
        }
    }

    boolean isEmpty() {
        return families.isEmpty();
    }

    List<InfoNce.Example> next() {
        int[] chosen = random.ints(0, families.size())
                .distinct()
                .limit(Math.min(SIZE, families.size()))
                .toArray();
        return Arrays.stream(chosen)
                .mapToObj(family -> example(families.get(family)))
                .toList();
    }

    /**
     * The two views come from different halves of the mentions. When both are of one spelling, the query lacks its word
     * vector, just as a homophone typo of it would; otherwise the head would only learn to copy that.
     */
    private InfoNce.Example example(Family family) {
        Spelling asked = any(family.members);
        Spelling answer = any(family.members);
        boolean half = random.nextBoolean();
        int own = asked.word == answer.word ? Words.ABSENT : asked.word;
        return new InfoNce.Example(
                views.of(own, sample(asked, half, random.nextInt(2, MOST_QUERY_MENTIONS + 1)), random),
                key(answer, !half),
                family.rivals.isEmpty() ? List.of() : List.of(key(any(family.rivals), !half)));
    }

    private float[] key(Spelling spelling, boolean half) {
        return views.of(
                random.nextBoolean() ? spelling.word : Words.ABSENT, sample(spelling, half, KEY_MENTIONS), random);
    }

    private long[] sample(Spelling spelling, boolean firstHalf, int count) {
        long[] all = spelling.mentions;
        int from = firstHalf ? 0 : all.length / 2;
        int to = firstHalf ? all.length / 2 : all.length;
        return random.ints(Math.min(count, to - from), from, to)
                .mapToLong(i -> all[i])
                .toArray();
    }

    private Spelling any(List<Spelling> spellings) {
        return spellings.get(random.nextInt(spellings.size()));
    }
}
