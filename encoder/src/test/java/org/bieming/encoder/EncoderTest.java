package org.bieming.encoder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.djl.util.Utils;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bieming.BadInputException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EncoderTest {
    private static Encoder bge;

    @TempDir
    Path folder;

    @BeforeAll
    static void load() {
        bge = Encoder.load(Encoder.BGE_SMALL_ZH, 1);
    }

    @AfterAll
    static void close() {
        bge.close();
    }

    @Test
    void putsDjlOffline() {
        assertThat(Utils.isOfflineMode()).isTrue();
        assertThat(Utils.getEnvOrSystemProperty("OPT_OUT_TRACKING")).isEqualTo("true");
    }

    @Test
    void givesTheModelsKnownCosines() {
        assertThat(bge.dimension()).isEqualTo(512);
        assertThat(cosine("麦香红茶", "麦香奶茶")).isCloseTo(0.89, within(0.03));
        assertThat(cosine("麦当劳", "金拱门")).isCloseTo(0.26, within(0.03));
    }

    @Test
    void theEnglishModelKnowsEnglishWords() {
        try (Encoder english = Encoder.load(Encoder.ALL_MINILM, 1)) {
            float[] sofa = english.encode("Sofa");
            assertThat(dot(sofa, english.encode("couch"))).isGreaterThan(0.7);
            assertThat(dot(sofa, english.encode("soda"))).isLessThan(0.4);
        }
    }

    @Test
    void ignoresWidthCaseAndScript() {
        assertThat(bge.encode("麥當勞 ｉＰｈｏｎｅ15")).isEqualTo(bge.encode("麦当劳 iphone15"));
    }

    @Test
    void aVectorDependsNeitherOnOtherTextsNorOnOtherThreads() {
        List<String> texts = List.of("可乐", "", "星巴克", "雪碧", "🐶东", "\ud83d", "a\0b", "很长的评论".repeat(100_000));
        float[] all = bge.encodeAll(texts);
        IntStream.range(0, texts.size()).parallel().forEach(i -> {
            assertThat(bge.encode(texts.get(i))).containsExactly(Arrays.copyOfRange(all, i * 512, (i + 1) * 512));
        });
        assertThat(bge.encodeAll(List.of())).isEmpty();
    }

    @Test
    void loadsAFolderAndFollowsItsPooling() throws IOException {
        copy(".onnx", "mine.onnx");
        copy("-tokenizer.json", "tokenizer.json");
        float[] firstToken = bge.encode("可口可乐");
        try (Encoder mean = Encoder.load(folder.toString(), 1)) {
            assertThat(dot(mean.encode("可口可乐"), firstToken)).isBetween(0.5, 0.995);
        }
        Files.writeString(
                Files.createDirectory(folder.resolve("1_Pooling")).resolve("config.json"),
                "{\"pooling_mode_cls_token\": true, \"pooling_mode_mean_tokens\": false}");
        Encoder own = Encoder.load(folder.toString(), 1);
        assertThat(own.encode("可口可乐")).isEqualTo(firstToken);
        own.close();
        assertThatThrownBy(() -> own.encode("可乐")).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void saysWhatAFolderLacks() throws IOException {
        assertRefused("bge-huge", "give bge-small-zh, all-minilm, or a folder");
        assertRefused(folder.toString(), "0 files end in .onnx");
        Files.writeString(folder.resolve("model.onnx"), "version https://git-lfs.github.com/spec/v1");
        assertRefused(folder.toString(), "0 files end in tokenizer.json");
        Files.writeString(folder.resolve("tokenizer.json"), "{");
        assertRefused(folder.toString(), "cannot load the encoder");
        copy("-tokenizer.json", "tokenizer.json");
        assertRefused(folder.toString(), "ONNX Model cannot be loaded");
    }

    private static void assertRefused(String model, String message) {
        assertThatThrownBy(() -> Encoder.load(model, 1))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private void copy(String ending, String name) throws IOException {
        try (InputStream in = ModelFiles.of(Encoder.BGE_SMALL_ZH).openBundled(ending)) {
            Files.write(folder.resolve(name), in.readAllBytes());
        }
    }

    private static double cosine(String a, String b) {
        return dot(bge.encode(a), bge.encode(b));
    }

    private static double dot(float[] a, float[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }
}
