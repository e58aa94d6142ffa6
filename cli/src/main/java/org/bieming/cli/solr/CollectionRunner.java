package org.bieming.cli.solr;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.corpus.pass.LocalRunner;
import org.bieming.builder.corpus.pass.Runner;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.input.table.Source;
import org.bieming.builder.work.Progress;

/**
 * Takes the names of Solr collections for crawls. Their documents go through the reader of files, and are mined on this
 * machine.
 *
 * @param filter a filter query; empty for every document
 */
public record CollectionRunner(SolrApi solr, String filter, LocalRunner local) implements Runner {
    @Override
    public Archive open(List<String> collections, List<Path> companions, ReadOptions options, Progress progress) {
        List<String> named = Stream.concat(options.textFields().stream(), Stream.of(options.productField()))
                .filter(Objects::nonNull)
                .toList();
        List<Source> sources = collections.stream()
                .map(name -> new Source(
                        "collection " + name,
                        () -> new CollectionStream(new CollectionPages(solr, name, filter), named)))
                .toList();
        ReadOptions json = new ReadOptions(options.textFields(), options.productField(), UTF_8.name());
        return local.archive(new Crawls(json, sources, progress), progress);
    }
}
