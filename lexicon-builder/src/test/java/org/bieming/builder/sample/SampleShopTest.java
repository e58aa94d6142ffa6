package org.bieming.builder.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SampleShopTest {
    /** With {@code -Dregenerate}, it first writes the files. */
    @Test
    void theCommittedSampleIsWhatTheGeneratorWrites() throws IOException {
        for (Map.Entry<String, List<String>> generated : SampleShop.files().entrySet()) {
            Path file = Path.of("../conf/sample", generated.getKey());
            if (System.getProperty("regenerate") != null) {
                Files.writeString(file, String.join("\n", generated.getValue()) + "\n");
            }
            assertThat(Files.readAllLines(file).equals(generated.getValue()))
                    .as("%s is as generated; see conf/sample/README.md", file)
                    .isTrue();
        }
    }
}
