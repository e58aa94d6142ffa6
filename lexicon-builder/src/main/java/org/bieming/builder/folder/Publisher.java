package org.bieming.builder.folder;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.folder.BuiltFile.Stage;
import org.bieming.builder.folder.LexiconFolder.Outcome;
import org.bieming.builder.folder.RuledPair.Origin;
import org.bieming.builder.folder.SafeFiles.Content;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.input.crawl.ReadCounts;
import org.bieming.builder.input.rule.Rule;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.vectors.VectorFiles;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconFile;

/** One write to a lexicon folder. Each lays today's rules and decisions over a build: a new one, the folder's, or the one before. */
final class Publisher {
    private static final int NAMES_LISTED = 20;

    private final LexiconFolder folder;
    private final FolderFiles files;
    private final Progress progress;
    private final Map<BuiltFile, Content> contents = new EnumMap<>(BuiltFile.class);

    Publisher(LexiconFolder folder, FolderFiles files, Progress progress) {
        this.folder = folder;
        this.files = files;
        this.progress = progress;
    }

    Outcome publish(NewBuild build) {
        StoredFindings mined = StoredFindings.of(build.products(), build.findings());
        Coverage coverage = count(build, mined);
        return inTurn(() -> {
            List<Candidate> before = previousCandidates();
            List<Rule> rules = rulesOf(build);
            contents.put(BuiltFile.FINDINGS, mined::write);
            contents.put(
                    BuiltFile.VECTORS,
                    out -> VectorFiles.writeBinary(build.findings().vectors(), out));
            contents.put(BuiltFile.COVERAGE, coverage::write);
            contents.put(BuiltFile.RULES, out -> SynonymsFile.writeRules(SynonymsFile.RULES_HEADING, rules, out));
            contents.put(BuiltFile.NEWCOMERS, out -> writeNewcomers(before, mined, out));
            return settle(mined, rules, before, coverage, build.force());
        });
    }

    private List<Rule> rulesOf(NewBuild build) {
        return build.rules() == null ? folder.keptRules() : build.rules();
    }

    /** This reads the crawls, so it is done before the folder is locked. */
    private Coverage count(NewBuild build, StoredFindings mined) {
        if (build.crawls() == null) {
            return Coverage.NONE;
        }
        Coverage coverage = count(
                mined.products(),
                folder.ruling(mined, rulesOf(build), folder.decisions().read()),
                build.crawls());
        List<String> absent = coverage.absent(mined.names());
        if (!absent.isEmpty()) {
            progress.note("No review holds " + ReadCounts.count(absent.size(), "name") + " as the catalogue spells "
                    + (absent.size() == 1 ? "it: " : "them: ")
                    + absent.stream()
                            .limit(NAMES_LISTED)
                            .map(name -> '"' + name + '"')
                            .collect(Collectors.joining(", "))
                    + (absent.size() > NAMES_LISTED ? " and more." : "."));
        }
        return coverage;
    }

    Coverage count(List<Product> products, Ruling ruling, Archive crawls) {
        return CoverageCount.over(
                new ProductIndex(products),
                crawls,
                ruling,
                previousCandidates().stream()
                        .filter(pair -> pair.status() == Status.ACCEPTED)
                        .toList());
    }

    List<Change> changesUnder(Ruling ruling, Coverage coverage) {
        return new LiveComparison(new LiveAliases(previousCandidates(), coverage), ruling.live(coverage), ruling)
                .changes();
    }

    Outcome apply() {
        return inTurn(() -> settle(folder.mined(), folder.keptRules(), previousCandidates(), folder.coverage(), true));
    }

    Outcome restore() {
        return inTurn(() -> {
            BuiltFile.madeBy(Stage.BUILD).stream()
                    .filter(file -> Files.exists(files.previous(file)))
                    .forEach(file -> contents.put(file, Content.of(files.previous(file))));
            List<Rule> rules = SynonymsFile.rulesIn(files.previous(BuiltFile.RULES));
            Path counted = files.previous(BuiltFile.COVERAGE);
            Coverage coverage = Files.exists(counted) ? Coverage.read(counted) : Coverage.NONE;
            return settle(
                    StoredFindings.read(files.previous(BuiltFile.FINDINGS)),
                    rules,
                    previousCandidates(),
                    coverage,
                    true);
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
    private Outcome settle(
            StoredFindings mined, List<Rule> rules, List<Candidate> before, Coverage coverage, boolean force)
            throws IOException {
        List<Verdict> verdicts = folder.decisions().read(progress);
        List<RuledPair> written = folder.handWritten(rules, mined.names());
        Ruling ruling = new Ruling(mined, written).under(verdicts);
        List<RuledPair> synonyms = ruling.synonyms();
        ruling.renames(verdicts)
                .report(
                        Stream.concat(written.stream(), synonyms.stream()).toList(),
                        folder.decisions().file().toString(),
                        progress);
        List<RuledPair> entries = ruling.entries();

        LiveComparison comparison = new LiveComparison(
                new LiveAliases(before, orElse(folder::coverage, Coverage.NONE)), ruling.live(coverage), ruling);
        if (!force) {
            comparison.refuseLargeLoss(folder.path().toString());
        }
        Lexicon lexicon = ruling.lexicon();
        contents.put(BuiltFile.LEXICON, out -> LexiconFile.write(lexicon, out));
        contents.put(BuiltFile.CANDIDATES, out -> CandidatesFile.write(entries, out));
        contents.put(BuiltFile.WORD_SYNONYMS, out -> CandidatesFile.write(synonyms, out));
        contents.put(BuiltFile.SYNONYMS, out -> SynonymsFile.write(entries, written, out));
        contents.put(BuiltFile.UNEDITED, out -> SynonymsFile.write(withoutEdits(entries), withoutEdits(written), out));
        contents.put(BuiltFile.APPLIED, out -> Decisions.write(verdicts, out));
        if (!contents.containsKey(BuiltFile.FINDINGS) && files.holds(contents)) {
            return new Outcome(entries, List.of(), lexicon, false);
        }
        List<Change> changes = comparison.changes();
        contents.put(BuiltFile.CHANGES, out -> Change.write(changes, out));
        files.replace(contents, progress);
        return new Outcome(entries, changes, lexicon, true);
    }

    private static List<RuledPair> withoutEdits(List<RuledPair> entries) {
        return entries.stream().filter(entry -> entry.origin() != Origin.EDIT).toList();
    }

    /** A table that cannot be read, as after a conflict in git, must not let any build pass. */
    private List<Candidate> previousCandidates() {
        try {
            return folder.find(BuiltFile.CANDIDATES).map(CandidatesFile::read).orElseGet(this::candidatesAsApplied);
        } catch (BadInputException damaged) {
            return candidatesAsApplied();
        }
    }

    private List<Candidate> candidatesAsApplied() {
        if (folder.find(BuiltFile.FINDINGS).isEmpty()) {
            return List.of();
        }
        return orElse(
                () -> folder.ruling(folder.mined(), folder.keptRules(), folder.appliedVerdicts()).entries().stream()
                        .map(RuledPair::candidate)
                        .toList(),
                List.of());
    }

    /** Building again is the remedy for a damaged file, so that must not stop it. */
    private <T> T orElse(Supplier<T> earlier, T none) {
        try {
            return earlier.get();
        } catch (BadInputException e) {
            progress.note("Cannot compare with the lexicon before: " + e.getMessage());
            return none;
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
