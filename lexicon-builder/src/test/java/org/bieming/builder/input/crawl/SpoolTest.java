package org.bieming.builder.input.crawl;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SpoolTest {
    @Test
    void copiesAndEarlierStatesOfAThreadCountOnce() {
        Document grown = new Document("b", "豆奶", "好喝\n推\n再推", "");
        Document named = new Document("d", "", "好喝", "豆奶", 4.5, LocalDate.of(2021, 3, 4));
        Document onAnotherListing = new Document("f", "", "好喝", "紅茶");
        Document another = new Document("e", "", "好喝\n而且便宜", "");

        assertThat(spooled(List.of(
                        new Document("a", "豆奶", "好喝\n推", ""),
                        grown,
                        grown,
                        new Document("c", "", "好喝", "豆奶"),
                        onAnotherListing,
                        named,
                        another)))
                .containsExactlyInAnyOrder(grown, named, onAnotherListing, another);
    }

    @Test
    void theOrderOfReadingHasNoEffectAndMatchesOnePassInMemory() {
        Random random = new Random(1);
        Supplier<String> word =
                () -> List.of("", "a", "好", "🐶", "\n", "x".repeat(3000)).get(random.nextInt(6));
        List<Document> documents = Stream.generate(() ->
                        new Document(word.get(), word.get().strip(), word.get() + word.get() + word.get(), word.get()))
                .limit(2000)
                .collect(Collectors.toList());
        documents.add(new Document("long", "", "長".repeat(700_000), ""));
        List<Document> first = spooled(documents);
        Collections.shuffle(documents, random);

        assertThat(spooled(documents)).isEqualTo(first);
        assertThat(first).containsExactlyInAnyOrderElementsOf(Duplicates.distinct(documents));
    }

    private static List<Document> spooled(List<Document> documents) {
        List<Document> read = new ArrayList<>();
        try (Spool spool = Spool.of(documents::forEach)) {
            spool.forEach(read::add);
        }
        return read;
    }
}
