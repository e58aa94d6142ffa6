package org.bieming.cli.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallIT {
    @TempDir
    Path home;

    @Test
    void installsOnceAndSaysWhatComesNext() {
        Command first = Command.run(
                "install", "--solr-home", Path.of("").toAbsolutePath().relativize(home));
        assertThat(first.out())
                .contains("restart Solr", "-d " + home.resolve("configsets/bieming") + "\n", "bieming deploy");
        assertThat(home.resolve("lib/bieming-solr.jar"))
                .hasSameBinaryContentAs(Distribution.current().pluginJar());
        assertThat(home.resolve("configsets/bieming/conf/solrconfig.xml")).isNotEmptyFile();
        assertThat(Command.run("install", "--solr-home", home).out()).startsWith("Already installed");
    }

    @Test
    void overwritesNothingUntilToldAndThenKeepsACopy() throws IOException {
        Path config = home.resolve("configsets/bieming/conf/solrconfig.xml");
        Files.createDirectories(config.getParent());
        Files.writeString(config, "mine");

        Command refused = Command.run("install", "--solr-home", home);
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains(config.toString(), "--force");
        assertThat(home.resolve("lib")).doesNotExist();

        Command.run("install", "--solr-home", home, "--jar-only", "--force");
        assertThat(home.resolve("lib/bieming-solr.jar")).exists();
        assertThat(config).hasContent("mine");

        Command.run("install", "--solr-home", home, "--force");
        assertThat(config).content().contains("<config>");
        assertThat(home.resolve("bieming-backup/solrconfig.xml.1")).hasContent("mine");
    }

    @Test
    void pointsFromTheInstallationToItsHome() throws IOException {
        Path realHome = Files.createDirectories(home.resolve("server/solr"));
        Files.createFile(Files.createDirectory(home.resolve("bin")).resolve("solr"));
        assertThat(Command.run("install", "--solr-home", home).err()).contains(realHome.toString());
        assertThat(Command.run("install", "--solr-home", home.resolve("typo")).exitCode())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"8.11.4, 2", "9.2.1, 2", "9.4.0, 0", "9.10.1, 0", "10.0.0-SNAPSHOT, 0", "11.0.0, 2"})
    void refusesASolrThatThePluginCannotRunOn(String version, int exitCode) throws IOException {
        Path jars = Files.createDirectories(home.resolve("server/solr-webapp/webapp/WEB-INF/lib"));
        Files.createFile(jars.resolve("solr-core-" + version + ".jar"));
        Path realHome = Files.createDirectories(home.resolve("server/solr"));

        Command install = Command.run("install", "--solr-home", realHome);

        assertThat(install.exitCode()).isEqualTo(exitCode);
        assertThat(install.out() + install.err()).contains("Solr " + version.split("-")[0]);
        assertThat(Files.exists(realHome.resolve("lib"))).isEqualTo(exitCode == 0);
    }

    @Test
    void thePluginJarHoldsOnlyBiemingsOwnCodeAndData() throws IOException {
        try (ZipFile jar = new ZipFile(Distribution.current().pluginJar().toFile())) {
            assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
                    .contains("META-INF/NOTICE", "org/bieming/segment/dict.txt")
                    .allMatch(name -> name.matches("META-INF/.*|org/bieming/.*\\.(class|txt)"))
                    .noneMatch(name -> name.startsWith("org/bieming/builder/"));
        }
    }
}
