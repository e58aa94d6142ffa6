package org.bieming.cli.solr;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The release of Solr that is installed in a folder. */
public record SolrVersion(int major, int minor, int patch, Path installation) {
    public static final String SUPPORTED = "Solr 9 from 9.4 on, or Solr 10";

    private static final String JARS = "server/solr-webapp/webapp/WEB-INF/lib";
    private static final Pattern CORE_JAR = Pattern.compile("solr-core-(\\d{1,3})\\.(\\d{1,3})\\.(\\d{1,3}).*\\.jar");

    /** Where Solr's service script and its Docker image put the two. */
    private static final Path SERVICE_DATA = Path.of("/var/solr");

    private static final Path SERVICE_INSTALLATION = Path.of("/opt/solr");

    /** The Solr that a home belongs to. A home holds no sign of it, so one that lies elsewhere gives nothing. */
    public static Optional<SolrVersion> ofHome(Path home) throws IOException {
        List<Path> places = new ArrayList<>();
        for (Path above = home.toRealPath(); above != null; above = above.getParent()) {
            places.add(above);
        }
        if (home.toAbsolutePath().normalize().startsWith(SERVICE_DATA)) {
            places.add(SERVICE_INSTALLATION);
        }
        for (Path place : places) {
            if (Files.isDirectory(place.resolve(JARS))) {
                return in(place);
            }
        }
        return Optional.empty();
    }

    private static Optional<SolrVersion> in(Path installation) throws IOException {
        try (Stream<Path> jars = Files.list(installation.resolve(JARS))) {
            return jars.map(jar -> CORE_JAR.matcher(jar.getFileName().toString()))
                    .filter(Matcher::matches)
                    .findFirst()
                    .map(name -> new SolrVersion(
                            Integer.parseInt(name.group(1)),
                            Integer.parseInt(name.group(2)),
                            Integer.parseInt(name.group(3)),
                            installation));
        }
    }

    public boolean isSupported() {
        return (major == 9 && minor >= 4) || major == 10;
    }

    @Override
    public String toString() {
        return "Solr " + major + "." + minor + "." + patch + " in " + installation;
    }
}
