package org.bieming.builder;

import java.nio.file.Path;
import java.util.Locale;
import org.bieming.BadInputException;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.folder.StoredFindings;
import org.bieming.builder.mine.findings.Status;

/** Refuses, before any mining, a build that looks like a mistake. */
final class Slips {
    private static final double MOST_MALFORMED = 0.2;
    private static final int FEW_RECORDS = 10;

    private Slips() {}

    static void refuseForgottenCatalogue(LexiconFolder folder) {
        if (hadCatalogue(folder)) {
            throw new BadInputException(
                    folder.path() + " was built with a catalogue, and would lose its products and mined"
                            + " aliases without one, so it was left as it was. Give --catalog, or --force if that is meant.");
        }
    }

    /** Only a build with a catalogue has listings, or accepts what it mined. */
    private static boolean hadCatalogue(LexiconFolder folder) {
        try {
            StoredFindings mined = folder.mined();
            return mined.products().stream()
                            .anyMatch(product -> !product.listings().isEmpty())
                    || mined.candidates().stream().anyMatch(candidate -> candidate.status() == Status.ACCEPTED);
        } catch (BadInputException noSoundBuild) {
            return false;
        }
    }

    /** A few bad records in a small file are no sign of a wrong export, unless they are most of it. */
    static void refuseMuchMalformed(Archive archive, Path out) {
        long bad = archive.malformed();
        long records = archive.size() + archive.duplicates() + bad;
        if (bad > records * (bad < FEW_RECORDS ? 0.5 : MOST_MALFORMED)) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "%,d of the crawls' %,d records are malformed, so %s was left as it was. `bieming read` shows how they are read."
                            + " To build from the others, give --force.",
                    bad,
                    records,
                    out));
        }
    }
}
