package org.bieming.builder.folder;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * The files that Bieming writes in a lexicon folder. One that is listed here is replaced together with the others, and
 * never takes the place of a user's file. Those that only Bieming reads belong in {@code built/}.
 */
public enum BuiltFile {
    FINDINGS("findings.json", Stage.BUILD),
    VECTORS("vectors.bin", Stage.BUILD),
    RULES("rules.txt", Stage.BUILD),
    /** The candidates that the build before did not have. */
    NEWCOMERS("built/newcomers.tsv", Stage.BUILD),
    COVERAGE("built/coverage.json", Stage.BUILD),
    /** The verdicts that the lexicon follows. */
    APPLIED("built/applied.tsv", Stage.APPLY),
    /** What synonyms.txt would hold had nobody added to it. */
    UNEDITED("built/unedited.txt", Stage.APPLY),
    SYNONYMS("synonyms.txt", Stage.APPLY),
    CANDIDATES("candidates.tsv", Stage.APPLY),
    WORD_SYNONYMS("word-synonyms.tsv", Stage.APPLY),
    CHANGES("changes.tsv", Stage.APPLY),
    LEXICON("lexicon.bin", Stage.APPLY);

    /** The folder, within a lexicon folder, of Bieming's own records. */
    static final String RECORDS = "built";

    /** When a file is made. */
    enum Stage {
        /** Only by a build. An apply keeps it, a restore brings it back, and a build that has none removes it. */
        BUILD,
        /** Also by an apply or a restore, from a build's files and the decisions. */
        APPLY
    }

    private final String place;
    private final Stage stage;

    BuiltFile(String place, Stage stage) {
        this.place = place;
        this.stage = stage;
    }

    static List<BuiltFile> madeBy(Stage stage) {
        return Arrays.stream(values()).filter(file -> file.stage == stage).toList();
    }

    /** Its path within the lexicon folder. */
    String place() {
        return place;
    }

    /** No two files share one. */
    String fileName() {
        return place.substring(place.indexOf('/') + 1);
    }

    Path in(Path folder) {
        return folder.resolve(place);
    }

    boolean isText() {
        return !place.endsWith(".bin");
    }
}
