package org.bieming.builder.folder;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.folder.RuledPair.Origin;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.rule.Rule;
import org.bieming.builder.input.table.Input;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.vectors.VectorFiles;
import org.bieming.builder.vectors.space.Space;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.Lexicon;
import org.jspecify.annotations.Nullable;

/** The folder that {@code build} writes. Its built files change together; {@code decisions.tsv} is only read. */
public final class LexiconFolder {
    private final Path path;
    private final @Nullable String encoding;
    private final FolderFiles files;

    /** What a build or an apply left in the folder, which it has not written if that was so already. */
    public record Outcome(List<RuledPair> entries, List<Change> changes, Lexicon lexicon, boolean written) {}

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
        this.files = new FolderFiles(path);
    }

    public Path path() {
        return path;
    }

    public Path lexiconFile() {
        return existing(BuiltFile.LEXICON);
    }

    public Path candidatesFile() {
        return existing(BuiltFile.CANDIDATES);
    }

    public Path vectorsFile() {
        return existing(BuiltFile.VECTORS);
    }

    public Path changesFile() {
        return existing(BuiltFile.CHANGES);
    }

    public Path findingsFile() {
        return existing(BuiltFile.FINDINGS);
    }

    /** Where to read a built file, if the folder has it. */
    public Optional<Path> find(BuiltFile file) {
        return Optional.of(files.locate(file)).filter(Files::exists);
    }

    /** Differs after every write to the built files. */
    public FileStamp stamp() {
        return files.stamp();
    }

    public Cache cache() {
        return new Cache(path, files);
    }

    public Decisions decisions() {
        return new Decisions(path.resolve("decisions.tsv"), files, encoding);
    }

    public ListingCorrections corrections() {
        return new ListingCorrections(path.resolve("corrected-listings.tsv"), files, encoding);
    }

    /** The verdicts as they were when the lexicon was last written. */
    public List<Verdict> appliedVerdicts() {
        return new Decisions(files.locate(BuiltFile.APPLIED), files, null).read();
    }

    /** The catalogue's products. A folder that holds only a lexicon file has none. */
    public List<Product> products() {
        return find(BuiltFile.FINDINGS).isPresent() ? mined().products() : List.of();
    }

    public StoredFindings mined() {
        try {
            return StoredFindings.read(findingsFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Coverage coverage() {
        return find(BuiltFile.COVERAGE).map(Coverage::read).orElse(Coverage.NONE);
    }

    /** Counts in these crawls, as a build does in its own, the ruling's pairs and those that are live now. */
    public Coverage count(List<Product> products, Ruling ruling, Archive crawls) {
        return new Publisher(this, files, Progress.SILENT).count(products, ruling, crawls);
    }

    /** How the live aliases would change if the ruling were applied, with the reviews as this count has them. */
    public List<Change> changesUnder(Ruling ruling, Coverage coverage) {
        return new Publisher(this, files, Progress.SILENT).changesUnder(ruling, coverage);
    }

    /** The lexicon that an apply would write. */
    public Lexicon lexiconUnderDecisions() {
        return ruling(mined(), keptRules(), decisions().read()).lexicon();
    }

    Ruling ruling(StoredFindings mined, List<Rule> rules, List<Verdict> verdicts) {
        return new Ruling(mined, handWritten(rules, mined.names())).under(verdicts);
    }

    public Space space() {
        return Space.of(VectorFiles.read(vectorsFile()), path.toString(), Progress.SILENT);
    }

    /** The candidates that are new since the build before. A first build has none. */
    public Set<PairKey> newcomers() {
        Path file = files.locate(BuiltFile.NEWCOMERS);
        return !Files.exists(file)
                ? Set.of()
                : Tsv.read(file, null, "name", "alias").stream()
                        .map(row -> PairKey.of(row.get("name"), row.get("alias")))
                        .collect(Collectors.toSet());
    }

    /** Whether a file is this folder's own synonyms.txt, whose mined lines must not come back as rules. */
    public boolean isOwnSynonyms(Path file) {
        Path own = files.locate(BuiltFile.SYNONYMS);
        try {
            return Files.exists(own) && Files.isSameFile(file, own);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The rules that an earlier build was given. */
    public List<Rule> keptRules() {
        return SynonymsFile.rulesIn(files.locate(BuiltFile.RULES));
    }

    /** The pairs that the user wrote: those of the rules, and those added to synonyms.txt. */
    public List<RuledPair> handWritten(List<Rule> rules, List<String> names) {
        Set<RuledPair> generated = Set.copyOf(RuledPair.of(SynonymsFile.rulesIn(unedited()), names, Origin.EDIT));
        Stream<RuledPair> edits =
                RuledPair.of(SynonymsFile.rulesIn(files.locate(BuiltFile.SYNONYMS)), names, Origin.EDIT).stream()
                        .filter(entry -> !generated.contains(entry));
        return Stream.concat(RuledPair.of(rules, names, Origin.RULE).stream(), edits)
                .toList();
    }

    /** A copy of the folder may lack the record of what was generated. Nothing in a file of ours then counts as added. */
    private Path unedited() {
        Path record = files.locate(BuiltFile.UNEDITED);
        Path synonyms = files.locate(BuiltFile.SYNONYMS);
        boolean unrecorded = !Files.exists(record)
                && Files.exists(synonyms)
                && Input.readCompanion(synonyms, null, input -> input.head().startsWith(SynonymsFile.HEADING));
        return unrecorded ? synonyms : record;
    }

    /** Whether the decisions, or the rules in the folder, have changed since the lexicon was written. */
    public boolean isStale() {
        try {
            Manifest written = files.manifest();
            for (BuiltFile file : List.of(BuiltFile.SYNONYMS, BuiltFile.RULES)) {
                if (written.lists(file) && !written.matches(file, files.locate(file))) {
                    return true;
                }
            }
            return !decisions().read().equals(appliedVerdicts());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What a build of these names may take as known: one verdict a pair, from the rules and the decisions, in a fixed order. */
    public List<Verdict> verdictsOn(List<Product> products, List<Rule> rules) {
        return ruling(
                        StoredFindings.of(products, Findings.NONE),
                        rules,
                        decisions().read())
                .verdictsOnCatalogue();
    }

    /** Refuses, before any long work, a folder in which a build would have to replace a file of the user's. */
    public void checkOwnership() {
        try {
            files.checkOwnership();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Replaces the built files with these findings, whatever is lost. With null for the rules, the folder's own are kept. */
    public Outcome publish(List<String> names, Findings findings, @Nullable List<Rule> rules, Progress progress) {
        return publish(
                new NewBuild(names.stream().map(Product::named).toList(), findings, rules, null, true), progress);
    }

    /** Replaces the built files with those of a new build. */
    public Outcome publish(NewBuild build, Progress progress) {
        return new Publisher(this, files, progress).publish(build);
    }

    /** Makes the lexicon again from what was mined, under today's rules and decisions. If it is the same, writes nothing. */
    public Outcome apply(Progress progress) {
        existing(BuiltFile.FINDINGS);
        return new Publisher(this, files, progress).apply();
    }

    /** Exchanges the folder's build for the one before, under today's decisions. */
    public Outcome restore(Progress progress) {
        if (!Files.exists(files.previous(BuiltFile.FINDINGS))) {
            existing(BuiltFile.FINDINGS);
            throw new BadInputException(path + " holds no earlier build to go back to."
                    + " To take back a verdict, remove its row from decisions.tsv and run apply.");
        }
        return new Publisher(this, files, progress).restore();
    }

    private Path existing(BuiltFile file) {
        return find(file)
                .orElseThrow(() -> new BadInputException(
                        path + " has no " + file.place() + ". Give the folder that 'bieming build --out' wrote."));
    }
}
