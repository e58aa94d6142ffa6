package org.bieming.cli.review;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.folder.RuledPair;
import org.bieming.builder.folder.Ruling;
import org.bieming.builder.folder.StoredFindings;
import org.bieming.builder.review.Item;

/** The synonyms of common nouns, which the page lists apart from the products' aliases. */
record WordSynonyms(Set<PairKey> pairs) {
    static WordSynonyms of(StoredFindings mined) {
        Set<PairKey> pairs = mined.synonyms().stream().map(PairKey::of).collect(Collectors.toSet());
        mined.candidates().forEach(alias -> pairs.remove(PairKey.of(alias)));
        return new WordSynonyms(pairs);
    }

    /** A verdict settles both directions, so the other one is then no longer listed. */
    List<Item> after(List<Item> queue, Ruling ruling) {
        Stream<Item> synonyms = ruling.synonyms().stream()
                .map(WordSynonyms::item)
                .filter(item -> pairs.contains(item.pair())
                        && (ruling.verdicts().containsKey(item.pair())
                                || !ruling.verdicts().containsKey(item.pair().reversed())));
        return Stream.concat(queue.stream().filter(item -> !pairs.contains(item.pair())), synonyms)
                .toList();
    }

    private static Item item(RuledPair synonym) {
        return new Item(
                PairKey.of(synonym.candidate()), synonym, synonym.candidate().score(), null, List.of());
    }
}
