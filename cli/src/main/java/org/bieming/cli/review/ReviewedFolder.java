package org.bieming.cli.review;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.bieming.builder.folder.BuiltFile;
import org.bieming.builder.folder.FileStamp;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.folder.RuledPair;
import org.bieming.builder.folder.Ruling;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.review.Gains;
import org.bieming.builder.review.ReviewQueue;
import org.jspecify.annotations.Nullable;

/**
 * A lexicon folder under review. The files are the only truth: each snapshot follows whatever another tab, an editor or
 * a build has done to them, and makes again only what depends on that.
 */
final class ReviewedFolder {
    private record Undecided(Ruling ruling, ReviewQueue queue) {}

    private record Decided(String revision, Ruling ruling) {}

    private final LexiconFolder folder;
    private final @Nullable Recount recount;
    private final Latest<Edition> editions = new Latest<>();
    private final Latest<List<RuledPair>> rules = new Latest<>();
    private final Latest<Undecided> undecided = new Latest<>();
    private final Latest<Decided> decided = new Latest<>();
    private final Latest<Map<PairKey, Verdict>> applied = new Latest<>();
    private final Latest<Snapshot> snapshots = new Latest<>();

    /** Without a recount, the gains are those that the build counted. */
    ReviewedFolder(LexiconFolder folder, @Nullable Recount recount) {
        this.folder = folder;
        this.recount = recount;
    }

    synchronized Snapshot now() {
        FileStamp published = folder.stamp();
        FileStamp built = FileStamp.of(folder.findingsFile());
        Edition edition = editions.from(built, () -> Edition.of(folder));
        List<RuledPair> handWritten = rules.from(
                List.of(built, published, stampsOf(BuiltFile.RULES, BuiltFile.SYNONYMS)),
                () -> folder.handWritten(folder.keptRules(), edition.mined().names()));
        Undecided base = undecided.from(List.of(built, handWritten), () -> {
            Ruling ruling = new Ruling(edition.mined(), handWritten);
            return new Undecided(ruling, new ReviewQueue(ruling, edition.space()));
        });
        List<Verdict> written = folder.decisions().read();
        Decided current = decided.from(
                List.of(base, written), () -> new Decided(UUID.randomUUID().toString(), base.ruling.under(written)));
        Map<PairKey, Verdict> followed = applied.from(
                List.of(base, published),
                () -> base.ruling.under(folder.appliedVerdicts()).verdicts());
        Gains gains = recount == null ? edition.gains() : recount.latest(edition, current.ruling);
        return snapshots.from(
                List.of(current, published, gains),
                () -> new Snapshot(
                        current.revision,
                        edition,
                        written,
                        current.ruling,
                        followed,
                        gains,
                        edition.synonyms().after(base.queue.under(written, gains), current.ruling),
                        current.ruling.live(gains.coverage())));
    }

    private List<FileStamp> stampsOf(BuiltFile... files) {
        return Stream.of(files)
                .map(file -> folder.find(file).map(FileStamp::of).orElse(FileStamp.ABSENT))
                .toList();
    }

    /** Whether the snapshot's gains were counted under other verdicts than its own, and will be counted again. */
    boolean isCounting(Snapshot snapshot) {
        return recount != null && !recount.isFinal(snapshot.gains(), snapshot.ruling());
    }

    /** The first snapshot whose gains were counted under its own verdicts. */
    Snapshot counted() {
        Snapshot snapshot = now();
        while (recount != null && isCounting(snapshot)) {
            recount.await();
            snapshot = now();
        }
        return snapshot;
    }
}
