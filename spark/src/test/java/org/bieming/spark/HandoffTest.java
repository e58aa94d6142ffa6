package org.bieming.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.bieming.BadInputException;
import org.bieming.builder.input.crawl.Document;
import org.junit.jupiter.api.Test;

class HandoffTest {
    private static final List<Document> DOCUMENTS = IntStream.range(0, 2000)
            .mapToObj(i -> new Document("d" + i, "", "字".repeat(1000), ""))
            .toList();

    @Test
    void handsOverEveryDocumentInOrder() {
        try (Handoff handoff = new Handoff(DOCUMENTS::forEach)) {
            assertThat(handoff).toIterable().containsExactlyElementsOf(DOCUMENTS);
        }
    }

    @Test
    void aFailureIsNeverTakenForTheEnd() {
        try (Handoff handoff = new Handoff(action -> {
            DOCUMENTS.forEach(action);
            throw new BadInputException("cut short");
        })) {
            assertThatThrownBy(() -> handoff.forEachRemaining(document -> {}))
                    .hasCauseInstanceOf(BadInputException.class);
        }
    }

    @Test
    void theReaderStaysNearAndStopsWhenItsTaskDoes() {
        AtomicInteger read = new AtomicInteger();
        try (Handoff handoff =
                new Handoff(action -> DOCUMENTS.forEach(action.andThen(each -> read.incrementAndGet())))) {
            assertThat(handoff.next()).isEqualTo(DOCUMENTS.get(0));
        }

        assertThat(read).hasValueLessThan(DOCUMENTS.size() / 2);
    }
}
