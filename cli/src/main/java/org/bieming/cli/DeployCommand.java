package org.bieming.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.bieming.BadInputException;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.work.Progress;
import org.bieming.cli.console.ConsoleProgress;
import org.bieming.cli.dryrun.DryRun;
import org.bieming.cli.solr.SolrApi;
import org.bieming.lexicon.LexiconFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "deploy",
        description = "Make a lexicon live in Solr or SolrCloud, with no reindexing and no reload.",
        footer = {
            "",
            "The exit code is 1 if any replica has not confirmed the live version, or a dry run is past a limit."
        })
@SuppressWarnings("NullAway.Init")
final class DeployCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "DIR", arity = "0..1", description = "A lexicon folder, or its lexicon.bin.")
    @Nullable
    Path folder;

    @Mixin
    SolrOptions solr;

    @Option(names = "--collection", paramLabel = "NAME", required = true, description = "The collection or core.")
    String collection;

    @Option(names = "--rollback", description = "Return to the lexicon before the live one. DIR is not needed.")
    boolean rollback;

    @Option(names = "--status", description = "Change nothing, and show what each replica serves.")
    boolean status;

    @ArgGroup(exclusive = false, heading = "Looking first:%n")
    @Nullable
    DryRun dryRun;

    @Override
    public Integer call() throws IOException {
        if (rollback && status) {
            throw new BadInputException("Give --rollback or --status, not both.");
        }
        if (status && dryRun != null) {
            throw new BadInputException("Give --dry-run or --status, not both.");
        }
        try {
            return dryRun == null ? print(ask()) : lookFirst(dryRun);
        } catch (SolrApi.Refusal refusal) {
            switch (refusal.status()) {
                case 400 -> throw new BadInputException(String.valueOf(refusal.getMessage()), refusal);
                case 404, 405 ->
                    throw new BadInputException("Solr has no collection \"" + collection
                            + "\" with Bieming's handler. Check --solr and --collection, and see docs/install.md.");
                case 401 ->
                    throw new IOException(
                            "Solr refused (401): it needs a valid password or token. See --user and --token.");
                case 403 ->
                    throw new IOException("Solr refused (403): this user lacks the " + (status ? "read" : "config-edit")
                            + " permission.");
                default -> throw refusal;
            }
        }
    }

    private JsonNode ask() throws IOException {
        if (status || rollback) {
            return status ? solr.connect().status(collection) : solr.connect().rollBack(collection);
        }
        Path lexicon = BuiltLexicon.upToDate(folder(), ConsoleProgress.of(spec));
        return solr.connect().deploy(collection, lexicon);
    }

    /** Tries the lexicon that a deploy would send, and leaves the folder alone too. */
    private int lookFirst(DryRun run) throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        Progress progress = ConsoleProgress.of(spec);
        LexiconFolder stale = rollback ? null : BuiltLexicon.staleFolder(folder());
        if (stale == null) {
            Path lexicon = rollback ? null : BuiltLexicon.checked(folder());
            return run.run(solr.connect(), collection, lexicon, out, progress);
        }
        Path lexicon = Files.createTempFile("bieming", ".bin");
        try {
            LexiconFile.write(stale.lexiconUnderDecisions(), lexicon);
            return run.run(solr.connect(), collection, lexicon, out, progress);
        } finally {
            Files.delete(lexicon);
        }
    }

    private Path folder() {
        if (folder == null) {
            throw new BadInputException("Name the lexicon folder to deploy, or give --rollback or --status.");
        }
        return folder;
    }

    private int print(JsonNode report) throws IOException {
        if (!report.has("unconfirmed")) {
            throw new IOException("That answer did not come from Bieming's handler. Check --solr.");
        }
        PrintWriter out = spec.commandLine().getOut();
        int replicas = report.path("replicas").size();
        JsonNode unconfirmed = report.path("unconfirmed");
        out.printf(
                Locale.ROOT,
                "%s, confirmed by %d of %d %s.%n",
                whatIsLive(report),
                replicas - unconfirmed.size(),
                replicas,
                replicas == 1 ? "replica" : "replicas");
        report.path("replicas").forEach(replica -> out.println("  " + describe(replica)));
        if (unconfirmed.isEmpty()) {
            return ExitCode.OK;
        }
        spec.commandLine()
                .getErr()
                .println("bieming: not confirmed by " + unconfirmed
                        + ". A replica fetches the live version when it returns; check with --status.");
        return ExitCode.SOFTWARE;
    }

    /** An alias may name several collections, and they need not agree. */
    private String whatIsLive(JsonNode report) {
        Map<String, List<String>> byVersion = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> member : report.path("collections").properties()) {
            byVersion
                    .computeIfAbsent(member.getValue().asText(), version -> new ArrayList<>())
                    .add(member.getKey());
        }
        byVersion.putIfAbsent(report.path("version").asText(), List.of(collection));
        return byVersion.entrySet().stream()
                .map(live -> live.getKey() + " is live in " + String.join(" and ", live.getValue()))
                .collect(Collectors.joining("; ", "Lexicon ", ""));
    }

    private static String describe(JsonNode replica) {
        StringBuilder line = new StringBuilder(replica.path("core").asText());
        if (replica.has("counts")) {
            line.append(String.format(
                    Locale.ROOT,
                    "  %s  names: %,d  aliases: %,d  bytes: %,d  loaded in %,d ms",
                    replica.path("version").asText(),
                    replica.at("/counts/names").asLong(),
                    replica.at("/counts/aliases").asLong(),
                    replica.path("bytes").asLong(),
                    replica.path("loadMillis").asLong()));
        } else if (replica.has("version")) {
            line.append("  no lexicon");
        }
        for (String trouble : new String[] {"problem", "refused"}) {
            if (replica.has(trouble)) {
                line.append("  ").append(replica.path(trouble).asText());
            }
        }
        return line.toString();
    }
}
