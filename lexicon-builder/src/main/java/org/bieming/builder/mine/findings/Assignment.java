package org.bieming.builder.mine.findings;

import java.util.List;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.work.Progress;

/**
 * What a mining method is given.
 *
 * @param documents free of duplicates, in an order that does not depend on the order of the crawls
 * @param names the catalogue, as it spells them
 * @param verdicts the user's decisions and hand-written rules, which may inform the scores
 */
public record Assignment(
        Documents documents, List<String> names, List<Verdict> verdicts, int threads, long seed, Progress progress) {}
