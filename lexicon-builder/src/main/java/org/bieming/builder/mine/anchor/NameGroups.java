package org.bieming.builder.mine.anchor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.bieming.builder.vectors.VectorMath;
import org.bieming.text.TermKey;

/**
 * Cuts a large catalogue into groups of similar names, to be mined one after another. Each term is compared with every
 * name of a group, so this keeps time in proportion to the catalogue, and memory flat. The names that could compete for a
 * term are the similar ones, and those stay together.
 */
public final class NameGroups {
    public static final int MOST_NAMES = 400;

    private static final int REFINEMENTS = 8;

    private record Name(int index, String key, float[] vector) {}

    private NameGroups() {}

    /** A study of each group, which has at most {@code mostNames}. */
    public static List<PreparedCrawl> of(PreparedCrawl study, int mostNames) {
        List<Name> names = IntStream.range(0, study.names().size())
                .mapToObj(index -> {
                    String key = TermKey.of(study.names().get(index));
                    return new Name(
                            index, key, study.space().vectorOf(study.words().idOf(key)));
                })
                .toList();
        List<PreparedCrawl> departments = new ArrayList<>();
        halve(study, names, mostNames, departments);
        return departments;
    }

    /** Halves along the line on which the names spread most. Those too rare for a vector lie together, by spelling. */
    private static void halve(PreparedCrawl study, List<Name> names, int mostNames, List<PreparedCrawl> departments) {
        if (names.size() <= mostNames) {
            departments.add(
                    study.ofSome(names.stream().map(Name::index).sorted().toList()));
            return;
        }
        float[] line = Collections.max(
                        names, Comparator.comparingDouble(name -> VectorMath.dot(name.vector, name.vector)))
                .vector;
        List<Name> sorted = names;
        for (int i = 0; i < REFINEMENTS; i++) {
            sorted = along(line, names);
            line = new float[line.length];
            for (int rank = 0; rank < sorted.size(); rank++) {
                VectorMath.axpy(rank - (sorted.size() - 1) / 2f, sorted.get(rank).vector, 0, line, 0, line.length);
            }
        }
        halve(study, sorted.subList(0, sorted.size() / 2), mostNames, departments);
        halve(study, sorted.subList(sorted.size() / 2, sorted.size()), mostNames, departments);
    }

    private static List<Name> along(float[] line, List<Name> names) {
        return names.stream()
                .sorted(Comparator.comparingDouble((Name name) -> VectorMath.dot(name.vector, line))
                        .thenComparing(Name::key))
                .toList();
    }
}
