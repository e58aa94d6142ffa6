package org.bieming.builder.train.eval;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** What a lexicon adds to the searches for names, as a {@link MentionKey} judges it. */
public record SearchFigures(List<Name> names) {
    private static final int FEWEST_TO_WIN = 10;
    private static final int FEWEST_TO_SPOIL = 5;
    private static final double SPOILED_SHARE = 0.1;

    /**
     * The search for one name. All but {@code hits} are estimates, since only a sample of a doubtful term is labelled.
     *
     * @param toWin the reviews that mean it, and use only another name
     * @param won those of them that the search finds
     * @param wrong the added hits that do not mean it
     */
    public record Name(String name, int hits, double toWin, double won, double wrong) {}

    /** The mean share of its reviews that a name wins, over the names that have enough to win. */
    public double won() {
        return winnable().stream()
                .mapToDouble(name -> name.won / name.toWin)
                .average()
                .orElse(0);
    }

    /** The share of the added hits that mean the name. */
    public double addedRight() {
        return sum(Name::won) / Math.max(1, sum(Name::won) + sum(Name::wrong));
    }

    /** How many names have a tenth of their hits wrong, and at least five. */
    public long spoiled() {
        return names.stream()
                .filter(name -> name.wrong >= Math.max(FEWEST_TO_SPOIL, SPOILED_SHARE * name.hits))
                .count();
    }

    /** One line, rounded to three places. */
    public String toJson() {
        return String.format(
                Locale.ROOT,
                "{\"names\": %d, \"won\": %.3f, \"won_pooled\": %.3f, \"added_right\": %.3f, \"spoiled\": %d}",
                winnable().size(),
                won(),
                sum(Name::won) / Math.max(1, sum(Name::toWin)),
                addedRight(),
                spoiled());
    }

    private List<Name> winnable() {
        return names.stream().filter(name -> name.toWin >= FEWEST_TO_WIN).toList();
    }

    private double sum(ToDoubleFunction<Name> value) {
        return names.stream().mapToDouble(value).sum();
    }
}
