package org.bieming.solr.guess;

import java.io.Closeable;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.VectorUtil;
import org.bieming.encoder.Encoder;

/** Of several equally common terms that sound like what was typed, chooses the nearest in an encoder's space. */
final class EncoderChooser implements SoundAlikes.Chooser, Closeable {
    private static final int MOST_NAMES = 8;

    private final Encoder encoder;

    EncoderChooser(String model) {
        encoder = Encoder.load(model, 1);
    }

    @Override
    public String choose(String typed, List<String> names) {
        List<String> texts = new ArrayList<>(names.subList(0, Math.min(names.size(), MOST_NAMES)));
        texts.add(0, typed);
        float[] vectors = encoder.encodeAll(texts);
        int size = encoder.dimension();
        float[] term = ArrayUtil.copyOfSubArray(vectors, 0, size);
        String nearest = names.get(0);
        float best = -1;
        for (int i = 1; i < texts.size(); i++) {
            float similarity = VectorUtil.dotProduct(term, ArrayUtil.copyOfSubArray(vectors, i * size, (i + 1) * size));
            if (similarity > best) {
                best = similarity;
                nearest = texts.get(i);
            }
        }
        return nearest;
    }

    @Override
    public void close() {
        encoder.close();
    }
}
