package org.bieming.builder.corpus.sample;

import java.util.List;
import java.util.function.Function;
import org.bieming.BadInputException;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.input.crawl.ReadCounts;
import org.bieming.builder.input.crawl.Spool;
import org.bieming.builder.work.Progress;

/**
 * Stands between a corpus of any size and a miner that holds its input in memory. A corpus within the bound is handed
 * over as it is, and costs no pass. A larger one is sampled.
 *
 * @param bound in characters; a constant, so that the result does not depend on the machine
 */
public record Sampler(long bound, long seed) {
    /** The default method mines this much in a heap of 2 GB. */
    public static final long DEFAULT_BOUND = 30_000_000;

    /** In telling what the names' documents are like, they all count for at most this part of the bound, in equal shares. */
    private static final double CLAIMED_SHARE = 0.25;

    private static final long LEAST_BOUND = 10_000;

    /** A miner numbers its characters with an int. */
    private static final long GREATEST_BOUND = 1_000_000_000;

    public Sampler {
        if (bound < LEAST_BOUND || bound > GREATEST_BOUND) {
            throw new BadInputException("--sample-size is " + bound + ". Give a number of characters from "
                    + LEAST_BOUND + " to " + GREATEST_BOUND + ".");
        }
    }

    /** Gives the reader the archive or a sample of it, in which each of these names keeps its contexts. */
    public <T> T read(Archive archive, List<String> names, Progress progress, Function<Documents, T> reader) {
        if (fits(archive)) {
            return reader.apply(archive.whole());
        }
        try (Spool sample = draw(archive, names, progress)) {
            return reader.apply(sample);
        }
    }

    /** Whether the archive is read whole. */
    public boolean fits(Archive archive) {
        return archive.characters() + archive.size() * Passage.OVERHEAD <= bound;
    }

    /** The sample goes to disk, to leave the heap to the miner. */
    private Spool draw(Archive archive, List<String> names, Progress progress) {
        SampledTerms terms = SampledTerms.of(names);
        NameCount.Counts named = archive.run("Counting names", new NameCount(terms));
        long met = named.heldNames();
        Quota claims = new Quota(named.documents(), (long) (CLAIMED_SHARE * bound / Math.max(1, met)) + 1, 1);
        WordCount.Counts words = archive.run("Counting words", new WordCount(terms, claims));
        List<Document> documents =
                Passage.joined(archive.run("Sampling", PassageDraw.of(terms, named, words, bound, seed))
                        .passages());
        Spool sample = Spool.of(documents::forEach);

        progress.note("The crawls hold " + ReadCounts.count(archive.characters(), "character")
                + (names.isEmpty() ? "" : " and " + ReadCounts.count(met, "name") + " of the catalogue")
                + ". Took a sample of " + ReadCounts.count(sample.characters(), "character") + " from "
                + ReadCounts.count(sample.size(), "document") + "; --sample-size sets how many.");
        return sample;
    }
}
