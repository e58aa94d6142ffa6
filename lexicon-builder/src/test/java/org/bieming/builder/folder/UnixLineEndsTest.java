package org.bieming.builder.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class UnixLineEndsTest {
    @Test
    void replacesAsAStringDoesHoweverTheWritesAreCut() throws IOException {
        Random random = new Random(1);
        for (int run = 0; run < 500; run++) {
            String text = random.ints(random.nextInt(12), 0, 3)
                    .mapToObj(List.of("a", "\r", "\n")::get)
                    .collect(Collectors.joining());
            ByteArrayOutputStream written = new ByteArrayOutputStream();
            try (OutputStream out = new UnixLineEnds(written)) {
                for (int from = 0, length; from < text.length(); from += length) {
                    length = random.nextInt(text.length() - from + 1);
                    out.write(text.getBytes(UTF_8), from, length);
                }
            }
            assertThat(written.toString(UTF_8)).isEqualTo(text.replace("\r\n", "\n"));
        }
    }
}
