package org.bieming.builder;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.input.crawl.ReadOptions;
import org.bieming.builder.mine.DefaultMethod;
import org.bieming.builder.mine.score.Model;
import org.bieming.builder.work.Progress;
import org.bieming.text.TermKey;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Builds from the sample with odd strings in the places of its names, so that they pass through all of mining. */
class OddTextTest {
    private static final Path SAMPLE = Path.of("../conf/sample");
    private static final List<String> PIECES = List.of(
            "+",
            "#",
            "$",
            "++",
            "a",
            "C",
            "Pro",
            "7",
            "14",
            "1.5",
            "-",
            " ",
            ".",
            "&",
            "/",
            "(",
            "🐶",
            "👍🏽",
            "𠮷",
            "茶",
            "東",
            "の",
            "ㄅ",
            "한",
            "e\u0301",
            "İ",
            "ß",
            "٣",
            "Ⅲ",
            "½",
            "㎡",
            "1,000",
            "＋",
            "\u200b",
            "x".repeat(130));

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 2));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyCandidateCanBeSearchedFor(int seed, @TempDir Path folder) throws Exception {
        Random random = new Random(seed);
        List<String> names = Catalog.read(SAMPLE.resolve("catalog.txt")).names();
        List<String> odd = names.stream().map(name -> oddString(name, random)).toList();
        List<String> lines = new ArrayList<>();
        Crawls.of(SAMPLE.resolve("reviews.jsonl")).forEach(review -> {
            String text = review.text();
            for (int i = 0; i < names.size(); i++) {
                String symbolic = (char) ('a' + random.nextInt(26)) + PIECES.get(i % 4);
                text = text.replace(
                        names.get(i),
                        List.of(names.get(i), "7" + odd.get(i), odd.get(i), symbolic)
                                .get(random.nextInt(4)));
            }
            lines.add(text);
        });
        List<String> catalogue = new ArrayList<>(List.of("C++", "A+", "C#"));
        for (int i = 0; i < names.size(); i++) {
            boolean allowed = !TermKey.of(odd.get(i)).isEmpty() && odd.get(i).length() < Catalog.LONGEST_NAME;
            catalogue.add(allowed && i % 2 == 0 ? "7" + odd.get(i) : names.get(i));
        }
        new Build(
                        List.of(Files.write(folder.resolve("crawl.txt"), lines.subList(0, 2000))),
                        ReadOptions.DEFAULT,
                        Files.write(folder.resolve("names.txt"), catalogue),
                        null,
                        new DefaultMethod(Model.shipped()),
                        2,
                        seed)
                .writeTo(folder.resolve("out"), Progress.SILENT);
        assertThat(new LexiconFolder(folder.resolve("out")).mined().candidates())
                .isNotEmpty()
                .allSatisfy(found -> assertThat(TermKey.of(found.alias())).isNotEmpty())
                .noneMatch(found -> found.alias().matches("[+#$＋].*"));
    }

    private static String oddString(String name, Random random) {
        return IntStream.range(0, 1 + random.nextInt(4))
                .mapToObj(
                        i -> random.nextInt(4) == 0 ? name.substring(0, 2) : PIECES.get(random.nextInt(PIECES.size())))
                .collect(Collectors.joining());
    }
}
