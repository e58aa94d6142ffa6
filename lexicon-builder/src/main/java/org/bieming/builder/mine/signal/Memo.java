package org.bieming.builder.mine.signal;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Remembers what was worked out from some mentions, for as long as the rounds ask about the same ones. Any thread may use it. */
final class Memo<K, V> {
    private record Known<V>(long[] mentions, V value) {}

    private final Map<K, Known<V>> known = new ConcurrentHashMap<>();

    V recall(K key, long[] mentions, Supplier<V> work) {
        Known<V> earlier = known.get(key);
        if (earlier == null || !Arrays.equals(earlier.mentions, mentions)) {
            earlier = new Known<>(mentions, work.get());
            known.put(key, earlier);
        }
        return earlier.value;
    }
}
