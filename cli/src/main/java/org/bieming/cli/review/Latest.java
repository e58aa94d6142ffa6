package org.bieming.cli.review;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the value that was last made, for as long as it is asked for with the same inputs. Thread-safe. */
final class Latest<V> {
    private @Nullable Object inputs;
    private @Nullable V value;

    synchronized V from(Object given, Supplier<V> maker) {
        if (value == null || !given.equals(inputs)) {
            value = maker.get();
            inputs = given;
        }
        return value;
    }
}
