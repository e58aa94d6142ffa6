package org.bieming.builder.corpus.term;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.work.Workers;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GramsTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void agreesWithCountingEveryRun(int seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder();
        random.ints(3000, 0, 8).forEach(i -> text.append("甲甲甲乙乙丙丁，".charAt(i)));
        Corpus corpus = Corpus.read(action -> action.accept(new Document("", "", text.toString(), "")));
        BitSet joined = new BitSet();
        IntStream.range(1, corpus.size())
                .filter(at -> !isMark(corpus, at - 1) && !isMark(corpus, at) && random.nextInt(6) == 0)
                .forEach(joined::set);
        Words words = new Words(corpus, joined);

        Map<List<Integer>, Integer> counts = new HashMap<>();
        for (int start = 0; start < corpus.size(); start = words.endOf(start)) {
            List<Integer> run = new ArrayList<>();
            for (int at = start; !isMark(corpus, at) && run.size() <= Grams.MAX_WORDS; at = words.endOf(at)) {
                run.add(words.at(at));
                counts.merge(List.copyOf(run), 1, Integer::sum);
            }
        }
        try (Workers workers = new Workers(seed)) {
            Grams grams = new Grams(words, corpus.size(), at -> !isMark(corpus, at), workers);
            counts.forEach((run, count) -> {
                int gram = run.stream().reduce(grams::longer).orElseThrow();
                if (run.size() > Grams.MAX_WORDS || (run.size() > 1 && count < Grams.MIN_COUNT)) {
                    assertThat(gram).isEqualTo(Grams.NONE);
                } else {
                    assertThat(grams.count(gram)).isEqualTo(count);
                    assertThat(grams.length(gram)).isEqualTo(run.size());
                    for (int i = 0, at = grams.example(gram); run.size() > 1 && i < run.size(); i++) {
                        assertThat(words.at(at)).isEqualTo(run.get(i));
                        at = words.endOf(at);
                    }
                }
            });
        }
    }

    private static boolean isMark(Corpus corpus, int position) {
        return corpus.alphabet().isMark(corpus.unit(position));
    }
}
