package org.bieming.builder.mine.anchor;

import java.util.List;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.term.IndexedText;
import org.bieming.builder.corpus.term.NameLikeness;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.mine.form.Sounds;
import org.bieming.builder.vectors.WordSpace;
import org.bieming.builder.work.Progress;
import org.bieming.builder.work.Workers;

/**
 * All that is worked out once about a crawl, and then read by every round of mining.
 *
 * @param names the catalogue, as it spells them
 */
public record PreparedCrawl(
        List<String> names, IndexedText text, WordSpace space, Sounds sounds, NameLikeness nameLikeness) {
    public static PreparedCrawl of(Documents documents, List<String> names, int threads, long seed, Progress progress) {
        IndexedText text;
        try (Progress.Stage stage = progress.start("Finding terms", 2);
                Workers workers = new Workers(threads)) {
            Corpus corpus = Corpus.read(documents);
            stage.advance(1);
            text = new IndexedText(corpus, names, workers);
            stage.advance(1);
        }
        return new PreparedCrawl(
                names,
                text,
                WordSpace.train(text, threads, seed, progress),
                new Sounds(text.corpus().alphabet(), text.index()),
                new NameLikeness(text, names.size()));
    }

    /** The same crawl, seen with another catalogue. */
    public PreparedCrawl withNames(List<String> catalogue) {
        IndexedText other = text.withNames(catalogue);
        return new PreparedCrawl(catalogue, other, space, sounds, new NameLikeness(other, catalogue.size()));
    }

    /** A study of the names with these indexes. The others still are names, and so no candidates. */
    PreparedCrawl ofSome(List<Integer> some) {
        return new PreparedCrawl(
                some.stream().map(names::get).toList(), text.ofSome(some), space, sounds, nameLikeness);
    }

    public Corpus corpus() {
        return text.corpus();
    }

    public Words words() {
        return text.words();
    }
}
