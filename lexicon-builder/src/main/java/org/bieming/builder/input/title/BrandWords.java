package org.bieming.builder.input.title;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;
import java.util.stream.IntStream;

/** Which words the titles of each brand use. A series belongs to one brand, and a common word to all. */
public final class BrandWords {
    static final BrandWords NONE = new BrandWords(List.of());

    private final Int2IntOpenHashMap titles = new Int2IntOpenHashMap();
    private final Long2IntOpenHashMap uses = new Long2IntOpenHashMap();

    /** Takes where each title writes its brand. */
    BrandWords(List<List<TitleSpan>> brands) {
        for (TitleSpan brand : brands.stream().flatMap(List::stream).toList()) {
            titles.addTo(brand.phrase().id, 1);
            IntStream.range(0, brand.title().size())
                    .mapToLong(at -> key(brand, brand.title().token(at)))
                    .distinct()
                    .forEach(key -> uses.addTo(key, 1));
        }
    }

    /** How many titles have this phrase as their brand. */
    int titlesOf(TitleSpan brand) {
        return titles.get(brand.phrase().id);
    }

    /** How many of them hold a token's word. */
    int titlesWith(TitleSpan brand, TitleToken token) {
        return uses.get(key(brand, token));
    }

    private static long key(TitleSpan brand, TitleToken token) {
        return (long) brand.phrase().id << Integer.SIZE | token.word().id();
    }
}
