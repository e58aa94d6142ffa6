package org.bieming.cli;

import java.io.IOException;
import java.util.List;
import org.bieming.BadInputException;
import org.bieming.builder.corpus.pass.LocalRunner;
import org.bieming.builder.corpus.pass.Runner;
import org.bieming.cli.solr.CollectionRunner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A Solr collection to read in place of crawls, as a {@code @Mixin}. */
@SuppressWarnings("NullAway.Init")
final class CollectionOptions {
    @Mixin
    SolrOptions solr;

    @Option(
            names = "--collection",
            paramLabel = "NAME",
            description = "Read the reviews from this collection or core of --solr.")
    @Nullable
    String name;

    @Option(
            names = {"--fq", "--filter"},
            paramLabel = "QUERY",
            description = "Read only the documents that match this filter query.")
    String filter = "";

    boolean areGiven() {
        return name != null || solr.address != null || !filter.isEmpty();
    }

    /** What the runner takes for crawls. */
    List<String> names() {
        if (name == null) {
            throw new BadInputException("Name the collection to read with --collection.");
        }
        return List.of(name);
    }

    Runner runner(LocalRunner local) throws IOException {
        return new CollectionRunner(solr.connect(), filter, local);
    }
}
