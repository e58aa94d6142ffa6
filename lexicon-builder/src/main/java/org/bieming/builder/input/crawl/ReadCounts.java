package org.bieming.builder.input.crawl;

import java.io.Serializable;
import java.util.Locale;

/**
 * What reading came to. Tallies of separate files add up.
 *
 * @param empty records without any text
 * @param malformed records that could not be read
 * @param textFieldFound whether some file had a column that {@code --text-field} names
 * @param productFieldFound the same for {@code --product-field}
 */
public record ReadCounts(
        long files, long documents, long empty, long malformed, boolean textFieldFound, boolean productFieldFound)
        implements Serializable {
    public static final ReadCounts NONE = new ReadCounts(0, 0, 0, 0, false, false);

    public ReadCounts plus(ReadCounts other) {
        return new ReadCounts(
                files + other.files,
                documents + other.documents,
                empty + other.empty,
                malformed + other.malformed,
                textFieldFound || other.textFieldFound,
                productFieldFound || other.productFieldFound);
    }

    public ReadCounts withFiles(long number) {
        return new ReadCounts(number, documents, empty, malformed, textFieldFound, productFieldFound);
    }

    public String summary() {
        return "Read " + count(documents, "document") + " from " + count(files, "file")
                + (empty == 0 ? "" : "; " + count(empty, "record") + " had no text")
                + (malformed == 0 ? "" : "; skipped " + count(malformed, "malformed record")) + ".";
    }

    /** "1 file", "2,000 files". */
    public static String count(long number, String noun) {
        return String.format(
                Locale.ROOT, "%,d %s%s", number, noun, Math.abs(number) == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }
}
