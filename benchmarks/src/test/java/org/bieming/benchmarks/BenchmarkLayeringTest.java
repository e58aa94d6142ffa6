package org.bieming.benchmarks;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class BenchmarkLayeringTest {
    @Test
    void noPackagesFormACycle() {
        slices().matching("org.bieming.(**)")
                .should()
                .beFreeOfCycles()
                .check(new ClassFileImporter().importPackages("org.bieming.benchmarks"));
    }
}
