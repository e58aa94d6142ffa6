package org.bieming.builder.input.crawl;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.bieming.BadInputException;
import org.bieming.builder.input.crawl.Column.Cell;
import org.bieming.builder.input.table.Input;
import org.bieming.builder.input.table.InputLimits;
import org.bieming.builder.input.table.Lines;
import org.jspecify.annotations.Nullable;

/**
 * Streams one JSON file. With a record a line, a malformed record costs that line alone. Otherwise the file is one or more
 * values of any size, whose long lists are handed on as they are read.
 */
public final class JsonCrawl {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(InputLimits.NESTING)
                    .maxStringLength(InputLimits.RECORD)
                    .build())
            .build();
    private static final Set<String> LINE_EXTENSIONS = Set.of("jsonl", "ndjson", "jl");
    private static final Pattern OPENING =
            Pattern.compile("[\\s\\[]*+\\{\\s*+[\"']|\\s*+\\[\\s*+\"[^\"]*+\"\\s*+[,\\]]");
    private static final Pattern BETWEEN_RECORDS = Pattern.compile("[\\s\\[\\],]*|\\s*//.*");

    /** What a value costs in memory beyond its characters, counted in characters. */
    private static final int OVERHEAD = 8;

    /** No one record has a list this large, or this many objects as fields. */
    private static final int LONG_LIST = InputLimits.RECORD / 4;

    private static final int MANY_FIELDS = 1000;

    private final String file;
    private final DocumentAssembler assembler;
    private final JsonRecords records;
    private final DocumentSink sink;
    private long held;
    private boolean handedOn;
    private long line;
    private long undecodableLine;

    JsonCrawl(String file, Headers headers, List<String> demanded, DocumentSink sink) {
        this.file = file;
        this.assembler = new DocumentAssembler(file, null, demanded, sink);
        this.records = new JsonRecords(headers, this::add);
        this.sink = sink;
    }

    public static boolean recognises(Input input) {
        return input.extension().equals("json")
                || LINE_EXTENSIONS.contains(input.extension())
                || OPENING.matcher(input.head()).lookingAt();
    }

    void read(Input input) throws IOException {
        if (hasRecordPerLine(input)) {
            readLines(input.lines());
        } else {
            readValues(input.reader());
        }
        assembler.finish();
    }

    private void add(List<Cell> record) {
        if (undecodableLine > 0 && record.stream().map(Cell::value).anyMatch(Input::isUndecodable)) {
            sink.undecodable(file + ", line " + undecodableLine);
        } else {
            assembler.add(record);
        }
    }

    private static boolean hasRecordPerLine(Input input) {
        List<String> lines = input.head()
                .lines()
                .filter(text -> !BETWEEN_RECORDS.matcher(text).matches())
                .limit(20)
                .map(String::strip)
                .toList();
        if (lines.size() < 2) {
            return LINE_EXTENSIONS.contains(input.extension())
                    && !input.head().stripLeading().startsWith("[");
        }
        boolean opensValue =
                lines.get(0).startsWith("[") || lines.get(0).matches("(?s)\\{(.*[\\[{]|\\s*\"\\w+\":\\s*\\[.*,)?");
        long whole = lines.stream()
                .filter(text -> text.length() > 2 && text.startsWith("{"))
                .count();
        return !opensValue && whole * 2 >= lines.size() + (LINE_EXTENSIONS.contains(input.extension()) ? 0 : 1);
    }

    private void readLines(Lines lines) throws IOException {
        for (String text = lines.next(); text != null; text = lines.next()) {
            line = lines.number();
            if (!text.startsWith("{") && BETWEEN_RECORDS.matcher(text).matches()) {
                continue;
            }
            if (Input.isUndecodable(text)) {
                sink.undecodable(file + ", line " + line);
                continue;
            }
            int end = text.length();
            while (end > 1 && ", \t".indexOf(text.charAt(end - 1)) >= 0) {
                end--;
            }
            try (JsonParser parser = JSON.createParser(text.toCharArray(), 0, end)) {
                while (parser.nextToken() != null) {
                    held = 0;
                    if (!parser.currentToken().isStructStart() && parser.currentToken() != JsonToken.VALUE_STRING) {
                        sink.report(file + ", line " + line, "it is no JSON object");
                        break;
                    }
                    records.add(value(parser, "", null), List.of());
                    if (text.charAt(end - 1) == ']' && text.startsWith("{")) {
                        break; // The last record of a list, with the list's bracket.
                    }
                }
            } catch (StreamConstraintsException e) {
                throw beyondLimit(e, line);
            } catch (JsonProcessingException e) {
                sink.report(file + ", line " + line, fault(e));
            }
        }
    }

    private void readValues(Reader reader) throws IOException {
        try (JsonParser parser = JSON.createParser(reader)) {
            try {
                while (parser.nextToken() != null) {
                    held = 0;
                    handedOn = false;
                    Object value = value(parser, "", Map.of());
                    if (handedOn && value instanceof Map<?, ?> wrapper) {
                        records.addChildren(wrapper, false, List.of());
                    } else {
                        records.add(value, List.of());
                    }
                }
            } catch (StreamConstraintsException e) {
                throw beyondLimit(e, parser.currentLocation().getLineNr());
            } catch (JsonProcessingException e) {
                String place = file + ", line " + parser.currentLocation().getLineNr();
                if (parser.releaseBuffered(Writer.nullWriter()) > 0 || reader.read() >= 0) {
                    throw new BadInputException(
                            place + ", column " + parser.currentLocation().getColumnNr() + ": " + fault(e)
                                    + ". Nothing after it can be read: mend the JSON there.",
                            e);
                }
                sink.report(place, "the file ends in the middle of it");
            }
        }
    }

    /**
     * Reads the value at the parser. Only outside all lists may a list be one of records, and so be handed on early.
     *
     * @param wrapper what has been read of the object around it; null inside a list
     */
    private Object value(JsonParser parser, String key, @Nullable Map<String, Object> wrapper) throws IOException {
        held += OVERHEAD;
        if (held > InputLimits.RECORD + LONG_LIST) {
            throw InputLimits.recordTooLong(file + ", line "
                    + (line > 0 ? line : parser.currentLocation().getLineNr()));
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(parser, wrapper != null);
            case START_ARRAY -> list(parser, key, wrapper);
            case VALUE_STRING -> {
                String text = parser.getText();
                held += text.length();
                if (Input.isUndecodable(text)) {
                    undecodableLine = parser.currentLocation().getLineNr();
                }
                yield text;
            }
            case VALUE_NULL -> new JsonRecords.Literal("");
            default -> new JsonRecords.Literal(parser.getText().equals("NaN") ? "" : parser.getText());
        };
    }

    private Map<String, Object> object(JsonParser parser, boolean outermost) throws IOException {
        Map<String, Object> object = new LinkedHashMap<>();
        long before = held;
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            parser.nextToken();
            held += key.length();
            object.put(key, value(parser, key, outermost ? object : null));
            if (outermost && object.size() > MANY_FIELDS) {
                records.addChildren(object, false, List.of());
                object.clear();
                held = before;
                handedOn = true;
            }
        }
        return object;
    }

    private List<Object> list(JsonParser parser, String key, @Nullable Map<String, Object> wrapper) throws IOException {
        List<Object> list = new ArrayList<>();
        long before = held;
        try {
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                list.add(value(parser, key, null));
                if (wrapper != null && (key.isEmpty() || held - before > LONG_LIST)) {
                    handOn(key, list, wrapper);
                    held = before;
                }
            }
        } catch (JsonProcessingException e) {
            if (wrapper != null) {
                handOn(key, list, wrapper); // A crawler that was stopped leaves whole records before the cut.
            }
            throw e;
        }
        return list;
    }

    private void handOn(String key, List<Object> list, Map<String, Object> wrapper) {
        if (key.isEmpty()) {
            records.add(list, List.of());
        } else {
            records.addField(key, list, records.wrapperCells(wrapper, List.of()), false);
        }
        list.clear();
        handedOn = true;
    }

    private BadInputException beyondLimit(StreamConstraintsException e, long at) {
        String place = file + ", line " + at;
        return e.getOriginalMessage().contains("nesting")
                ? new BadInputException(
                        place + ": the JSON is nested deeper than the limit of " + InputLimits.NESTING + ".", e)
                : InputLimits.recordTooLong(place);
    }

    private static String fault(JsonProcessingException e) {
        if (Input.isUndecodable(e.getOriginalMessage())) {
            return "bytes that do not decode (see --encoding)";
        }
        return "not JSON (" + e.getOriginalMessage().split(": (was )?expect| \\(start marker|\n", 2)[0] + ")";
    }
}
