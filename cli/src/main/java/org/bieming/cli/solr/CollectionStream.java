package org.bieming.cli.solr;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.StreamSupport;

/** A collection as JSON Lines, with fields that look as they would in a crawl. */
final class CollectionStream extends InputStream {
    /** Such as {@code _version_}, and the catch-all {@code _text_}. */
    private static final Pattern SOLRS_OWN = Pattern.compile("_.*_");

    /** The endings of the stock dynamic fields, which say a type and no meaning. */
    private static final Pattern TYPE = Pattern.compile("_(txt(_\\w+)?|t(_sort)?|ws|(s|i|l|f|d|dt)s?)$");

    private final CollectionPages pages;
    private final List<String> named;
    private InputStream page = InputStream.nullInputStream();
    private boolean ended;

    /** The fields that the user has named are left as they are called. */
    CollectionStream(CollectionPages pages, List<String> named) {
        this.pages = pages;
        this.named = named;
    }

    @Override
    public int read() throws IOException {
        return filled().read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        return filled().read(buffer, offset, length);
    }

    private InputStream filled() throws IOException {
        if (page.available() == 0 && !ended) {
            StringBuilder lines = new StringBuilder();
            pages.next().forEach(document -> lines.append(record(document)).append('\n'));
            ended = lines.isEmpty();
            page = new ByteArrayInputStream(lines.toString().getBytes(UTF_8));
        }
        return page;
    }

    private ObjectNode record(JsonNode document) {
        ObjectNode record = JsonNodeFactory.instance.objectNode();
        for (Map.Entry<String, JsonNode> field : document.properties()) {
            String name = field.getKey();
            String bare = TYPE.matcher(name).replaceFirst("");
            if (named.contains(name) || !SOLRS_OWN.matcher(name).matches()) {
                record.set(
                        named.contains(name) || document.has(bare) || record.has(bare) ? name : bare,
                        single(field.getValue()));
            }
        }
        return record;
    }

    /** A schemaless collection makes a list of every value. */
    private static JsonNode single(JsonNode value) {
        if (value.isArray() && value.size() == 1) {
            return value.get(0);
        }
        return value.path(0).isTextual()
                ? JsonNodeFactory.instance.textNode(StreamSupport.stream(value.spliterator(), false)
                        .map(JsonNode::asText)
                        .collect(Collectors.joining("\n")))
                : value;
    }
}
