package org.bieming.builder.folder;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.bieming.builder.folder.RuledPair.Origin;
import org.bieming.builder.input.rule.Rule;
import org.bieming.builder.input.rule.SynonymRules;
import org.bieming.builder.input.table.Input;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.vectors.VectorFiles;
import org.bieming.builder.vectors.space.Space;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconFile;
import org.jspecify.annotations.Nullable;

/** The folder that {@code build} writes. Its built files change together; {@code decisions.tsv} is only read. */
public final class LexiconFolder {
    private static final String LEXICON = "lexicon.bin";
    private static final String CANDIDATES = "candidates.tsv";
    private static final String SYNONYMS = "synonyms.txt";
    private static final String CHANGES = "changes.tsv";
    private static final String RULES = "rules.txt";
    private static final String FINDINGS = "findings.json";
    private static final String VECTORS = "vectors.bin";

    /** The candidates that the build before did not have. */
    private static final String NEWCOMERS = "newcomers.tsv";

    /** The verdicts that the lexicon follows. */
    private static final String APPLIED = "applied.tsv";

    /** What synonyms.txt would hold had nobody added to it. */
    private static final String UNEDITED = "unedited.txt";

    /** What a spreadsheet makes of a name such as 7-11. */
    private static final Pattern DATE =
            Pattern.compile("\\d+月\\d+日|\\d+-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\\d\\d|\\d+[-/]\\d+[-/]\\d+");

    private final Path path;
    private final @Nullable String encoding;
    private final Generations generations;

    /** What a build or an apply left in the folder. */
    public record Outcome(List<RuledPair> entries, List<Change> changes, Lexicon lexicon) {}

    /** The folder need not exist yet. */
    public LexiconFolder(Path path) {
        this(path, null);
    }

    /** The encoding is that of a decisions.tsv that is not Unicode; null to detect it. */
    public LexiconFolder(Path path, @Nullable String encoding) {
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new BadInputException(path + " is a file. A lexicon is a folder.");
        }
        this.path = path;
        this.encoding = encoding;
        this.generations =
                new Generations(path, List.of(LEXICON, CANDIDATES, SYNONYMS, CHANGES, RULES, FINDINGS, VECTORS));
    }

    public Path path() {
        return path;
    }

    public Path lexiconFile() {
        return existing(LEXICON);
    }

    public Path candidatesFile() {
        return existing(CANDIDATES);
    }

    public Path vectorsFile() {
        return existing(VECTORS);
    }

    public Path changesFile() {
        return existing(CHANGES);
    }

    public Path findingsFile() {
        return existing(FINDINGS);
    }

    public Decisions decisions() {
        return new Decisions(path.resolve("decisions.tsv"), encoding);
    }

    /** The verdicts as they were when the lexicon was last written. */
    public List<Verdict> appliedVerdicts() {
        return new Decisions(generations.current().resolve(APPLIED), null).read();
    }

    public StoredFindings mined() {
        try {
            return StoredFindings.read(findingsFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Space space() {
        return Space.of(VectorFiles.read(vectorsFile()), path.toString(), Progress.SILENT);
    }

    /** The candidates that are new since the build before. A first build has none. */
    public Set<PairKey> newcomers() {
        Path file = generations.current().resolve(NEWCOMERS);
        return !Files.exists(file)
                ? Set.of()
                : Tsv.read(file, null, "name", "alias").stream()
                        .map(row -> PairKey.of(row.get("name"), row.get("alias")))
                        .collect(Collectors.toSet());
    }

    /** Whether a file is this folder's own synonyms.txt, whose mined lines must not come back as rules. */
    public boolean isOwnSynonyms(Path file) {
        try {
            return Files.exists(path.resolve(SYNONYMS)) && Files.isSameFile(file, path.resolve(SYNONYMS));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rules that an earlier build was given. */
    public List<Rule> keptRules() {
        return rulesIn(path.resolve(RULES));
    }

    /** The pairs that the user wrote: those of the rules, and those added to synonyms.txt. */
    public List<RuledPair> handWritten(List<Rule> rules, List<String> names) {
        Set<RuledPair> generated = Set.copyOf(RuledPair.of(rulesIn(unedited()), names, Origin.EDIT));
        Stream<RuledPair> edits = RuledPair.of(rulesIn(path.resolve(SYNONYMS)), names, Origin.EDIT).stream()
                .filter(entry -> !generated.contains(entry));
        return Stream.concat(RuledPair.of(rules, names, Origin.RULE).stream(), edits)
                .toList();
    }

    /** A copy of the folder may lack the record of what was generated. Nothing in a file of ours then counts as added. */
    private Path unedited() {
        Path record = generations.current().resolve(UNEDITED);
        Path synonyms = path.resolve(SYNONYMS);
        boolean unrecorded = !Files.exists(record)
                && Files.exists(synonyms)
                && Input.readCompanion(synonyms, null, input -> input.head().startsWith(SynonymsFile.HEADING));
        return unrecorded ? synonyms : record;
    }

    /** Replaces the built files with those of a new build. With null for the rules, the folder's own are kept. */
    public Outcome publish(List<String> names, Findings findings, @Nullable List<Rule> rules, Progress progress) {
        StoredFindings mined = StoredFindings.of(names, findings);
        return publish(generation -> {
            List<Candidate> before = previousCandidates(progress);
            SafeFiles.write(generation.resolve(FINDINGS), mined::write);
            SafeFiles.write(generation.resolve(VECTORS), out -> VectorFiles.writeBinary(findings.vectors(), out));
            SafeFiles.write(generation.resolve(NEWCOMERS), out -> writeNewcomers(before, mined, out));
            return settle(generation, mined, rules == null ? keptRules() : rules, before, progress);
        });
    }

    /** Makes the lexicon again from what was mined, under today's rules and decisions. */
    public Outcome apply(Progress progress) {
        existing(FINDINGS);
        return publish(generation -> {
            for (String file : List.of(FINDINGS, VECTORS, NEWCOMERS)) {
                Path kept = generations.current().resolve(file);
                if (Files.exists(kept)) {
                    Files.createLink(generation.resolve(file), kept);
                }
            }
            return settle(generation, mined(), keptRules(), previousCandidates(progress), progress);
        });
    }

    private Outcome publish(Generations.Author<Outcome> author) {
        try {
            return generations.publish(author);
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "cannot write to " + path + ": " + e.getMessage() + ". Its files are as they were.", e);
        }
    }

    /** The decisions are read only now, so that a verdict made while the build ran is in its lexicon. */
    private Outcome settle(
            Path generation, StoredFindings mined, List<Rule> rules, List<Candidate> before, Progress progress)
            throws IOException {
        List<Verdict> verdicts = decisions().read();
        warnOfDates(verdicts, progress);
        List<RuledPair> written = handWritten(rules, mined.names());
        Ruling ruling = new Ruling(mined, written).under(verdicts);
        List<RuledPair> entries = ruling.entries();

        Outcome outcome = new Outcome(entries, Change.between(before, entries), ruling.lexicon());
        SafeFiles.write(generation.resolve(LEXICON), out -> LexiconFile.write(outcome.lexicon, out));
        SafeFiles.write(generation.resolve(CANDIDATES), out -> CandidatesFile.write(entries, out));
        SafeFiles.write(generation.resolve(SYNONYMS), out -> SynonymsFile.write(entries, written, out));
        SafeFiles.write(
                generation.resolve(UNEDITED),
                out -> SynonymsFile.write(withoutEdits(entries), withoutEdits(written), out));
        SafeFiles.write(generation.resolve(APPLIED), out -> Decisions.write(verdicts, out));
        SafeFiles.write(generation.resolve(CHANGES), out -> Change.write(outcome.changes, out));
        SafeFiles.write(
                generation.resolve(RULES),
                out -> SynonymsFile.writeRules(
                        "# The rules last given as --synonyms. A build without that option uses these.", rules, out));
        return outcome;
    }

    private static List<RuledPair> withoutEdits(List<RuledPair> entries) {
        return entries.stream().filter(entry -> entry.origin() != Origin.EDIT).toList();
    }

    private void warnOfDates(List<Verdict> verdicts, Progress progress) {
        verdicts.stream()
                .flatMap(verdict -> Stream.of(verdict.name(), verdict.alias()))
                .filter(term -> DATE.matcher(term).matches())
                .distinct()
                .forEach(term -> progress.note(decisions().file() + ": \"" + term
                        + "\" looks like a date. If a spreadsheet made it from a name such as 7-11, mend the row."));
    }

    private List<Candidate> previousCandidates(Progress progress) {
        try {
            return Files.exists(path.resolve(CANDIDATES)) ? CandidatesFile.read(path.resolve(CANDIDATES)) : List.of();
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

    private static List<Rule> rulesIn(Path file) {
        return Files.exists(file) ? SynonymRules.read(file, null, Progress.SILENT) : List.of();
    }

    private Path existing(String file) {
        if (!Files.exists(path.resolve(file))) {
            throw new BadInputException(
                    path + " has no " + file + ". Give the folder that 'bieming build --out' wrote.");
        }
        return path.resolve(file);
    }
}
