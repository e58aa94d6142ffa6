package org.bieming.builder.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.bieming.builder.folder.LexiconFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultCacheTest {
    @TempDir
    Path folder;

    private int computed;

    private float[] halves(String settings, int... numbers) {
        ResultCache.Inputs inputs =
                new ResultCache.Inputs(settings, Word2Vec.class).and(numbers.length, i -> numbers[i]);
        return new ResultCache(new LexiconFolder(folder).cache()).recall("halves.bin", inputs, () -> {
            computed++;
            return new float[] {numbers[0] / 2f, numbers[numbers.length - 1] / 2f};
        });
    }

    @Test
    void computesAgainOnlyWhenAnInputChanges() {
        int[] numbers = IntStream.rangeClosed(1, 5000).toArray();
        halves("a", numbers);
        assertThat(halves("a", numbers)).containsExactly(0.5f, 2500);
        assertThat(computed).isEqualTo(1);

        halves("b", numbers);
        numbers[4999] = 3;
        assertThat(halves("b", numbers)).containsExactly(0.5f, 1.5f);
        assertThat(computed).isEqualTo(3);
    }

    @Test
    void aDamagedFileIsNotBelieved() throws IOException {
        halves("a", 1, 2);
        Path file = folder.resolve("built/cache/halves.bin");
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length - 6]++;
        Files.write(file, bytes);
        assertThat(halves("a", 1, 2)).containsExactly(0.5f, 1);

        Files.writeString(file, "short");
        assertThat(halves("a", 1, 2)).containsExactly(0.5f, 1);
        assertThat(computed).isEqualTo(3);
    }
}
