package org.bieming.builder.folder;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.bieming.BadInputException;
import org.bieming.builder.folder.BuiltFile.Stage;
import org.bieming.builder.folder.LexiconFolder.Outcome;
import org.bieming.builder.folder.RuledPair.Origin;
import org.bieming.builder.folder.SafeFiles.Content;
import org.bieming.builder.input.rule.Rule;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.LexiconFile;
import org.jspecify.annotations.Nullable;

/** One write to a lexicon folder. Each lays today's rules and decisions over a build: a new one, the folder's, or the one before. */
final class Publisher {
    private final LexiconFolder folder;
    private final FolderFiles files;
    private final Progress progress;
    private final Map<BuiltFile, Content> contents = new EnumMap<>(BuiltFile.class);

    Publisher(LexiconFolder folder, FolderFiles files, Progress progress) {
        this.folder = folder;
        this.files = files;
        this.progress = progress;
    }

    Outcome publish(StoredFindings mined, @Nullable List<Rule> given, Map<BuiltFile, Content> others) {
        return inTurn(() -> {
            List<Candidate> before = previousCandidates();
            List<Rule> rules = given == null ? folder.keptRules() : given;
            contents.putAll(others);
            contents.put(BuiltFile.FINDINGS, mined::write);
            contents.put(BuiltFile.RULES, out -> SynonymsFile.writeRules(SynonymsFile.RULES_HEADING, rules, out));
            contents.put(BuiltFile.NEWCOMERS, out -> writeNewcomers(before, mined, out));
            return write(settle(mined, rules, before));
        });
    }

    Outcome apply() {
        return inTurn(() -> {
            Outcome outcome = settle(folder.mined(), folder.keptRules(), previousCandidates());
            return files.holds(contents) ? outcome : write(outcome);
        });
    }

    Outcome restore() {
        return inTurn(() -> {
            BuiltFile.madeBy(Stage.BUILD).stream()
                    .filter(file -> Files.exists(files.previous(file)))
                    .forEach(file -> contents.put(file, Content.of(files.previous(file))));
            List<Rule> rules = SynonymsFile.rulesIn(files.previous(BuiltFile.RULES));
            return write(settle(StoredFindings.read(files.previous(BuiltFile.FINDINGS)), rules, previousCandidates()));
        });
    }

    private Outcome inTurn(SafeFiles.Work<Outcome> work) {
        try {
            return files.locked(work);
        } catch (IOException e) {
            String state = files.isUnfinished()
                    ? "The next command on it will put the new files in place."
                    : "Its files are as they were.";
            throw new UncheckedIOException(
                    "cannot write to " + folder.path() + ": " + e.getMessage() + ". " + state, e);
        }
    }

    /** The decisions are read only now, so that a verdict made while the build ran is in its lexicon. */
    private Outcome settle(StoredFindings mined, List<Rule> rules, List<Candidate> before) {
        List<Verdict> verdicts = folder.decisions().read(progress);
        List<RuledPair> written = folder.handWritten(rules, mined.names());
        Ruling ruling = new Ruling(mined, written).under(verdicts);
        ruling.renames(verdicts).report(written, folder.decisions().file().toString(), progress);
        List<RuledPair> entries = ruling.entries();

        Outcome outcome = new Outcome(entries, Change.between(before, entries), ruling.lexicon());
        contents.put(BuiltFile.LEXICON, out -> LexiconFile.write(outcome.lexicon(), out));
        contents.put(BuiltFile.CANDIDATES, out -> CandidatesFile.write(entries, out));
        contents.put(BuiltFile.SYNONYMS, out -> SynonymsFile.write(entries, written, out));
        contents.put(BuiltFile.UNEDITED, out -> SynonymsFile.write(withoutEdits(entries), withoutEdits(written), out));
        contents.put(BuiltFile.APPLIED, out -> Decisions.write(verdicts, out));
        return outcome;
    }

    private Outcome write(Outcome outcome) throws IOException {
        contents.put(BuiltFile.CHANGES, out -> Change.write(outcome.changes(), out));
        files.replace(contents, progress);
        return outcome;
    }

    private static List<RuledPair> withoutEdits(List<RuledPair> entries) {
        return entries.stream().filter(entry -> entry.origin() != Origin.EDIT).toList();
    }

    private List<Candidate> previousCandidates() {
        try {
            return folder.find(BuiltFile.CANDIDATES).map(CandidatesFile::read).orElse(List.of());
        } catch (BadInputException e) {
            progress.note("Cannot compare with the lexicon before: " + e.getMessage());
            return List.of();
        }
    }

    private static void writeNewcomers(List<Candidate> before, StoredFindings mined, OutputStream out)
            throws IOException {
        Set<PairKey> known = before.stream().map(PairKey::of).collect(Collectors.toSet());
        Tsv.write(
                out,
                List.of("name", "alias"),
                mined.candidates().stream()
                        .filter(candidate -> !known.isEmpty() && !known.contains(PairKey.of(candidate)))
                        .map(candidate -> List.of(candidate.name(), candidate.alias())));
    }
}
