package org.bieming.builder.corpus.term;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.bieming.builder.corpus.Spans;
import org.junit.jupiter.api.Test;

class MentionMapTest {
    @Test
    void findsTheNextMentionAsAScanDoes() {
        Random random = new Random(1);
        for (int count : new int[] {0, 3, 400}) {
            long[] spans = random.ints(count, 1, 2000)
                    .sorted()
                    .mapToLong(start -> Spans.of(start, start + 1 + start % 5))
                    .toArray();
            MentionMap mentions = new MentionMap(List.of(spans));
            for (int position = 0; position < 2300; position++) {
                int first = 0;
                while (first < mentions.size() && Spans.end(mentions.span(first)) <= position) {
                    first++;
                }
                assertThat(mentions.firstEndingAfter(position)).isEqualTo(first);
            }
        }
    }
}
