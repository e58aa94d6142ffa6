package org.bieming.cli.solr;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.bieming.builder.folder.SafeFiles;

/** Copies the plugin and the configset into a Solr home. */
public final class Installer {
    public static final String CONFIGSET = "bieming";

    private final Distribution distribution;
    private final Path solrHome;

    private record Copy(Path from, Path to) {}

    public Installer(Distribution distribution, Path solrHome) {
        if (!Files.isDirectory(solrHome)) {
            throw new BadInputException(solrHome + " is not a folder. Give Solr's home, such as /var/solr/data.");
        }
        if (Files.exists(solrHome.resolve("bin/solr")) && Files.isDirectory(solrHome.resolve("server/solr"))) {
            throw new BadInputException(solrHome + " is where Solr is installed, not its home. Unless SOLR_HOME says"
                    + " otherwise, the home is " + solrHome.resolve("server/solr") + ".");
        }
        this.distribution = distribution;
        this.solrHome = solrHome.toAbsolutePath().normalize();
    }

    /** The folder above {@code conf}, which is what {@code bin/solr create} takes. */
    public Path configset() {
        return solrHome.resolve("configsets").resolve(CONFIGSET);
    }

    /**
     * Returns the files that were written. If any is there already with other content, nothing is written unless {@code
     * replace} is set, and then what was there is kept in a backup.
     */
    public List<Path> install(boolean withConfigset, boolean replace) throws IOException {
        List<Copy> needed = new ArrayList<>();
        for (Copy copy : copies(withConfigset)) {
            if (!Files.exists(copy.to()) || Files.mismatch(copy.from(), copy.to()) >= 0) {
                needed.add(copy);
            }
        }
        List<Path> inTheWay =
                needed.stream().map(Copy::to).filter(Files::exists).toList();
        if (!inTheWay.isEmpty() && !replace) {
            throw new BadInputException("Nothing was installed, since these files differ from Bieming's:"
                    + inTheWay.stream().map(file -> "\n  " + file).collect(Collectors.joining())
                    + "\nAdd --force to replace them, and --jar-only to leave the configset as it is.");
        }
        for (Copy copy : needed) {
            Files.createDirectories(copy.to().getParent());
            if (Files.exists(copy.to())) {
                backUp(copy.to());
            }
            // A running Solr has the old jar open, so the new one must be another file.
            Path draft = copy.to().resolveSibling(copy.to().getFileName() + ".part");
            Files.copy(copy.from(), draft, StandardCopyOption.REPLACE_EXISTING);
            SafeFiles.replace(draft, copy.to());
        }
        return needed.stream().map(Copy::to).toList();
    }

    private List<Copy> copies(boolean withConfigset) throws IOException {
        Path jar = distribution.pluginJar();
        List<Copy> copies =
                new ArrayList<>(List.of(new Copy(jar, solrHome.resolve("lib").resolve(jar.getFileName()))));
        if (withConfigset) {
            Path source = distribution.configset();
            Path conf = configset().resolve("conf");
            try (Stream<Path> files = Files.walk(source)) {
                files.filter(Files::isRegularFile)
                        .sorted()
                        .forEach(file -> copies.add(new Copy(file, conf.resolve(source.relativize(file)))));
            }
        }
        return copies;
    }

    /** Not beside the file: Solr loads everything in lib, whatever its name. */
    private void backUp(Path file) throws IOException {
        Path folder = Files.createDirectories(solrHome.resolve("bieming-backup"));
        int number = 1;
        while (Files.exists(folder.resolve(file.getFileName() + "." + number))) {
            number++;
        }
        Files.copy(file, folder.resolve(file.getFileName() + "." + number));
    }
}
