package org.bieming.benchmarks.search;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.embedded.EmbeddedSolrServer;
import org.apache.solr.core.CoreContainer;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.lexicon.Lexicon;

/** Solr in this JVM, with the crawl indexed in a core for each set-up. */
final class EmbeddedNode implements AutoCloseable {
    final SolrClient client;

    private final CoreContainer node;

    EmbeddedNode(Inputs inputs, Lexicon lexicon, List<SetUp> setUps) throws IOException, SolrServerException {
        var documents = inputs.documents();
        Path home = inputs.newFolder();
        for (SetUp setUp : setUps) {
            setUp.install(home, lexicon);
        }
        node = new CoreContainer(home, new Properties());
        node.load();
        client = new EmbeddedSolrServer(node, setUps.get(0).core());
        for (SetUp setUp : setUps) {
            setUp.index(client, documents);
        }
    }

    @Override
    public void close() {
        node.shutdown();
    }
}
