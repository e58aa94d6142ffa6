package org.bieming.builder.mine.anchor;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.List;
import org.bieming.builder.corpus.IntPairs;
import org.bieming.builder.input.glossary.Glossary;
import org.bieming.builder.mine.form.FoldedSpelling;
import org.bieming.builder.mine.form.Respellings;
import org.bieming.builder.mine.form.Translations;
import org.bieming.product.NameReading;

/**
 * A spelling that is taken to mean a name: the name itself, or an alias that a user or an earlier round accepted.
 *
 * @param name an index into the catalogue
 * @param notations the spelling, and then the same with its numbers written otherwise
 * @param mentions all of them, in corpus order
 */
public record Anchor(
        int name,
        String written,
        List<FoldedSpelling> notations,
        NameReading reading,
        Translations translations,
        long[] mentions) {
    Anchor(int name, String written, long[] mentions) {
        this(
                name,
                written,
                Respellings.of(written),
                NameReading.of(written),
                new Translations(written, Glossary.shipped()),
                mentions);
    }

    /** Those of all these anchors, in corpus order. */
    public static long[] mentionsOf(List<Anchor> anchors) {
        if (anchors.size() == 1) {
            return anchors.get(0).mentions;
        }
        LongArrayList all = new LongArrayList();
        anchors.forEach(anchor -> all.addElements(all.size(), anchor.mentions));
        IntPairs.sortByFirst(all.elements(), 0, all.size());
        return all.toLongArray();
    }

    public FoldedSpelling spelling() {
        return notations.get(0);
    }

    public String key() {
        return spelling().key();
    }
}
