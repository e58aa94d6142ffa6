package org.bieming.builder.mine.signal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.Test;

class SubjectsTest {
    @Test
    void readsTheMostSpecificNameInTheProductColumn() {
        List<String> products = List.of("Apple iPhone 11 128GB", "apple_watch", "iPhone 110", "金拱门", "");
        PreparedCrawl crawl = PreparedCrawl.of(
                action -> products.forEach(product -> action.accept(new Document("", "", "不错", product))),
                List.of("Apple", "iPhone 11", "麦当劳"),
                1,
                1,
                Progress.SILENT);
        Subjects subjects = new Subjects(crawl.corpus(), new Anchors(crawl, List.of(new Anchors.Alias(2, "金拱门"))));
        assertThat(IntStream.range(0, products.size()).map(subjects::of))
                .containsExactly(1, 0, Subjects.UNKNOWN, 2, Subjects.UNKNOWN);
    }
}
