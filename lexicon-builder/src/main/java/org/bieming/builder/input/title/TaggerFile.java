package org.bieming.builder.input.title;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.bieming.Resources;

/** A tagger's weights, gzipped: the names of the traits that it was fitted for, then each slot's in 16-bit fixed point. */
public final class TaggerFile {
    public static final String NAME = "tagger.bin.gz";

    private static final float SCALE = 1024;

    private TaggerFile() {}

    /** The tagger that comes with Bieming. */
    public static Tagger bundled() {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(
                new GZIPInputStream(new ByteArrayInputStream(Resources.bytes(TaggerFile.class, NAME)))
                        .readAllBytes()))) {
            if (!in.readUTF().equals(layout())) {
                throw new IllegalStateException(NAME + " was fitted for other traits. Run `bieming train-titles`.");
            }
            Map<TitleSlot, Picker> pickers = new EnumMap<>(TitleSlot.class);
            for (TitleSlot slot : TitleSlot.values()) {
                float[] weights = new float[Picker.WEIGHTS];
                for (int i = 0; i < weights.length; i++) {
                    weights[i] = in.readShort() / SCALE;
                }
                pickers.put(slot, new Picker(weights));
            }
            return new Tagger(pickers);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void write(Tagger tagger, OutputStream out) throws IOException {
        GZIPOutputStream packed = new GZIPOutputStream(out);
        DataOutputStream data = new DataOutputStream(packed);
        data.writeUTF(layout());
        for (TitleSlot slot : TitleSlot.values()) {
            for (float weight : tagger.picker(slot).weights()) {
                data.writeShort(Math.round(weight * SCALE));
            }
        }
        packed.finish();
    }

    private static String layout() {
        return Picker.WEIGHTS + " " + String.join(" ", Traits.NAMES);
    }
}
