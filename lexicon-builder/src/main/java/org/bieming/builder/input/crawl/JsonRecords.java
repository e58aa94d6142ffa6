package org.bieming.builder.input.crawl;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.builder.input.crawl.Column.Cell;

/**
 * Finds the records in a JSON value, however a site or a crawler wrapped them. Objects are maps, arrays are lists, and any
 * scalar but a string is a {@link Literal}.
 */
final class JsonRecords {
    /** A number or a boolean, which may be an id but is never text. */
    record Literal(String text) {}

    private static final Column BARE_STRING = new Column("the list's strings", Role.BODY, 0);

    private final Headers headers;
    private final Consumer<List<Cell>> records;

    JsonRecords(Headers headers, Consumer<List<Cell>> records) {
        this.headers = headers;
        this.records = records;
    }

    /** Takes a record, a list of them, or an object that wraps them. */
    void add(Object value, List<Cell> inherited) {
        if (value instanceof List<?> list) {
            list.forEach(element -> add(element, inherited));
        } else if (value instanceof Map<?, ?> object) {
            boolean wraps = anyField(object, (role, child) -> role == Role.LIST && holdsText(role, child));
            boolean isRecord = wraps ? anyField(object, (role, child) -> isBody(role)) : isRecord(object);
            boolean descended = (wraps || !isRecord) && addChildren(object, isRecord, inherited);
            if (isRecord || !descended) {
                records.accept(cells(object, inherited));
            }
        } else {
            records.accept(List.of(new Cell(BARE_STRING, value instanceof String text ? text : "")));
        }
    }

    /** Takes the records inside an object. Returns whether there were any. */
    boolean addChildren(Map<?, ?> wrapper, boolean onlyLists, List<Cell> inherited) {
        List<Cell> around = wrapperCells(wrapper, inherited);
        boolean inThread = inherited.stream().anyMatch(cell -> cell.column().role() == Role.TITLE);
        boolean found = false;
        for (Map.Entry<?, ?> field : wrapper.entrySet()) {
            if (!onlyLists || roleOf(field) == Role.LIST) {
                found |= addField((String) field.getKey(), field.getValue(), around, inThread);
            }
        }
        return found;
    }

    /** What an object says about the records in it. Where a post stands beside its replies, the title is the post's. */
    List<Cell> wrapperCells(Map<?, ?> wrapper, List<Cell> inherited) {
        List<Cell> titles = wrapper.entrySet().stream()
                .filter(field -> field.getValue() instanceof Map && Headers.isPost((String) field.getKey()))
                .flatMap(field -> cells((Map<?, ?>) field.getValue(), List.of()).stream())
                .filter(cell -> cell.column().role() == Role.TITLE)
                .toList();
        return cells(wrapper, Stream.concat(titles.stream(), inherited.stream()).toList());
    }

    /**
     * Takes what stands under one key of a wrapper, if it is records. They inherit the wrapper's product. Replies inherit
     * its title too, and a single record its id, as an Elasticsearch hit gives {@code _id} to {@code _source}.
     */
    boolean addField(String key, Object value, List<Cell> around, boolean inThread) {
        Role role = headers.column(key).role();
        boolean listsObjects = role == Role.LIST
                && value instanceof List<?> list
                && list.stream().allMatch(Map.class::isInstance);
        if (!listsObjects && !holdsText(role, value)) {
            return false;
        }
        boolean single = value instanceof Map;
        boolean replies = inThread
                || Headers.listsReplies(key)
                || around.stream().anyMatch(cell -> isBody(cell.column().role()));
        add(
                value,
                around.stream()
                        .filter(cell -> switch (cell.column().role()) {
                            case CHOSEN_PRODUCT, PRODUCT -> true;
                            case TITLE -> replies;
                            case ID -> single && !replies;
                            default -> false;
                        })
                        .toList());
        return true;
    }

    private boolean isRecord(Map<?, ?> object) {
        return anyField(object, (role, value) -> role == Role.TITLE || isOwnText(role, value));
    }

    private static boolean isBody(Role role) {
        return role == Role.BODY || role == Role.CHOSEN;
    }

    /** A list of comments is part of a post that has words of its own, and otherwise a list of records. */
    private static boolean isOwnText(Role role, Object value) {
        boolean listsObjects = value instanceof List<?> list && !list.isEmpty() && list.get(0) instanceof Map;
        return role.isText()
                && (value instanceof String || (role != Role.PART && !listsObjects && !(value instanceof Literal)));
    }

    private boolean holdsText(Role role, Object value) {
        if (role == Role.PERSONAL || role.isProduct()) {
            return false;
        }
        if (value instanceof List<?> list) {
            boolean takesStrings = role == Role.LIST || role.isText();
            return list.stream()
                    .anyMatch(element -> element instanceof String ? takesStrings : holdsText(role, element));
        }
        return value instanceof Map<?, ?> object
                && anyField(object, (inner, child) -> isOwnText(inner, child) || holdsText(inner, child));
    }

    private boolean anyField(Map<?, ?> object, BiPredicate<Role, Object> test) {
        for (Map.Entry<?, ?> field : object.entrySet()) {
            if (test.test(roleOf(field), field.getValue())) {
                return true;
            }
        }
        return false;
    }

    private Role roleOf(Map.Entry<?, ?> field) {
        return headers.column((String) field.getKey()).role();
    }

    /** A record's own cells outrank those that it inherits. */
    private List<Cell> cells(Map<?, ?> record, List<Cell> inherited) {
        List<Cell> cells = new ArrayList<>(record.size() + 1);
        record.forEach((key, value) -> {
            Column column = headers.column((String) key);
            if (value instanceof String text) {
                cells.add(new Cell(column, text));
            } else if (value instanceof Literal literal) {
                cells.add(new Cell(column, column.role().isText() && !isBody(column.role()) ? "" : literal.text()));
            } else if (column.role().isText()) {
                Role role = column.role() == Role.PART ? Role.REPLY : column.role();
                cells.add(new Cell(new Column(column.header(), role, column.rank()), textIn(value)));
            } else if (value instanceof Map<?, ?> object
                    && (column.role().isProduct() || column.role() == Role.TITLE)) {
                Stream.of("name", "title", "rendered")
                        .map(object::get)
                        .filter(String.class::isInstance)
                        .forEach(name -> cells.add(new Cell(column, (String) name)));
            } else if (column.role() == Role.OTHER) {
                cells.add(new Cell(column, "")); // So that a message can list it.
            }
            if (headers.hasChoice() && !column.role().isChosen()) {
                addChosen(column.header(), value, cells);
            }
        });
        List<Cell> lacking = inherited.stream()
                .filter(given -> cells.stream()
                        .noneMatch(own -> own.column().role() == given.column().role()
                                && !own.value().isBlank()))
                .toList();
        cells.addAll(lacking);
        return cells;
    }

    private String textIn(Object value) {
        Stream<?> parts = Stream.of();
        if (value instanceof String text) {
            return text.strip();
        } else if (value instanceof List<?> list) {
            parts = list.stream();
        } else if (value instanceof Map<?, ?> object) {
            parts = object.entrySet().stream()
                    .filter(field -> roleOf(field).isText() || roleOf(field) == Role.LIST)
                    .sorted(Comparator.comparing(field -> headers.column((String) field.getKey()), Column.PRECEDENCE))
                    .map(Map.Entry::getValue);
        }
        return parts.map(this::textIn).filter(text -> !text.isEmpty()).collect(Collectors.joining("\n"));
    }

    /** Looks below the top of a record for the fields that the user names, by key or by dotted path. */
    private void addChosen(String path, Object value, List<Cell> cells) {
        if (value instanceof List<?> list) {
            list.forEach(element -> addChosen(path, element, cells));
        } else if (value instanceof Map<?, ?> object) {
            object.forEach((key, child) -> {
                Column byKey = headers.column((String) key);
                Column column = byKey.role().isChosen() ? byKey : headers.chosenAt(path + "." + key);
                if (column == null) {
                    addChosen(path + "." + key, child, cells);
                } else {
                    cells.add(new Cell(column, child instanceof Literal literal ? literal.text() : textIn(child)));
                }
            });
        }
    }
}
