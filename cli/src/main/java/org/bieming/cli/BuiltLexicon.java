package org.bieming.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bieming.BadInputException;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.LexiconFile;
import org.jspecify.annotations.Nullable;

/** Finds the file that Solr is to load. */
final class BuiltLexicon {
    private BuiltLexicon() {}

    /** The same as {@link #checked}, after making the lexicon follow any decisions that are newer than it. */
    static Path upToDate(Path folderOrFile, Progress progress) throws IOException {
        LexiconFolder stale = staleFolder(folderOrFile);
        if (stale != null) {
            progress.note("Applying the decisions and rules that have changed in " + stale.path() + ".");
            StringWriter report = new StringWriter();
            OutcomeReport.print(stale.apply(progress), stale, new PrintWriter(report));
            progress.note(report.toString().strip());
        }
        return checked(folderOrFile);
    }

    /** The products of a folder. A lexicon file alone has none. */
    static List<Product> products(Path folderOrFile) {
        LexiconFolder folder = folderOf(folderOrFile);
        return folder == null ? List.of() : folder.products();
    }

    /** The folder, also when its lexicon.bin is named, if that lags behind the decisions. */
    static @Nullable LexiconFolder staleFolder(Path folderOrFile) {
        LexiconFolder folder = folderOf(folderOrFile);
        return folder != null && folder.isStale() ? folder : null;
    }

    private static @Nullable LexiconFolder folderOf(Path folderOrFile) {
        Path path = folderOrFile.endsWith("lexicon.bin") && Files.isRegularFile(folderOrFile)
                ? folderOrFile.resolveSibling(".").normalize().toAbsolutePath()
                : folderOrFile;
        return Files.isDirectory(path) ? new LexiconFolder(path) : null;
    }

    /** The lexicon file of a folder, or the file itself, after checking that it is sound. */
    static Path checked(Path folderOrFile) throws IOException {
        Path file = Files.isDirectory(folderOrFile) ? new LexiconFolder(folderOrFile).lexiconFile() : folderOrFile;
        if (!Files.exists(file)) {
            throw new BadInputException(file + " does not exist. Give the folder that `bieming build --out` wrote.");
        }
        LexiconFile.read(file);
        return file;
    }
}
