package org.bieming.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.Callable;
import org.bieming.BadInputException;
import org.bieming.builder.Build;
import org.bieming.builder.corpus.pass.LocalRunner;
import org.bieming.builder.corpus.pass.Runner;
import org.bieming.builder.corpus.sample.Sampler;
import org.bieming.builder.explore.contrast.TunedSpace;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.mine.DefaultMethod;
import org.bieming.builder.mine.VectorTuning;
import org.bieming.builder.mine.baseline.PaperMethod;
import org.bieming.builder.mine.baseline.Word2VecMethod;
import org.bieming.builder.mine.findings.MiningMethod;
import org.bieming.builder.mine.guard.SenseModel;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.vectors.ResultCache;
import org.bieming.builder.vectors.VectorCache;
import org.bieming.builder.vectors.encoded.WordEncoder;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.cli.console.CrawlOptions;
import org.bieming.cli.console.ThreadsOption;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "build", sortOptions = false, description = "Mine the aliases in crawls, and write a lexicon folder.")
@SuppressWarnings("NullAway.Init")
final class BuildCommand implements Callable<Integer> {
    /** The values of {@code --method}. */
    enum Method {
        DEFAULT,
        PAPER,
        WORD2VEC;

        MiningMethod create(
                @Nullable Path scorer, @Nullable Path senses, boolean tune, boolean noEncoder, VectorCache cache) {
            if (tune && this != DEFAULT) {
                throw new BadInputException("--tune goes with the default method. Leave out --tune or --method.");
            }
            return switch (this) {
                case DEFAULT ->
                    new DefaultMethod(
                            scorer == null ? Model.shipped() : Model.read(scorer),
                            senses == null ? SenseModel.shipped() : SenseModel.read(senses),
                            tune ? TunedSpace::tune : VectorTuning.NONE,
                            noEncoder ? null : new WordEncoder(cache),
                            new ResultCache(cache));
                case PAPER -> new PaperMethod();
                case WORD2VEC -> new Word2VecMethod();
            };
        }
    }

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "CRAWL", description = "Files or folders: JSON, CSV, xlsx, HTML or text, gzipped or not.")
    List<String> crawls = List.of();

    @Option(
            names = "--catalog",
            paramLabel = "FILE",
            description =
                    "The products: one name a line, or a table of names, of brands and models, or of listing titles."
                            + " Without it they come from the crawls, and every alias waits for review.")
    @Nullable
    Path catalog;

    @Option(
            names = "--synonyms",
            paramLabel = "FILE",
            description = "Your own rules, in Solr's format. Later builds keep them.")
    @Nullable
    Path synonyms;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            required = true,
            description = "The lexicon folder. Its decisions.tsv is honoured.")
    Path out;

    @Option(names = "--force", description = "Build even if many records are malformed, or many reviews would be lost.")
    boolean force;

    @Option(names = "--method", paramLabel = "NAME", description = "default; or paper or word2vec, two baselines.")
    Method method = Method.DEFAULT;

    @Option(
            names = "--scorer",
            paramLabel = "FILE",
            description = "Weights from `bieming train`, instead of those shipped.")
    @Nullable
    Path scorer;

    @Option(
            names = "--senses",
            paramLabel = "FILE",
            description = "The same, for the weights by which guards are learned.")
    @Nullable
    Path senses;

    @Option(names = "--tune", description = "Tune the stored vectors and neighbours to keep rivals apart.")
    boolean tune;

    @Option(
            names = "--no-encoder",
            description = "Take neighbours from Word2Vec alone: quicker, but only frequent words get any.")
    boolean noEncoder;

    @Mixin
    ThreadsOption threads;

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(
            names = "--sample-size",
            paramLabel = "N",
            description =
                    "Crawls with more characters than this are mined from a sample. Default: ${DEFAULT-VALUE}, which needs a heap of 2 GB.")
    long sampleSize = Sampler.DEFAULT_BOUND;

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Read, count and sample on Spark. A CRAWL may then be any Hadoop path, and Parquet.")
    @Nullable
    String master = System.getProperty("spark.master");

    @Mixin
    CrawlOptions options;

    @Mixin
    CollectionOptions collection;

    @Override
    public Integer call() throws IOException {
        if (out.toString().matches("\\w{2,}:/.*")) {
            throw new BadInputException("--out is " + out + ". Give a folder on this machine, not a URL.");
        }
        if (collection.areGiven() && (master != null || !crawls.isEmpty())) {
            throw new BadInputException("Give --solr or " + (master == null ? "crawls" : "--spark") + ", not both.");
        }
        Build build = new Build(
                collection.areGiven() ? collection.names() : crawls,
                options.readOptions(),
                catalog,
                synonyms,
                method.create(scorer, senses, tune, noEncoder, new LexiconFolder(out).cache()),
                threads.count(),
                seed,
                runner(),
                sampleSize);
        OutcomeReport.print(
                build.writeTo(out, force, ConsoleProgress.of(spec)),
                new LexiconFolder(out),
                spec.commandLine().getOut());
        return ExitCode.OK;
    }

    private Runner runner() throws IOException {
        if (master == null) {
            LocalRunner local = new LocalRunner(threads.count());
            return collection.areGiven() ? collection.runner(local) : local;
        }
        return ServiceLoader.load(Runner.Spark.class)
                .findFirst()
                .orElseThrow(() -> new BadInputException("--spark needs the Spark module, a download of its own. Run"
                        + " `mvn -Pspark -Dquick -DskipTests package` in Bieming's sources, and then their ./bieming"
                        + " or spark-submit. See docs/spark.md."))
                .on(master);
    }
}
