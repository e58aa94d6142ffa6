package org.bieming.builder;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.corpus.pass.LocalRunner;
import org.bieming.builder.corpus.pass.Runner;
import org.bieming.builder.corpus.sample.Sampler;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.folder.LexiconFolder.Outcome;
import org.bieming.builder.folder.NewBuild;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.catalog.ProductIndex;
import org.bieming.builder.input.crawl.ReadCounts;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.input.rule.Rule;
import org.bieming.builder.input.rule.SynonymRules;
import org.bieming.builder.mine.DefaultMethod;
import org.bieming.builder.mine.EvidenceCount;
import org.bieming.builder.mine.findings.Assignment;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.MiningMethod;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.shop.ListingCount;
import org.bieming.builder.mine.shop.ListingEvidence;
import org.bieming.builder.mine.shop.MinedNames;
import org.bieming.builder.work.Progress;
import org.jspecify.annotations.Nullable;

/**
 * One run of the builder: crawls, a catalogue and rules in, a lexicon folder out. Every small input is checked before the
 * crawls are read.
 *
 * @param crawls empty for a lexicon of the rules alone
 * @param catalog null to take the names from the crawls, and then to accept nothing unreviewed
 * @param synonyms null to keep the rules that the folder already has
 * @param sampleSize the most characters that the method is given; larger crawls are sampled
 */
public record Build(
        List<String> crawls,
        ReadOptions readOptions,
        @Nullable Path catalog,
        @Nullable Path synonyms,
        MiningMethod method,
        int threads,
        long seed,
        Runner runner,
        long sampleSize) {

    /** A build on this machine, with the usual sample size. */
    public Build(
            List<Path> crawls,
            ReadOptions readOptions,
            @Nullable Path catalog,
            @Nullable Path synonyms,
            MiningMethod method,
            int threads,
            long seed) {
        this(
                crawls.stream().map(Path::toString).toList(),
                readOptions,
                catalog,
                synonyms,
                method,
                threads,
                seed,
                new LocalRunner(threads),
                Sampler.DEFAULT_BOUND);
    }

    public Outcome writeTo(Path out, Progress progress) {
        return writeTo(out, false, progress);
    }

    /** With {@code force}, in spite of any {@link Slips}, and also if much of what the live aliases win would be lost. */
    public Outcome writeTo(Path out, boolean force, Progress progress) {
        if (crawls.isEmpty() && synonyms == null) {
            throw new BadInputException("there is nothing to build from. Give a crawl, or --synonyms.");
        }
        LexiconFolder folder = new LexiconFolder(out, readOptions.encoding());
        folder.checkOwnership();
        if (catalog == null && !force) {
            Slips.refuseForgottenCatalogue(folder);
        }
        List<Path> companions =
                Stream.of(catalog, synonyms).filter(Objects::nonNull).toList();
        Sampler sampler = new Sampler(sampleSize, seed);
        List<Product> listed = catalog == null
                ? List.of()
                : Catalog.read(catalog, readOptions.encoding(), progress)
                        .corrected(folder.corrections().read(), progress)
                        .products();
        List<Rule> given = givenRules(folder, progress);
        List<Rule> rules = given == null ? folder.keptRules() : given;
        if (given == null && !rules.isEmpty()) {
            progress.note(
                    "Keeping the " + ReadCounts.count(rules.size(), "rule") + " that an earlier build was given.");
        }
        List<Verdict> onListed = folder.verdictsOn(listed, rules);
        if (crawls.isEmpty()) {
            return folder.publish(
                    new NewBuild(listed, new MinedNames(listed, onListed).stated(), given, null, force), progress);
        }
        try (Archive archive = runner.open(crawls, companions, readOptions, progress)) {
            if (archive.size() == 0) {
                throw new BadInputException("the crawls hold no documents, so " + out + " was left as it was.");
            }
            if (!force) {
                Slips.refuseMuchMalformed(archive, out);
            }
            if (archive.duplicates() > 0) {
                progress.note("Left out " + ReadCounts.count(archive.duplicates(), "duplicate") + ".");
            }
            FoundNames found = catalog == null
                    ? sampler.read(
                            archive,
                            List.of(),
                            progress,
                            documents -> FoundNames.in(documents, threads, seed, progress))
                    : null;
            List<Product> products = found == null ? listed : found.products();
            if (listed.stream().anyMatch(product -> !product.listings().isEmpty())) {
                new ProductIndex(listed).noteUnknown(archive.run("Matching listings", new ListingCount()), progress);
            }
            Findings findings = mine(
                    archive,
                    products,
                    catalog == null ? folder.verdictsOn(products, rules) : onListed,
                    sampler,
                    progress);
            return folder.publish(
                    new NewBuild(
                            products, found == null ? findings : found.forReviewOnly(findings), given, archive, force),
                    progress);
        }
    }

    private Findings mine(
            Archive archive, List<Product> products, List<Verdict> verdicts, Sampler sampler, Progress progress) {
        MinedNames mined = new MinedNames(products, verdicts);
        Findings findings = sampler.read(
                archive,
                mined.names(),
                progress,
                documents -> method.mine(new Assignment(
                        mined.withNames(documents), mined.names(), mined.verdicts(), threads, seed, progress)));
        if (!sampler.fits(archive)) {
            findings = EvidenceCount.over(archive, mined.names(), findings);
        }
        findings = mined.ofProducts(findings, EvidenceCount.over(archive, Product.namesOf(products), mined.stated()));
        return method instanceof DefaultMethod scored
                ? new ListingEvidence(products, scored.model().threshold()).weigh(findings, archive)
                : findings;
    }

    private @Nullable List<Rule> givenRules(LexiconFolder folder, Progress progress) {
        if (synonyms == null) {
            return null;
        }
        List<Rule> rules = SynonymRules.read(synonyms, readOptions.encoding(), progress);
        return folder.isOwnSynonyms(synonyms) ? null : rules;
    }
}
