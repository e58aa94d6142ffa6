package org.bieming.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input past a limit is refused by name in a heap of 256 MB, and input at the limit is read there. */
class InputLimitsTest {
    private static final String MEGA = "好".repeat(1 << 20);

    /** Reads each file, and prints its exit code after any message. */
    static final class ReadEach {
        public static void main(String[] files) {
            for (String file : files) {
                int exitCode =
                        Bieming.run(new PrintWriter(Writer.nullWriter()), new PrintWriter(System.out), "read", file);
                System.out.println(file + " exits " + exitCode);
            }
        }
    }

    @Test
    void refusesQuicklyAndClearly(@TempDir Path work) throws Exception {
        Map<String, String> limits = new LinkedHashMap<>();
        String tooLong = "longer than the limit of 4,000,000";
        limits.put(write(work, "line.txt", "", MEGA, 5, ""), tooLong);
        limits.put(write(work, "line.jsonl", "{\"text\": \"", MEGA, 5, "\"}"), tooLong);
        limits.put(write(work, "string.json", "[{\"text\": \"", MEGA, 5, "\"}]"), tooLong);
        limits.put(write(work, "wide.json", "[{\"text\": \"a\", \"n\": [", "[],", 2_000_000, "]}]"), tooLong);
        limits.put(write(work, "quote.csv", "id,text\n1,\"", "a\n", 2_100_000, ""), tooLong);
        limits.put(write(work, "page.html", "<html>", "<p>a\n", 1_000_000, ""), tooLong);
        limits.put(write(work, "deep.json", "", "[", 100_000, ""), "deeper than the limit of 64");
        limits.put(write(work, "bomb.txt.gz", "", " ".repeat(1 << 20) + "\n", 40, ""), "limit of 200 times");
        limits.put(workbookBomb(work), "limit of 200 times");
        List<String> large = List.of(
                write(work, "large.jsonl", "{\"text\": \"<p>", "好", 3_900_000, "\"}"),
                write(work, "large.csv", "id,text\n1,", "好", 3_900_000, ""),
                write(work, "commas.csv", "id,text\n1,a", ",", 3_900_000, "\n2,b"),
                write(work, "large.html", "<html>", "<p>a\n", 790_000, ""));

        Child child = Child.start(
                work,
                ReadEach.class,
                Stream.concat(limits.keySet().stream(), large.stream()).toArray(String[]::new));

        assertThat(child.exitCode()).as(child.output()).isZero();
        String output = child.output();
        limits.forEach((file, limit) ->
                assertThat(output).containsPattern("bieming: " + file + ".*" + limit + ".*\n" + file + " exits 2"));
        large.forEach(file -> assertThat(output).contains(file + " exits 0"));
    }

    private static String write(Path work, String name, String start, String middle, int times, String end)
            throws IOException {
        OutputStream file = Files.newOutputStream(work.resolve(name));
        try (OutputStream out = name.endsWith(".gz") ? new GZIPOutputStream(file) : file) {
            out.write((start + middle.repeat(times) + end).getBytes(UTF_8));
        }
        return name;
    }

    private static String workbookBomb(Path work) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(work.resolve("bomb.xlsx")))) {
            zip.putNextEntry(new ZipEntry("xl/workbook.xml"));
            zip.write("<a/>".repeat(10_000_000).getBytes(UTF_8));
        }
        return "bomb.xlsx";
    }
}
