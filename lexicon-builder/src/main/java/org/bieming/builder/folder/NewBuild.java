package org.bieming.builder.folder;

import java.util.List;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.rule.Rule;
import org.bieming.builder.mine.findings.Findings;
import org.jspecify.annotations.Nullable;

/**
 * What a build hands to its folder.
 *
 * @param rules null to keep the folder's own
 * @param crawls in which to count what the aliases win; null if there were none
 * @param force whether to go on although much of what the live aliases win would be lost
 */
public record NewBuild(
        List<Product> products,
        Findings findings,
        @Nullable List<Rule> rules,
        @Nullable Archive crawls,
        boolean force) {}
