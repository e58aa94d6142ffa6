package org.bieming.spark;

import java.nio.file.Path;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.bieming.BadInputException;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.corpus.pass.Runner;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.work.Progress;

/** Starts a Spark application for each archive. Settings from spark-submit or {@code -Dspark.*} outrank those here. */
public record SparkRunner(String master) implements Runner {
    /** How the command line finds this module. */
    public static final class Provider implements Runner.Spark {
        @Override
        public Runner on(String master) {
            return new SparkRunner(master);
        }
    }

    @Override
    public Archive open(List<String> crawls, List<Path> companions, ReadOptions options, Progress progress) {
        JavaSparkContext spark = start();
        Archive archive = null;
        try {
            CrawlFiles files = new CrawlFiles(crawls, companions, spark.hadoopConfiguration(), progress);
            archive = new SparkArchive(spark, new ClusterReading(spark, files, options), progress);
            return archive;
        } finally {
            if (archive == null) {
                spark.close();
            }
        }
    }

    private JavaSparkContext start() {
        String jar = SparkRunner.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString();
        SparkConf conf = new SparkConf()
                .setMaster(master)
                .setIfMissing("spark.app.name", "Bieming")
                .setIfMissing("spark.jars", jar)
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.rdd.compress", "true")
                // Kryo cannot write records.
                .set("spark.serializer", "org.apache.spark.serializer.JavaSerializer")
                // A row without text is an empty record, not one with other columns.
                .set("spark.sql.jsonGenerator.ignoreNullFields", "false");
        try {
            return new JavaSparkContext(conf);
        } catch (Exception e) { // Scala throws checked exceptions undeclared.
            throw new BadInputException(
                    "Spark did not start on " + master + ": " + e.getMessage()
                            + ". A master looks like local[*], spark://HOST:7077, or yarn under spark-submit.",
                    e);
        }
    }
}
