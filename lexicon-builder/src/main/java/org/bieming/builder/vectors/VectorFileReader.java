package org.bieming.builder.vectors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bieming.BadInputException;
import org.bieming.builder.input.table.Input;
import org.bieming.builder.input.table.Source;

/** Reads a word2vec file, and tells text from binary by what follows the first word. */
final class VectorFileReader {
    private static final int BUFFER = 1 << 16;
    private static final int LONGEST_WORD = 4096;
    private static final Pattern HEADER = Pattern.compile("\ufeff?\\s*(\\d{1,9})\\s+([1-9]\\d{0,4})\\s*");
    private static final Pattern TEXT_ROW = Pattern.compile("[^ \\t]*[ \\t][\\x20-\\x7e\\t]{3,}(\\r?\\n|$)");

    private final Path file;
    private final InputStream in;
    private final int size;
    private final int dimension;
    private final List<String> words = new ArrayList<>();
    private final FloatArrayList values = new FloatArrayList();

    private VectorFileReader(Path file, InputStream in) throws IOException {
        this.file = file;
        this.in = in;
        Matcher header = HEADER.matcher(readUpTo('\n'));
        if (!header.matches()) {
            throw new BadInputException(file + ", line 1: not a word2vec file, which starts with the number of words"
                    + " and the dimension, such as \"50000 100\"");
        }
        size = Integer.parseInt(header.group(1));
        dimension = Integer.parseInt(header.group(2));
        if ((long) size * dimension > Integer.MAX_VALUE - 8) {
            throw new BadInputException(file + ": " + size + " words of " + dimension
                    + " dimensions are over the limit of two billion numbers; keep only the frequent words");
        }
    }

    static WordVectors read(Path file) {
        return Input.read(Source.of(file), UTF_8.name(), input -> new VectorFileReader(file, input.bytes()).readRows());
    }

    private static String peek(InputStream in, int bytes) throws IOException {
        in.mark(bytes);
        String start = new String(in.readNBytes(bytes), ISO_8859_1);
        in.reset();
        return start;
    }

    private WordVectors readRows() throws IOException {
        Matcher row = TEXT_ROW.matcher(peek(in, BUFFER));
        // Four random bytes now and then read as a short line of text, but not as one with a number in it.
        if (row.lookingAt() && row.group().matches("(?s).*[ \\t]-?\\d+([.eE][-+.eE\\d]+|\\s).*")) {
            readText();
        } else {
            readBinary();
        }
        if (words.size() != size) {
            throw new BadInputException(file + ": line 1 promises " + size + " words, but there are " + words.size()
                    + "; copy the file again, or correct that line");
        }
        return new WordVectors(words, dimension, Arrays.copyOf(values.elements(), values.size()));
    }

    private void readText() throws IOException {
        BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8), BUFFER);
        int number = 1;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            number++;
            StringTokenizer fields = new StringTokenizer(line, " \t");
            int count = fields.countTokens();
            if (count == 0) {
                continue;
            }
            if (count <= dimension) {
                throw new BadInputException(file + ", line " + number + ": expected a word and " + dimension
                        + " numbers, but found " + count + " fields");
            }
            StringBuilder word = new StringBuilder(fields.nextToken());
            for (; count > dimension + 1; count--) {
                word.append(' ').append(fields.nextToken());
            }
            addWord(word.toString());
            while (fields.hasMoreTokens()) {
                values.add(parse(fields.nextToken(), number));
            }
        }
    }

    private float parse(String field, int line) {
        try {
            float value = Float.parseFloat(field);
            if (!Float.isFinite(value)) {
                throw new NumberFormatException(field);
            }
            return value;
        } catch (NumberFormatException e) {
            throw new BadInputException(file + ", line " + line + ": \"" + field + "\" is not a finite number", e);
        }
    }

    private void readBinary() throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * dimension).order(ByteOrder.LITTLE_ENDIAN);
        float[] row = new float[dimension];
        while (words.size() < size) {
            String word = readUpTo(' ');
            if (in.readNBytes(bytes.array(), 0, bytes.capacity()) < bytes.capacity()) {
                throw new EOFException();
            }
            addWord(word.startsWith("\n") ? word.substring(1) : word);
            bytes.asFloatBuffer().get(row);
            for (float value : row) {
                if (!Float.isFinite(value)) {
                    throw new BadInputException(
                            file + ": word " + words.size() + " has the value " + value + "; train the vectors again");
                }
            }
            values.addElements(values.size(), row);
        }
    }

    private void addWord(String spelling) {
        words.add(spelling.replace(VectorFiles.INNER_SPACE, ' '));
    }

    private String readUpTo(char end) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int b = in.read(); b != end && b >= 0 && bytes.size() < LONGEST_WORD; b = in.read()) {
            bytes.write(b);
        }
        return bytes.toString(UTF_8);
    }
}
