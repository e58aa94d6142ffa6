package org.bieming.builder.work;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Keeps what a job tells the user. */
public final class Notes implements Progress {
    private final List<String> all = Collections.synchronizedList(new ArrayList<>());

    @Override
    public Stage start(String name, long total) {
        return steps -> {};
    }

    @Override
    public void note(String message) {
        all.add(message);
    }

    public List<String> all() {
        return all;
    }
}
