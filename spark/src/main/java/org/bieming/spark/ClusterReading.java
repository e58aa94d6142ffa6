package org.bieming.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskContext$;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.CollectionAccumulator;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.TaskCompletionListener;
import org.bieming.BadInputException;
import org.bieming.builder.input.crawl.CrawlReader;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.input.crawl.ReadCounts;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.input.crawl.ReadReport;
import org.bieming.builder.input.table.Source;
import org.bieming.builder.work.Progress;

/** Reads files on the executors with the local build's reader. Parquet rows reach that reader as JSON Lines. */
final class ClusterReading {
    /** Small files are read by one task until they come to this. */
    private static final long TASK_BYTES = 64 << 20;

    private final JavaSparkContext spark;
    private final ReadOptions options;
    private final CollectionAccumulator<Receipt> receipts;
    private final List<FileStatus> all = new ArrayList<>();
    private final JavaRDD<Document> documents;

    ClusterReading(JavaSparkContext spark, CrawlFiles files, ReadOptions options) {
        this.spark = spark;
        this.options = options;
        receipts = spark.sc().collectionAccumulator();
        all.addAll(files.plain());
        files.tables().forEach(table -> all.addAll(table.files()));
        JavaRDD<Document> read = plain(files.plain());
        for (int i = 0; i < files.tables().size(); i++) {
            read = read.union(parquet(files.tables().get(i), i));
        }
        documents = read;
    }

    JavaRDD<Document> documents() {
        return documents;
    }

    long bytes() {
        return all.stream().mapToLong(FileStatus::getLen).sum();
    }

    /** Tells the user what was read, once a job has gone through {@link #documents()}. */
    ReadCounts report(Progress progress) {
        Map<String, Receipt> distinct = new TreeMap<>();
        receipts.value().forEach(receipt -> distinct.put(receipt.key(), receipt));
        ReadReport report = new ReadReport(distinct.size(), progress);
        distinct.values().forEach(receipt -> receipt.notes().repeatTo(report));
        ReadCounts sum = distinct.values().stream().map(Receipt::tally).reduce(ReadCounts.NONE, ReadCounts::plus);
        report.conclude(sum.withFiles(all.size()), options);
        return sum;
    }

    private JavaRDD<Document> plain(List<FileStatus> files) {
        if (files.isEmpty()) {
            return spark.emptyRDD();
        }
        Clerk clerk = new Clerk(new CrawlReader(options, all.size() == 1), receipts);
        Broadcast<SerializableConfiguration> hadoop =
                spark.broadcast(new SerializableConfiguration(spark.hadoopConfiguration()));
        List<List<Path>> tasks = packed(files);
        return spark.parallelize(tasks, tasks.size()).flatMap(task -> {
            int number = TaskContext.getPartitionId();
            return pulled(action -> {
                for (int i = 0; i < task.size(); i++) {
                    Source source =
                            CrawlFiles.source(task.get(i), hadoop.value().value());
                    clerk.read(source.name() + " " + number + " " + i, source, action);
                }
            });
        });
    }

    private List<List<Path>> packed(List<FileStatus> files) {
        long target = Math.min(TASK_BYTES, bytes() / (4L * spark.defaultParallelism()));
        List<List<Path>> tasks = new ArrayList<>();
        long filled = 0;
        for (FileStatus file : files) {
            if (tasks.isEmpty() || filled + file.getLen() > target) {
                tasks.add(new ArrayList<>());
                filled = 0;
            }
            tasks.get(tasks.size() - 1).add(file.getPath());
            filled += file.getLen();
        }
        return tasks;
    }

    private JavaRDD<Document> parquet(CrawlFiles.Table table, int number) {
        ReadOptions json = new ReadOptions(options.textFields(), options.productField(), UTF_8.name());
        Clerk clerk =
                new Clerk(new CrawlReader(json, all.size() == table.files().size()), receipts);
        String name = table.name();
        // Spark takes each path for a pattern.
        String[] paths = table.files().stream()
                .map(file -> file.getPath().toString().replaceAll("[\\\\{}\\[\\]*?]", "\\\\$0"))
                .toArray(String[]::new);
        return rows(name, paths)
                .mapPartitionsWithIndex(
                        (part, rows) -> {
                            Source source = new Source(name + ", part " + (part + 1), () -> lines(rows));
                            return rows.hasNext()
                                    ? pulled(action -> clerk.read(source.name() + " " + number, source, action))
                                    : Collections.emptyIterator();
                        },
                        false);
    }

    private static JavaRDD<String> rows(String name, String[] paths) {
        try {
            return SparkSession.builder()
                    .getOrCreate()
                    .read()
                    .option("mergeSchema", true)
                    .parquet(paths)
                    .toJSON()
                    .javaRDD();
        } catch (Exception e) { // Scala throws checked exceptions undeclared.
            throw new BadInputException(
                    name + " cannot be read as one Parquet table: "
                            + ExceptionUtils.getRootCause(e).getMessage(),
                    e);
        }
    }

    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing newer.
    private static InputStream lines(Iterator<String> rows) {
        return new SequenceInputStream(new Enumeration<>() {
            @Override
            public boolean hasMoreElements() {
                return rows.hasNext();
            }

            @Override
            public InputStream nextElement() {
                return new ByteArrayInputStream((rows.next() + "\n").getBytes(UTF_8));
            }
        });
    }

    /** The reader's thread acts for the task, as Spark's own Parquet reader expects, and ends with it. */
    private static Iterator<Document> pulled(Documents documents) {
        TaskContext task = TaskContext.get();
        Handoff handoff = new Handoff(action -> {
            TaskContext$.MODULE$.setTaskContext(task);
            documents.forEach(action);
        });
        task.addTaskCompletionListener((TaskCompletionListener) ended -> handoff.close());
        return handoff;
    }

    /** Reads a file on an executor, and sends its receipt to the driver. */
    private record Clerk(CrawlReader reader, CollectionAccumulator<Receipt> receipts) implements Serializable {
        void read(String key, Source source, Consumer<Document> action) {
            Receipt.Notes notes = new Receipt.Notes();
            receipts.add(new Receipt(key, reader.read(source, action, notes), notes));
        }
    }
}
