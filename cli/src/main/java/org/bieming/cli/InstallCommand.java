package org.bieming.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.bieming.BadInputException;
import org.bieming.cli.solr.Distribution;
import org.bieming.cli.solr.Installer;
import org.bieming.cli.solr.SolrVersion;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "install", description = "Put the plugin and the configset into a Solr installation.")
@SuppressWarnings("NullAway.Init")
final class InstallCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Option(
            names = "--solr-home",
            paramLabel = "DIR",
            required = true,
            description = "Solr's home, such as /var/solr/data or server/solr.")
    Path solrHome;

    @Option(names = "--force", description = "Replace files that differ. They are kept in DIR/bieming-backup.")
    boolean force;

    @Option(names = "--jar-only", description = "Leave the configset out.")
    boolean jarOnly;

    @Override
    public Integer call() throws IOException {
        Installer installer = new Installer(Distribution.current(), solrHome);
        SolrVersion solr = SolrVersion.ofHome(solrHome).orElse(null);
        if (solr != null && !solr.isSupported()) {
            throw new BadInputException("Nothing was installed, since the plugin cannot run on " + solr + ". It needs "
                    + SolrVersion.SUPPORTED + ".");
        }
        List<Path> written = installer.install(!jarOnly, force);
        PrintWriter out = spec.commandLine().getOut();
        written.forEach(file -> out.println("Wrote " + file));
        if (written.isEmpty()) {
            out.println("Already installed in " + solrHome);
        }
        out.println(
                solr != null
                        ? "The plugin suits " + solr + "."
                        : "This home does not show which Solr uses it. The plugin needs " + SolrVersion.SUPPORTED
                                + ".");
        out.println();
        out.println("Next, restart Solr. In SolrCloud, install on every node first.");
        if (!jarOnly) {
            out.println("Then create a collection (docs/install.md has the lines for one that exists):");
            out.println("  bin/solr create -c reviews -d "
                    + Shell.quote(installer.configset().toString()));
        }
        out.println("Then make a lexicon live:");
        out.println("  bieming deploy DIR --solr http://localhost:8983/solr --collection reviews");
        return ExitCode.OK;
    }
}
