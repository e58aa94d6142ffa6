package org.bieming.builder.input.crawl;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.bieming.BadInputException;
import org.bieming.builder.work.Progress;

/** Tells the user how one reading of some files went, wherever they were read. A folder of like files is described once. */
public final class ReadReport implements CrawlReader.Listener {
    private static final int FEW_FILES = 20;

    private final Set<String> described = ConcurrentHashMap.newKeySet();
    private final int files;
    private final Progress progress;

    public ReadReport(int files, Progress progress) {
        this.files = files;
        this.progress = progress;
    }

    /** Names one of a folder's files that are of no known format, if there are any. */
    public static void passedOver(List<?> files, Progress progress) {
        if (!files.isEmpty()) {
            progress.note("Passed over " + ReadCounts.count(files.size(), "file") + " of no crawl format, such as "
                    + files.get(0) + ".");
        }
    }

    @Override
    public void took(String place, String columns) {
        if (described.add(columns) || files <= FEW_FILES) {
            progress.note(place + ": " + columns + ".");
        }
    }

    @Override
    public void warn(String message) {
        progress.note(message);
    }

    /** Sums up, and refuses a reading that cannot be what the user meant. */
    public void conclude(ReadCounts tally, ReadOptions options) {
        progress.note(tally.summary());
        if (tally.documents() == 0 && tally.malformed() > 0) {
            throw new BadInputException("no record could be read. Mend the lines named above.");
        }
        List<String> textFields = options.textFields();
        if (tally.documents() > 0 && !textFields.isEmpty() && !tally.textFieldFound()) {
            throw new BadInputException(
                    "no file has a column called " + String.join(" or ", textFields) + ". Check --text-field.");
        }
        if (tally.documents() > 0 && options.productField() != null && !tally.productFieldFound()) {
            throw new BadInputException(
                    "no file has a column called " + options.productField() + ". Check --product-field.");
        }
    }
}
