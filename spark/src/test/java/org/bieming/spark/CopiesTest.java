package org.bieming.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.input.crawl.Duplicates;
import org.junit.jupiter.api.Test;

class CopiesTest {
    private static final List<String> TEXTS = List.of("好", "好\n讚", "好\n讚\n推", "好\n普通");

    @Test
    void keepsWhatALocalBuildKeepsHoweverTheCopiesArrive() {
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            List<Document> documents = Stream.generate(() -> new Document(
                            "d" + random.nextInt(6),
                            "",
                            TEXTS.get(random.nextInt(TEXTS.size())),
                            random.nextBoolean() ? "" : "可樂"))
                    .limit(1 + random.nextInt(60))
                    .toList();
            List<Copies> parts = List.of(new Copies(), new Copies());
            documents.forEach(document -> parts.get(random.nextInt(2)).add(document));

            assertThat(parts.get(0).addAll(parts.get(1)).distinct()).isEqualTo(Duplicates.distinct(documents));
        }
    }
}
