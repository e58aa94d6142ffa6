package org.bieming.builder.folder;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.OutputStream;
import org.bieming.builder.mine.findings.Neighbour;

/** The folder's JSON files. Each is an object of lists, with a line for each item so that git can show what changed. */
final class JsonFiles {
    static final ObjectMapper JSON = JsonMapper.builder()
            .withConfigOverride(
                    Neighbour.class, type -> type.setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY)))
            .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
            .build();

    private JsonFiles() {}

    static void write(Object value, OutputStream out) throws IOException {
        JSON.writer(new ItemLines()).writeValue(out, value);
    }

    private static final class ItemLines extends MinimalPrettyPrinter {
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
