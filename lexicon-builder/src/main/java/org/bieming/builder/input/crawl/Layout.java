package org.bieming.builder.input.crawl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bieming.BadInputException;
import org.bieming.builder.input.crawl.Column.Cell;

/**
 * Which columns of one table or JSON file are read, as its first records show.
 *
 * @param roles those of its columns
 * @param ignored headers that promise what their values do not keep
 */
record Layout(Set<Role> roles, Set<String> ignored, Dates dates) {
    /** The columns do not say which is the text. */
    static final class UnclearException extends BadInputException {
        UnclearException(String place, String fault, String columns) {
            super(place + ": " + fault
                    + (columns.isEmpty()
                            ? ". Its records have no fields."
                            : ". Its columns are: " + columns + ". Name the text with --text-field."));
        }
    }

    private static final Pattern NO_WORDS = Pattern.compile("(?i)[\\d.,+-]*|true|false|nan|null|none|爆|X[\\dX]");
    private static final Pattern PROSE = Pattern.compile("\\p{IsHan}{6}|\\p{L}{2} \\p{L}++ \\p{L}++ \\p{L}");

    static Layout of(List<List<Cell>> sample, String place, String columns) {
        Map<Column, List<String>> values = new HashMap<>();
        sample.forEach(
                record -> record.forEach(cell -> values.computeIfAbsent(cell.column(), column -> new ArrayList<>())
                        .add(cell.value())));
        Set<String> ignored = new HashSet<>();
        values.forEach((column, cells) -> {
            if (isCount(column, cells)
                    || isAccount(column, sample)
                    || (column.role() == Role.RATING && Ratings.areVotes(column, cells))) {
                ignored.add(column.header());
            }
        });
        Set<Role> roles = values.keySet().stream()
                .filter(column -> !ignored.contains(column.header()))
                .map(Column::role)
                .collect(Collectors.toSet());
        Dates dates = Dates.of(values.entrySet().stream()
                .filter(entry -> entry.getKey().role() == Role.DATE)
                .flatMap(entry -> entry.getValue().stream())
                .toList());
        Layout layout = new Layout(roles, ignored, dates);
        if (roles.contains(Role.CHOSEN)) {
            return layout;
        }
        if (sample.stream().anyMatch(Layout::hasRivalBodies)) {
            throw new UnclearException(place, "more than one column could be the text", columns);
        }
        boolean noText = layout.titlesOnly();
        boolean unknownProse = noText
                && values.entrySet().stream()
                        .anyMatch(entry -> entry.getKey().role() == Role.OTHER && isProse(entry.getValue()));
        if (noText && (unknownProse || !roles.contains(Role.TITLE))) {
            throw new UnclearException(place, "no header says which column is the text", columns);
        }
        return layout;
    }

    /** Whether the titles are all the text there is. */
    boolean titlesOnly() {
        return roles.stream().noneMatch(Role::isText);
    }

    /** "comments" is as often their number. On PTT, a few of those read 爆 or X1. */
    private static boolean isCount(Column column, List<String> cells) {
        return column.role().isText()
                && column.role().compareTo(Role.BODY) > 0
                && cells.stream().anyMatch(cell -> !cell.isEmpty())
                && cells.stream().allMatch(cell -> NO_WORDS.matcher(cell).matches());
    }

    /** On forums "id" is also the word for an account. Those repeat, over different posts. */
    private static boolean isAccount(Column column, List<List<Cell>> sample) {
        if (column.role() != Role.ID) {
            return false;
        }
        List<String> ids = sample.stream()
                .distinct()
                .flatMap(List::stream)
                .filter(cell -> cell.column().equals(column) && !cell.value().isEmpty())
                .map(Cell::value)
                .toList();
        return Set.copyOf(ids).size() < ids.size() * 0.95;
    }

    private static boolean hasRivalBodies(List<Cell> record) {
        return record.stream()
                        .filter(cell -> cell.column().role() == Role.BODY
                                && !cell.value().isEmpty())
                        .map(Cell::value)
                        .distinct()
                        .count()
                > 1;
    }

    private static boolean isProse(List<String> cells) {
        return cells.stream().filter(cell -> PROSE.matcher(cell).find()).count() * 4 > cells.size();
    }

    boolean reads(Column column) {
        Role role = column.role();
        boolean wanted =
                switch (role) {
                    case CHOSEN, CHOSEN_PRODUCT, TITLE, ID, RATING, DATE -> true;
                    case PRODUCT -> !roles.contains(Role.CHOSEN_PRODUCT);
                    default -> role.isText() && !roles.contains(Role.CHOSEN);
                };
        return wanted && !ignored.contains(column.header());
    }
}
