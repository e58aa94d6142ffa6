package org.bieming.builder.mine.resolve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.score.Round;
import org.bieming.builder.mine.score.Scored;
import org.bieming.builder.mine.signal.Measure;
import org.bieming.builder.mine.signal.Pair;

/** Learns what is near a name but is not it: its rivals, and the longer forms that are its shields or its children. */
public final class RelationFinder {
    private static final double MOST_RIVAL_SCORE = 0.03;
    private static final double LEAST_NAME_LIKENESS = -0.5;
    private static final double LEAST_PAIRINGS = 1.5;
    private static final int LEAST_DOCUMENTS = 5;
    private static final int RIVALS_A_NAME = 12;

    private RelationFinder() {}

    public static List<Relation> of(PreparedCrawl crawl, Round round) {
        List<Relation> relations = new ArrayList<>(rivals(crawl, round));
        relations.addAll(new LongerForms(crawl, round).relations());
        return relations;
    }

    private static List<Relation> rivals(PreparedCrawl crawl, Round round) {
        List<Pair> rivals = round.pairs().stream()
                .filter(RelationFinder::isRival)
                .map(Scored::pair)
                .sorted(Comparator.comparingDouble(pair -> -pairings(pair)))
                .toList();
        int[] counts = new int[crawl.names().size()];
        List<Relation> relations = new ArrayList<>();
        for (Pair rival : rivals) {
            if (counts[rival.name()]++ < RIVALS_A_NAME) {
                relations.add(new Relation(
                        crawl.names().get(rival.name()), rival.term().spelling(), Relation.Kind.RIVAL));
            }
        }
        return relations;
    }

    /**
     * A word of the name's kind that writers list or compare with it, or that has another model number. One that holds the
     * name is left to {@link LongerForms}, since a rival would shield it.
     */
    private static boolean isRival(Scored scored) {
        Pair pair = scored.pair();
        return scored.score() < MOST_RIVAL_SCORE
                && pair.term().documents() >= LEAST_DOCUMENTS
                && pair.sheet().get(Measure.NAME_LIKE) > LEAST_NAME_LIKENESS
                && pair.sheet().get(Measure.AS_WORD) > 0.5
                && pair.sheet().get(Measure.VECTOR_STANDING) > -1
                && pair.sheet().get(Measure.WRAPS) == 0
                && pair.sheet().get(Measure.INSIDE) == 0
                && (pairings(pair) >= LEAST_PAIRINGS
                        || (scored.conflicts() && pair.sheet().get(Measure.STARTS_ALIKE) > 0));
    }

    /** In about how many documents the two are listed or compared. */
    private static double pairings(Pair pair) {
        return pair.sheet().get(Measure.CONTRASTED) * pair.term().documents();
    }
}
