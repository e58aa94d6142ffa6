package org.bieming.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.bieming.BadInputException;
import org.bieming.builder.Build;
import org.bieming.builder.corpus.pass.LocalRunner;
import org.bieming.builder.corpus.pass.Runner;
import org.bieming.builder.corpus.sample.Sampler;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.mine.DefaultMethod;
import org.bieming.builder.mine.VectorTuning;
import org.bieming.builder.mine.guard.SenseModel;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.vectors.ResultCache;
import org.bieming.builder.vectors.encoded.WordEncoder;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkIT {
    private static final Path SAMPLE = Path.of(System.getProperty("bieming.home"), "conf", "sample");
    private static final Path REVIEWS = SAMPLE.resolve("reviews.jsonl");
    private static final Path CATALOG = SAMPLE.resolve("catalog.txt");

    @TempDir
    Path work;

    @Test
    void aClusterThatLosesExecutorsBuildsWhatOneMachineDoes() throws IOException {
        Path crawls = Files.createDirectory(work.resolve("my crawls"));
        List<String> lines = Files.readAllLines(REVIEWS);
        for (int from = 0; from < lines.size(); from += 500) {
            List<String> overlapping = new ArrayList<>(lines.subList(from, Math.min(lines.size(), from + 700)));
            overlapping.add("{\"text\": broken}");
            Files.write(crawls.resolve(from + ".jsonl"), overlapping);
        }
        Watcher local = new Watcher(Map.of());
        Watcher cluster = new Watcher(Map.of("Reading", 7, "Sampling", 1));

        Path expected = build("local", crawls, new LocalRunner(1), 60_000, local);
        Path actual = build("cluster", crawls, new SparkRunner("local-cluster[2,1,1024]"), 60_000, cluster);

        assertThat(cluster.killed).hasSize(2);
        assertThat(local.notes).anyMatch(note -> note.contains("Took a sample"));
        assertThat(cluster.notes).containsExactlyInAnyOrderElementsOf(local.notes);
        assertSameLexicon(actual, expected);
    }

    @Test
    void sparkSubmitReadsParquetAndHonoursDecisions() throws IOException, InterruptedException {
        Path table = Files.createDirectory(work.resolve("table"));
        writeParquet(table.resolve("part-0.parquet"));
        Files.createFile(table.resolve("_SUCCESS"));
        String name = Files.readAllLines(CATALOG).get(0);
        for (String out : List.of("local", "submitted")) {
            Files.writeString(
                    Files.createDirectory(work.resolve(out)).resolve("decisions.tsv"),
                    "name\talias\tdecision\n" + name + "\t我取的名字\taccept\n");
        }
        Path log = work.resolve("log");

        Process submit = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--add-modules=jdk.incubator.vector",
                        "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                        "-cp",
                        System.getenv("SPARK_HOME") + "/jars/*",
                        "org.apache.spark.deploy.SparkSubmit",
                        "--master",
                        "local[2]",
                        System.getProperty("spark.jars"),
                        "build",
                        table.toUri().toString(),
                        "--catalog",
                        CATALOG.toString(),
                        "--threads",
                        "1",
                        "--out",
                        "submitted")
                .directory(work.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        Path expected = build("local", REVIEWS, new LocalRunner(1), Sampler.DEFAULT_BOUND, Progress.SILENT);

        assertThat(submit.waitFor()).as(Files.readString(log)).isZero();
        assertSameLexicon(work.resolve("submitted"), expected);
        assertThat(Files.readString(work.resolve("submitted/synonyms.txt"))).contains("我取的名字");
    }

    @Test
    void badInputIsNamedWhereverItIsMet() throws IOException {
        Path unclear = Files.writeString(work.resolve("unclear.jsonl"), "{\"a\": \"這是一段很長的評論文字\"}\n");

        assertThatThrownBy(() -> open("local", unclear))
                .rootCause()
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("unclear.jsonl", "--text-field");
        assertThatThrownBy(() -> open("local", work.resolve("*.csv")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no such file");
        assertThatThrownBy(() -> open("local", Path.of("nosuch:/reviews")))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("connector");
        assertThatThrownBy(() -> open("lokal", unclear))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("did not start on lokal");
    }

    private static void open(String master, Path crawl) {
        new SparkRunner(master)
                .open(List.of(crawl.toString()), List.of(), ReadOptions.DEFAULT, Progress.SILENT)
                .close();
    }

    private Path build(String name, Path crawl, Runner runner, long sampleSize, Progress progress) {
        WordEncoder encoder = new WordEncoder(new LexiconFolder(work.resolve(name)).cache());
        DefaultMethod method =
                new DefaultMethod(Model.shipped(), SenseModel.shipped(), VectorTuning.NONE, encoder, ResultCache.NONE);
        new Build(List.of(crawl.toString()), ReadOptions.DEFAULT, CATALOG, null, method, 1, 1, runner, sampleSize)
                .writeTo(work.resolve(name), progress);
        return work.resolve(name);
    }

    private static void assertSameLexicon(Path actual, Path expected) throws IOException {
        assertThat(Files.readAllLines(actual.resolve("candidates.tsv")))
                .hasSizeGreaterThan(20)
                .isEqualTo(Files.readAllLines(expected.resolve("candidates.tsv")));
        assertThat(actual.resolve("lexicon.bin")).hasSameBinaryContentAs(expected.resolve("lexicon.bin"));
    }

    private static void writeParquet(Path file) throws IOException {
        MessageType schema = MessageTypeParser.parseMessageType("message review { required binary title (UTF8);"
                + " required binary content (UTF8); required binary product (UTF8); required int32 stars; }");
        List<Document> documents = new ArrayList<>();
        Crawls.of(REVIEWS).forEach(documents::add);
        try (ParquetWriter<Group> writer = ExampleParquetWriter.builder(new LocalOutputFile(file))
                .withType(schema)
                .build()) {
            for (Document document : documents) {
                writer.write(new SimpleGroup(schema)
                        .append("title", document.title())
                        .append("content", document.text())
                        .append("product", document.product())
                        .append("stars", 5));
            }
        }
    }

    /** Keeps the notes, and kills one of this JVM's executors when so many tasks of a stage have ended. */
    private static final class Watcher implements Progress {
        final List<String> notes = new CopyOnWriteArrayList<>();
        final Set<Long> killed = ConcurrentHashMap.newKeySet();
        private final Map<String, Integer> fatalTasks;

        Watcher(Map<String, Integer> fatalTasks) {
            this.fatalTasks = fatalTasks;
        }

        @Override
        public Stage start(String name, long total) {
            AtomicInteger ended = new AtomicInteger();
            return steps -> {
                if (ended.incrementAndGet() == fatalTasks.getOrDefault(name, 0)) {
                    ProcessHandle.current()
                            .children()
                            .findFirst()
                            .filter(ProcessHandle::destroyForcibly)
                            .ifPresent(executor -> killed.add(executor.pid()));
                }
            };
        }

        @Override
        public void note(String message) {
            notes.add(message);
        }
    }
}
