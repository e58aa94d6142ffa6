package org.bieming.builder.mine.findings;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a reviewer needs to judge a candidate.
 *
 * @param documents how many documents hold the alias
 * @param gain how many of those lack the name: the reviews that accepting it would win
 * @param reasonsFor in plain words, strongest first, as are {@code reasonsAgainst}
 * @param examples sentences of the crawl that hold the alias
 * @param nameExamples sentences of the crawl that hold the name
 */
public record Evidence(
        int documents,
        int gain,
        List<String> reasonsFor,
        List<String> reasonsAgainst,
        List<String> examples,
        List<String> nameExamples) {
    public static final Evidence NONE = new Evidence(0, 0, List.of(), List.of(), List.of(), List.of());

    /** The same, with this as the strongest reason against. */
    public Evidence withReasonAgainst(String reason) {
        return new Evidence(documents, gain, reasonsFor, ledBy(reason, reasonsAgainst), examples, nameExamples);
    }

    public Evidence withReasonFor(String reason) {
        return new Evidence(documents, gain, ledBy(reason, reasonsFor), reasonsAgainst, examples, nameExamples);
    }

    private static List<String> ledBy(String first, List<String> others) {
        return Stream.concat(Stream.of(first), others.stream()).toList();
    }

    public Evidence withCounts(int allDocuments, int allGain) {
        return new Evidence(allDocuments, allGain, reasonsFor, reasonsAgainst, examples, nameExamples);
    }
}
