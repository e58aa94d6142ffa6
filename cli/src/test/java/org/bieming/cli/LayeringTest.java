package org.bieming.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Data flows through each module one way, so a package may use only those that stand before it. */
class LayeringTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importPaths(Stream.of("analyzer", "encoder", "solr-plugin", "solr-server", "lexicon-builder", "cli")
                    .map(module -> Path.of("..", module, "target", "classes"))
                    .toList());

    @Test
    void theAnalyzerGoesFromTextToPlans() {
        assertOrder("org.bieming", "text", "segment", "product", "lexicon", "plan", "analysis");
    }

    @Test
    void theBuilderIsAPipeline() {
        assertOrder(
                "org.bieming.builder",
                "work",
                "input",
                "corpus",
                "vectors",
                "mine",
                "folder",
                "count",
                "train",
                "review",
                "explore");
    }

    @Test
    void miningProposesMeasuresScoresAndResolves() {
        assertOrder(
                "org.bieming.builder.mine",
                "findings",
                "form",
                "anchor",
                "propose",
                "signal",
                "score",
                "resolve",
                "guard");
    }

    @Test
    void thePluginGoesFromQueriesToTheParser() {
        assertOrder("org.bieming.solr", "spi", "release", "query", "store", "parser", "filter");
    }

    @Test
    void aDefaultBuildNeitherReviewsNorTrainsNorExplores() {
        noClasses()
                .that()
                .resideInAPackage("org.bieming.builder")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..builder.review..", "..builder.train..", "..builder.explore..")
                .check(PRODUCT);
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("org.bieming.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    private static void assertOrder(String parent, String... layers) {
        String[] packages =
                Arrays.stream(layers).map(layer -> parent + "." + layer + "..").toArray(String[]::new);
        for (int i = 0; i + 1 < packages.length; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(packages[i])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(Arrays.copyOfRange(packages, i + 1, packages.length))
                    .check(PRODUCT);
        }
    }
}
