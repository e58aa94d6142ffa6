package org.bieming.builder.input.crawl;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bieming.text.Folding;
import org.jspecify.annotations.Nullable;

/** Reads ratings as sites show them: {@code 4}, {@code 4,5}, {@code 4.0 out of 5 stars}, {@code star5}, {@code ★★★☆☆}. */
final class Ratings {
    private static final Pattern NUMBER = Pattern.compile("[^\\d#-]{0,12}(\\d{1,3}(?:[.,]\\d+)?)(?!\\d)");
    private static final int HIGHEST_SCORE = 10;

    private Ratings() {}

    static @Nullable Double parse(String cell) {
        Matcher number = NUMBER.matcher(Folding.fold(cell));
        if (number.lookingAt()) {
            return Double.valueOf(number.group(1).replace(',', '.'));
        }
        long stars = cell.chars().filter(c -> c == '★' || c == '⭐').count();
        return stars == 0 ? null : Double.valueOf((double) stars);
    }

    /** On forums a "score" counts votes, which go below zero and beyond any scale. */
    static boolean areVotes(Column column, List<String> cells) {
        return Headers.plain(column.header()).equals("score")
                && (cells.stream().anyMatch(cell -> cell.matches("-\\d+"))
                        || cells.stream()
                                .map(Ratings::parse)
                                .filter(Objects::nonNull)
                                .anyMatch(score -> score > HIGHEST_SCORE));
    }
}
