package org.bieming.solr.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The plugin is compiled against one release of Solr, and must find all that it uses unchanged in the others. */
class LinkageTest {
    private static final List<Path> PLUGIN = List.of(Path.of("target/classes"), Path.of("../analyzer/target/classes"));
    private static final String SOLR_9 = "org/bieming/solr/release/Solr9";
    private static final String SOLR_10 = "org/bieming/solr/release/Solr10";

    /** What is the same whichever Solr runs, so that its jars need not be fetched for each. */
    private static final String ELSEWHERE =
            "(org/slf4j|org/bieming/encoder|com/hankcs|com/github/benmanes|org/apache/zookeeper)/.*";

    private static final Linkage COMPILED = new Linkage(LinkageTest.class.getClassLoader());

    @Test
    void thePluginLinksOnSolr10() throws IOException {
        assertThat(differences("solr-10"))
                .as("go through org.bieming.solr.release.Portable for these")
                .filteredOn(line -> !line.startsWith(SOLR_9) && !line.startsWith(SOLR_10))
                .isEmpty();
    }

    @Test
    void thePluginLinksOnTheOldestSolr9() throws IOException {
        assertThat(differences("solr-oldest"))
                .filteredOn(line -> !line.startsWith(SOLR_10) && !line.matches(".*: (org/apache/http|com/codahale)/.*"))
                .isEmpty();
    }

    @Test
    void whatWasWrittenForOneReleaseIsFoundNotToLinkOnTheOther() throws IOException {
        assertThat(String.join("\n", differences("solr-10")))
                .containsPattern(SOLR_9 + ": .*BooleanClause getQuery\\S* missing")
                .containsPattern(SOLR_9 + "\\S*: overrides scorer\\S* final")
                .containsPattern(SOLR_10 + "\\S*: lacks scorer");
    }

    private static List<String> differences(String release) throws IOException {
        List<URL> path = new ArrayList<>();
        try (Stream<Path> jars = Files.list(Path.of("target", release))) {
            for (Path entry : Stream.concat(PLUGIN.stream(), jars).toList()) {
                path.add(entry.toUri().toURL());
            }
        }
        List<String> differences = new ArrayList<>();
        try (URLClassLoader loader = new URLClassLoader(path.toArray(URL[]::new), null)) {
            Linkage other = new Linkage(loader);
            for (String name : classes()) {
                Set<String> here = COMPILED.facts(name);
                Set<String> there = other.facts(name);
                Stream.concat(here.stream(), there.stream())
                        .filter(fact -> here.contains(fact) != there.contains(fact) && !fact.matches(ELSEWHERE))
                        .forEach(fact -> differences.add(name + ": " + fact));
            }
        }
        return differences;
    }

    private static List<String> classes() throws IOException {
        List<String> names = new ArrayList<>();
        for (Path folder : PLUGIN) {
            try (Stream<Path> files = Files.walk(folder)) {
                files.map(file -> folder.relativize(file).toString().replace('\\', '/'))
                        .filter(file -> file.endsWith(".class"))
                        .forEach(file -> names.add(file.substring(0, file.lastIndexOf('.'))));
            }
        }
        return names;
    }
}
