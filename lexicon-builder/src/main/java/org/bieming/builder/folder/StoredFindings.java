package org.bieming.builder.folder;

import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.bieming.BadInputException;
import org.bieming.builder.input.catalog.Product;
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
        List<Neighbour> neighbours,
        List<Product> products,
        List<Candidate> synonyms) {
    private static final int FORMAT = 1;

    /** The findings of a folder built before there were products have only names, and no synonyms. */
    public StoredFindings {
        products = Objects.requireNonNullElseGet(
                products, () -> names.stream().map(Product::named).toList());
        synonyms = Objects.requireNonNullElse(synonyms, List.of());
    }

    static StoredFindings of(List<Product> products, Findings findings) {
        return new StoredFindings(
                FORMAT,
                Product.namesOf(products),
                findings.candidates(),
                findings.relations(),
                findings.neighbours(),
                products,
                findings.synonyms());
    }

    static StoredFindings read(Path file) throws IOException {
        try (JsonParser opening = JsonFiles.JSON.createParser(file.toFile())) {
            if (opening.nextToken() != JsonToken.START_OBJECT
                    || !"format".equals(opening.nextFieldName())
                    || opening.nextIntValue(0) != FORMAT) {
                throw new BadInputException(file + " is not in this version's format. Run build again.");
            }
            return JsonFiles.JSON.readValue(file.toFile(), StoredFindings.class);
        } catch (JsonProcessingException e) {
            throw new BadInputException(file + " is damaged. Run build again.", e);
        }
    }

    void write(OutputStream out) throws IOException {
        JsonFiles.write(this, out);
    }
}
