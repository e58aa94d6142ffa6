package org.bieming.builder.folder;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.bieming.BadInputException;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Neighbour;
import org.bieming.builder.mine.findings.Relation;

/**
 * What a build mined, untouched by rules and verdicts, as {@code findings.json} keeps it. From this the lexicon can be
 * made again without the crawl.
 */
@JsonPropertyOrder("format")
public record StoredFindings(
        int format,
        List<String> names,
        List<Candidate> candidates,
        List<Relation> relations,
        List<Neighbour> neighbours) {
    private static final int FORMAT = 1;

    private static final ObjectMapper JSON = JsonMapper.builder()
            .withConfigOverride(
                    Neighbour.class, type -> type.setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY)))
            .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
            .build();

    static StoredFindings of(List<String> names, Findings findings) {
        return new StoredFindings(FORMAT, names, findings.candidates(), findings.relations(), findings.neighbours());
    }

    static StoredFindings read(Path file) throws IOException {
        try (JsonParser opening = JSON.createParser(file.toFile())) {
            if (opening.nextToken() != JsonToken.START_OBJECT
                    || !"format".equals(opening.nextFieldName())
                    || opening.nextIntValue(0) != FORMAT) {
                throw new BadInputException(file + " is not in this version's format. Run build again.");
            }
            return JSON.readValue(file.toFile(), StoredFindings.class);
        } catch (JsonProcessingException e) {
            throw new BadInputException(file + " is damaged. Run build again.", e);
        }
    }

    void write(OutputStream out) throws IOException {
        JSON.writer(new RecordLines()).writeValue(out, this);
    }

    /** Gives each name, candidate, relation and neighbour a line, so that git can store and show what changed. */
    private static final class RecordLines extends MinimalPrettyPrinter {
        private static final long serialVersionUID = 1;

        @Override
        public void beforeArrayValues(JsonGenerator json) throws IOException {
            if (json.getOutputContext().getNestingDepth() == 2) {
                json.writeRaw('\n');
            }
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
            super.writeArrayValueSeparator(json);
            beforeArrayValues(json);
        }
    }
}
