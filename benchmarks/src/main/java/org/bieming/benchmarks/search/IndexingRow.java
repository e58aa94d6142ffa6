package org.bieming.benchmarks.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.bieming.analysis.UnitTokenizerFactory;
import org.bieming.benchmarks.harness.Benchmark;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.benchmarks.harness.Meters;
import org.bieming.benchmarks.harness.Result;
import org.bieming.builder.input.crawl.Document;

/** Indexes the crawl with Lucene on one thread, into one segment. Nothing is stored, so the size is the postings'. */
public final class IndexingRow implements Benchmark {
    private static final List<String> PEERS = List.of("`text_cjk` with unigrams", "`text_cjk`");

    /** Solr's default. */
    private static final int BUFFER_MEGABYTES = 100;

    private static final int ROUNDS = 5;

    @Override
    public List<Result> run(Inputs inputs) throws Exception {
        List<Document> documents = inputs.documents();
        double millions = documents.stream()
                        .mapToLong(one -> one.title().length() + one.text().length())
                        .sum()
                / 1e6;
        double[] megabytes = new double[3];
        try (Analyzer ours = CustomAnalyzer.builder()
                        .withTokenizer(UnitTokenizerFactory.class)
                        .build();
                Analyzer withUnigrams = textCjk(true);
                Analyzer pairsOnly = textCjk(false)) {
            double[] seconds = Meters.bestSeconds(
                    ROUNDS,
                    () -> megabytes[0] = index(ours, documents),
                    () -> megabytes[1] = index(withUnigrams, documents),
                    () -> megabytes[2] = index(pairsOnly, documents));
            List<Result> results = new ArrayList<>();
            for (int peer = 1; peer <= PEERS.size(); peer++) {
                String label = PEERS.get(peer - 1);
                results.add(Result.rate(
                        "indexing", label, "M characters/s", millions / seconds[0], millions / seconds[peer]));
                results.add(Result.cost("size of the index", label, "MB", megabytes[0], megabytes[peer]));
            }
            return results;
        }
    }

    private static Analyzer textCjk(boolean unigrams) throws IOException {
        return CustomAnalyzer.builder()
                .withTokenizer("standard")
                .addTokenFilter("cjkWidth")
                .addTokenFilter("lowercase")
                .addTokenFilter("cjkBigram", "outputUnigrams", String.valueOf(unigrams))
                .build();
    }

    private static double index(Analyzer analyzer, List<Document> documents) throws IOException {
        IndexWriterConfig config = new IndexWriterConfig(analyzer)
                .setRAMBufferSizeMB(BUFFER_MEGABYTES)
                .setUseCompoundFile(false)
                .setMergeScheduler(new SerialMergeScheduler());
        try (Directory directory = new ByteBuffersDirectory()) {
            try (IndexWriter writer = new IndexWriter(directory, config)) {
                for (Document document : documents) {
                    writer.addDocument(List.of(
                            new TextField("title", document.title(), Field.Store.NO),
                            new TextField("text", document.text(), Field.Store.NO)));
                }
                writer.forceMerge(1);
            }
            long bytes = 0;
            for (String file : directory.listAll()) {
                bytes += directory.fileLength(file);
            }
            return bytes / 1e6;
        }
    }
}
