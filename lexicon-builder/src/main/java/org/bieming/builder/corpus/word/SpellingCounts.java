package org.bieming.builder.corpus.word;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.CharArrayMap;

/** Numbers spellings as one thread meets them, and counts them. */
final class SpellingCounts {
    private final CharArrayMap<Integer> ids = new CharArrayMap<>(1024, false);
    private final List<String> spellings = new ArrayList<>();
    private final IntArrayList counts = new IntArrayList();

    int add(char[] text, int from, int to) {
        Integer id = ids.get(text, from, to - from);
        if (id == null) {
            id = spellings.size();
            spellings.add(new String(text, from, to - from));
            ids.put(spellings.get(id), id);
            counts.add(0);
        }
        counts.elements()[id]++;
        return id;
    }

    List<String> spellings() {
        return spellings;
    }

    int count(int id) {
        return counts.getInt(id);
    }
}
