package org.bieming.builder.mine.names;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.train.eval.AnswerKey;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.Test;

class NameFinderTest {
    private static final Path SAMPLE = Path.of("../conf/sample");
    private static final List<String> NAMES =
            Catalog.read(SAMPLE.resolve("catalog.txt")).names();
    private static final AnswerKey KEY = AnswerKey.read(SAMPLE.resolve("gold.tsv"));

    private static List<String> suggest(List<String> catalogue, int limit) {
        PreparedCrawl crawl =
                PreparedCrawl.of(Crawls.of(SAMPLE.resolve("reviews.jsonl")), catalogue, 2, 1, Progress.SILENT);
        return NameFinder.suggest(crawl, limit).stream()
                .map(suggestion -> suggestion.term().spelling())
                .toList();
    }

    private static boolean isAmong(String name, List<String> suggestions) {
        return suggestions.stream()
                .anyMatch(term -> term.equals(name) || KEY.label(name, term) == AnswerKey.Label.ALIAS);
    }

    @Test
    void suggestsTheHiddenHalfOfTheCatalogue() {
        List<String> shown = IntStream.range(0, NAMES.size())
                .filter(i -> i % 2 == 0)
                .mapToObj(NAMES::get)
                .toList();
        List<String> suggestions = suggest(shown, 60);
        assertThat(suggestions).doesNotContainAnyElementsOf(shown);
        assertThat(NAMES)
                .filteredOn(name -> !shown.contains(name) && isAmong(name, suggestions))
                .hasSizeGreaterThanOrEqualTo(10);
    }

    @Test
    void needsNoCatalogue() {
        List<String> suggestions = suggest(List.of(), 50);
        assertThat(NAMES).filteredOn(name -> isAmong(name, suggestions)).hasSizeGreaterThanOrEqualTo(10);
        // The key knows the brands and their aliases, but not the dishes and services that they sell.
        assertThat(suggestions)
                .filteredOn(term -> NAMES.stream().anyMatch(name -> isAmong(name, List.of(term))))
                .hasSizeGreaterThanOrEqualTo(25);
    }
}
