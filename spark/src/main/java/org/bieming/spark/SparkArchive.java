package org.bieming.spark;

import java.io.Serializable;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.storage.StorageLevel;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.corpus.pass.Pass;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.input.crawl.Duplicates;
import org.bieming.builder.input.crawl.ReadCounts;
import org.bieming.builder.input.crawl.Spool;
import org.bieming.builder.work.Progress;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The distinct documents, on the executors' disks. Every count is a job's result, so a task that runs twice counts once. */
final class SparkArchive implements Archive {
    /** Of the files, which may unpack to several times as much. */
    private static final long PARTITION_BYTES = 64 << 20;

    /** About how many partial results one task, or the driver, merges. */
    private static final int MERGED_AT_ONCE = 8;

    private final JavaSparkContext spark;
    private final Progress progress;
    private final JavaRDD<Document> documents;
    private final Size size;
    private final ReadCounts read;
    private @Nullable Spool spool;

    /** Owns the context from now on. */
    SparkArchive(JavaSparkContext spark, ClusterReading reading, Progress progress) {
        this.spark = spark;
        this.progress = progress;
        int partitions = (int) Math.max(2L * spark.defaultParallelism(), reading.bytes() / PARTITION_BYTES);
        documents = reading.documents()
                .mapToPair(document -> new Tuple2<>(Duplicates.key(document), document))
                .combineByKey(Copies::of, Copies::add, Copies::addAll, partitions)
                .flatMap(copies -> copies._2().distinct().iterator())
                .persist(StorageLevel.DISK_ONLY());
        size = watched("Reading", reading.documents().getNumPartitions() + partitions, () -> documents
                .map(document -> new Size(1, document.length()))
                .fold(new Size(0, 0), Size::plus));
        read = reading.report(progress);
    }

    private record Size(long documents, long characters) implements Serializable {
        Size plus(Size other) {
            return new Size(documents + other.documents, characters + other.characters);
        }
    }

    @Override
    public long size() {
        return size.documents;
    }

    @Override
    public long duplicates() {
        return read.documents() - size.documents;
    }

    @Override
    public long malformed() {
        return read.malformed();
    }

    @Override
    public long characters() {
        return size.characters;
    }

    @Override
    public <R extends Serializable> R run(String stage, Pass<R> pass) {
        Broadcast<Pass<R>> shared = spark.broadcast(pass);
        int partitions = documents.getNumPartitions();
        int depth = Math.max(1, (int) Math.ceil(Math.log(partitions) / Math.log(MERGED_AT_ONCE)));
        return watched(stage, partitions, () -> documents
                .mapPartitions(part ->
                        List.of(shared.value().over(part::forEachRemaining)).iterator())
                .treeReduce((one, other) -> shared.value().merge(one, other), depth));
    }

    @Override
    public Documents whole() {
        if (spool == null) {
            spool = Spool.of(documents.collect()::forEach);
        }
        return spool;
    }

    /** Advances a stage as the job's tasks end. */
    private <T> T watched(String name, int tasks, Supplier<T> job) {
        try (Progress.Stage stage = progress.start(name, tasks)) {
            AtomicInteger left = new AtomicInteger(tasks);
            SparkListener listener = new SparkListener() {
                @Override
                public void onTaskEnd(SparkListenerTaskEnd end) {
                    if (end.taskInfo().successful() && left.getAndDecrement() > 0) {
                        stage.advance(1);
                    }
                }
            };
            spark.sc().addSparkListener(listener);
            try {
                return job.get();
            } finally {
                spark.sc().removeSparkListener(listener);
            }
        }
    }

    @Override
    public void close() {
        spark.close();
        if (spool != null) {
            spool.close();
        }
    }
}
