package org.bieming.builder.train.words;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.bieming.builder.input.glossary.Glossary;
import org.bieming.text.TermKey;

/** Derives the {@link org.bieming.builder.input.glossary.Glossary}'s table from CC-CEDICT: {@code GlossaryTable cedict_ts.u8 glossary.tsv.gz}. */
public final class GlossaryTable {
    private static final int MOST_MEANINGS = 4;

    /** Longer entries that are no proper names are mostly idioms. */
    private static final int LONGEST_COMMON_WORD = 4;

    private static final Pattern OTHER_FORM =
            Pattern.compile("(?:abbr\\. (?:for|to|of)|also written|also called|same as) (?:\\S+?\\|)?(\\p{IsHan}{2,})");
    private static final Pattern ACRONYM = Pattern.compile("\\(([A-Z]{3,5})\\)");
    private static final Pattern PROPER_NAME =
            Pattern.compile("\\p{Lu}[\\p{L}\\d'&.]*(?: (?:[A-Z0-9][\\p{L}\\d'&.]*|of|the|and)){0,4}");

    /** What may follow the name in a gloss: a description, another name, or the kind of company. */
    private static final Pattern AFTER_NAME = Pattern.compile("(,| or | (Corporation|Company|Group|Inc|Ltd|Co)\\b).*");

    private static final Pattern MEANING = Pattern.compile("(?:to )?([a-z-]+(?: [a-z-]+)?)");
    private static final Pattern DISTRICT = Pattern.compile("(?i)\\b(county|district|township|prefecture|surname)\\b");

    private record Senses(Set<String> meanings, Set<String> otherNames) {}

    private GlossaryTable() {}

    public static void main(String[] arguments) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(Path.of(arguments[1])))) {
            out.write(
                    String.join("\n", table(Cedict.read(Path.of(arguments[0])))).getBytes(StandardCharsets.UTF_8));
        }
    }

    static List<String> table(List<Cedict.Headword> dictionary) {
        Map<String, Senses> byKey = new TreeMap<>();
        for (Cedict.Headword headword : dictionary) {
            String key = TermKey.of(headword.word());
            Senses senses =
                    byKey.computeIfAbsent(key, absent -> new Senses(new LinkedHashSet<>(), new LinkedHashSet<>()));
            headword.senses().forEach(sense -> add(key, headword.proper(), sense, senses));
        }
        byKey.remove("");
        List<String> lines = new ArrayList<>();
        byKey.forEach((key, senses) -> {
            if (!senses.meanings.isEmpty() || !senses.otherNames.isEmpty()) {
                lines.add(key + "\t" + String.join(Glossary.ITEM_SEPARATOR, senses.meanings) + "\t"
                        + String.join(Glossary.ITEM_SEPARATOR, senses.otherNames));
            }
        });
        return lines;
    }

    private static void add(String key, boolean proper, String sense, Senses senses) {
        if (DISTRICT.matcher(sense).find()) {
            return;
        }
        if (key.length() > 1) {
            OTHER_FORM.matcher(sense).results().forEach(form -> senses.otherNames.add(form.group(1)));
            ACRONYM.matcher(proper ? sense : "").results().forEach(acronym -> senses.otherNames.add(acronym.group(1)));
        }
        for (String part : Cedict.glosses(sense)) {
            String head = AFTER_NAME.matcher(part).replaceFirst("").strip();
            Matcher meaning = MEANING.matcher(part);
            if (proper && key.length() > 1 && PROPER_NAME.matcher(head).matches()) {
                senses.otherNames.add(head);
            } else if (meaning.matches()
                    && key.length() <= LONGEST_COMMON_WORD
                    && senses.meanings.size() < MOST_MEANINGS) {
                senses.meanings.add(meaning.group(1));
            }
        }
    }
}
