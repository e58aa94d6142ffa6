package org.bieming.builder.input.rule;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bieming.BadInputException;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.table.Input;
import org.bieming.builder.input.table.Lines;
import org.bieming.builder.work.Progress;
import org.jspecify.annotations.Nullable;

/**
 * Solr's synonyms format. Reading also takes what people type by mistake: full-width commas and arrows, tabs, semicolons,
 * trailing commas and quotes around a term. Writing escapes all of those, so that a rule reads back as it was.
 */
public final class SynonymRules {
    private static final Pattern ARROW = Pattern.compile("[=＝][>＞]");
    private static final Pattern COMMA = Pattern.compile("[,，\t]");
    private static final Pattern LESSER_SEPARATOR = Pattern.compile("[;；、]");
    private static final Pattern COMMENT = Pattern.compile("^\\s*#.*|\\s#\\s.*");
    private static final Pattern DRESSED = Pattern.compile("\"(.*)\"|(.*)\\|\\s*(?:\\d+\\.?\\d*|\\.\\d+)");
    private static final Pattern ESCAPED = Pattern.compile("\\\\(.)");
    private static final Pattern SPECIAL = Pattern.compile("[\\\\,，;；、|]|[=＝](?=[>＞])|(?<=^|\\s)#|^\"");

    private SynonymRules() {}

    public static List<Rule> read(Path file, @Nullable String encoding, Progress progress) {
        return Input.readCompanion(file, encoding, input -> {
            List<Rule> rules = new ArrayList<>();
            Lines lines = input.lines();
            for (String line = lines.next(); line != null; line = lines.next()) {
                parse(line, file + ", line " + lines.number(), progress).ifPresent(rules::add);
            }
            return rules;
        });
    }

    public static String format(Rule rule) {
        return escaped(rule.terms()) + (rule.targets().isEmpty() ? "" : " => " + escaped(rule.targets()));
    }

    private static String escaped(List<String> terms) {
        return terms.stream()
                .map(term -> SPECIAL.matcher(term).replaceAll("\\\\$0"))
                .collect(Collectors.joining(","));
    }

    private static Optional<Rule> parse(String line, String place, Progress progress) {
        List<String> sides = split(split(line, COMMENT).get(0), ARROW);
        if (sides.size() > 2) {
            throw new BadInputException(
                    place + ": a rule has more than one =>. Write \\=> where it is part of a term.");
        }
        List<String> terms = terms(sides.get(0), place, progress);
        if (sides.size() == 1) {
            if (terms.size() == 1) {
                progress.note(place + ": \"" + terms.get(0)
                        + "\" stands alone, and so says nothing. Separate terms with commas.");
            }
            return terms.size() < 2 ? Optional.empty() : Optional.of(new Rule(terms, List.of()));
        }
        if (sides.stream().anyMatch(String::isBlank)) {
            throw new BadInputException(place + ": => needs a term on each side.");
        }
        List<String> targets = terms(sides.get(1), place, progress);
        return terms.isEmpty() || targets.isEmpty() ? Optional.empty() : Optional.of(new Rule(terms, targets));
    }

    private static List<String> terms(String side, String place, Progress progress) {
        List<String> parts = split(side, COMMA);
        List<String> terms = new ArrayList<>();
        for (String part : parts.size() > 1 ? parts : split(side, LESSER_SEPARATOR)) {
            Matcher dressed = DRESSED.matcher(masked(part.strip()));
            int inner = dressed.matches() ? (dressed.start(1) >= 0 ? 1 : 2) : 0;
            String bare = inner == 0 ? part : part.strip().substring(dressed.start(inner), dressed.end(inner));
            String term = Catalog.tidy(ESCAPED.matcher(bare).replaceAll("$1"));
            if (Catalog.isSearchable(term, place, progress)) {
                terms.add(term);
            }
        }
        return terms;
    }

    /** Splits where the separator is not escaped. */
    private static List<String> split(String text, Pattern separator) {
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (Matcher found = separator.matcher(masked(text)); found.find(); from = found.end()) {
            parts.add(text.substring(from, found.start()));
        }
        parts.add(text.substring(from));
        return parts;
    }

    /** The same length, with each escape hidden from the patterns. */
    private static String masked(String text) {
        return text.indexOf('\\') < 0
                ? text
                : ESCAPED.matcher(text)
                        .replaceAll(escape -> "_".repeat(escape.group().length()));
    }
}
