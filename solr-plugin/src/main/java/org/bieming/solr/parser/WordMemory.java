package org.bieming.solr.parser;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.function.Supplier;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.IndexSchema;
import org.bieming.lexicon.Lexicon;
import org.bieming.plan.Memory;
import org.jspecify.annotations.Nullable;

/**
 * A core's {@link Memory} of names and words. It holds no hits and no whole queries, and starts afresh with each new
 * lexicon, searcher or schema.
 */
final class WordMemory {
    /** In spellings and phrases, which take about 200 bytes each. */
    private static final int CAPACITY = 100_000;

    /** What a question and its place in the cache take, in the same unit. */
    private static final int OVERHEAD = 2;

    /** What the answers hold for. The index is known by an id that does not keep it open. */
    private record Setting(String lexicon, Object index, IndexSchema schema) {}

    private record Answers(Setting setting, Cache<Memory.Question<?>, Object> cache) implements Memory {
        @Override
        @SuppressWarnings("unchecked") // A question is only ever stored with its own kind of answer.
        public <A> A recall(Question<A> question, Supplier<A> work) {
            A answer = (A) cache.getIfPresent(question);
            if (answer == null) {
                answer = work.get();
                cache.put(question, answer);
            }
            return answer;
        }
    }

    private volatile @Nullable Answers current;

    Memory of(SolrQueryRequest req, Lexicon lexicon) {
        Setting setting = new Setting(
                lexicon.version(), req.getSearcher().getTopReaderContext().id(), req.getSchema());
        Answers answers = current;
        if (answers == null || !answers.setting.equals(setting)) {
            answers = new Answers(
                    setting,
                    Caffeine.newBuilder()
                            .executor(Runnable::run)
                            .maximumWeight(CAPACITY)
                            .weigher((Memory.Question<?> question, Object answer) -> weight(question, answer))
                            .build());
            current = answers;
        }
        return answers;
    }

    @SuppressWarnings("unchecked") // As above.
    private static <A> int weight(Memory.Question<A> question, Object answer) {
        return OVERHEAD + question.size((A) answer);
    }
}
