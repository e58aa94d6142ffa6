package org.bieming.builder.mine.anchor;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.term.IndexedText;
import org.bieming.builder.corpus.term.NameLikeness;
import org.bieming.builder.corpus.term.Words;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.form.Sounds;
import org.bieming.builder.vectors.ResultCache;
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
    private static final int MANY_REVIEWS = 50;

    public static PreparedCrawl of(Documents documents, List<String> names, int threads, long seed, Progress progress) {
        return of(documents, names, threads, seed, ResultCache.NONE, progress);
    }

    public static PreparedCrawl of(
            Documents documents, List<String> names, int threads, long seed, ResultCache cache, Progress progress) {
        try (Workers workers = new Workers(threads)) {
            IndexedText text = index(documents, names, workers, progress);
            return workers.both(
                    () -> WordSpace.train(text, threads, seed, cache, progress),
                    () -> new NameLikeness(text, names.size()),
                    (space, likeness) -> new PreparedCrawl(
                            names, text, space, new Sounds(text.corpus().alphabet(), text.index()), likeness));
        }
    }

    private static IndexedText index(Documents documents, List<String> names, Workers workers, Progress progress) {
        try (Progress.Stage stage = progress.start("Finding terms", 2)) {
            Corpus corpus = Corpus.read(documents);
            stage.advance(1);
            IndexedText text = new IndexedText(corpus, names, workers);
            stage.advance(1);
            return text;
        }
    }

    /** The same crawl, seen with another catalogue. */
    public PreparedCrawl withNames(List<String> catalogue) {
        IndexedText other = text.withNames(catalogue);
        return new PreparedCrawl(catalogue, other, space, sounds, new NameLikeness(other, catalogue.size()));
    }

    /**
     * The same crawl with only the names that the crawl holds, as they are spelled or by an accepted alias, or has many reviews of. The
     * others still are names, and so no candidates.
     */
    public PreparedCrawl ofHeldNames(List<Verdict> verdicts) {
        Set<String> byAlias = verdicts.stream()
                .filter(verdict -> verdict.decision() == Verdict.Decision.ACCEPT)
                .filter(verdict -> text.mentionsOf(verdict.alias()).length > 0)
                .map(Verdict::name)
                .collect(Collectors.toSet());
        Map<String, Long> reviews = IntStream.range(0, corpus().documentCount())
                .mapToObj(corpus()::product)
                .collect(Collectors.groupingBy(product -> product, Collectors.counting()));
        List<Integer> some = IntStream.range(0, names.size())
                .filter(name -> text.nameMentions().get(name).length > 0
                        || byAlias.contains(names.get(name))
                        || reviews.getOrDefault(names.get(name), 0L) >= MANY_REVIEWS)
                .boxed()
                .toList();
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
