package org.bieming.benchmarks.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.train.eval.AnswerKey;
import org.bieming.text.Folding;

/**
 * Finds a name in documents with regular expressions, sharing nothing with search but the folding table.
 *
 * <p>A document counts if it holds the name or one of the key's aliases other than inside a longer term of another
 * thing: a rival, another name, or its alias. Names that begin with a brand's, and numbered aliases that do, are its
 * models and hide nothing from it.
 */
final class PlainScan {
    private static final Pattern PIECE = Pattern.compile("[a-z]+|[0-9]+|[+#$]|[\\p{L}\\p{So}]");

    /** A term's pattern, and its longest piece, which rules most documents out quickly. */
    private record Term(String folded, Pattern pattern, String anchor) {}

    private final List<String> texts;
    private final List<String> names;
    private final AnswerKey key;

    PlainScan(List<Document> documents, List<String> names, AnswerKey key) {
        texts = documents.stream()
                .map(one -> Folding.fold(one.title() + "\n" + one.text()))
                .toList();
        this.names = names;
        this.key = key;
    }

    BitSet documentsAbout(String name) {
        List<Term> own = terms(name);
        List<Term> others = new ArrayList<>(labelled(name, AnswerKey.Label.RIVAL));
        names.stream()
                .filter(other -> !other.equals(name) && !isModelOf(other, name))
                .flatMap(other -> terms(other).stream())
                .filter(term -> !isModelOf(term.folded, Folding.fold(name))
                        || term.folded.chars().noneMatch(Character::isDigit))
                .forEach(others::add);
        BitSet found = new BitSet();
        for (Term term : own) {
            List<Term> hiding = others.stream()
                    .filter(other -> other.folded.length() > term.folded.length()
                            && term.pattern.matcher(other.folded).find())
                    .toList();
            for (int i = 0; i < texts.size(); i++) {
                if (texts.get(i).contains(term.anchor) && standsAlone(term, hiding, texts.get(i))) {
                    found.set(i);
                }
            }
        }
        return found;
    }

    private static boolean isModelOf(String longer, String name) {
        return longer.startsWith(name) && name.chars().noneMatch(Character::isDigit);
    }

    private static boolean standsAlone(Term term, List<Term> hiding, String text) {
        return term.pattern.matcher(text).results().anyMatch(match -> hiding.stream()
                .flatMap(other -> other.pattern.matcher(text).results())
                .noneMatch(outer -> contains(outer, match)));
    }

    private static boolean contains(MatchResult outer, MatchResult inner) {
        return outer.start() <= inner.start() && inner.end() <= outer.end();
    }

    private List<Term> terms(String name) {
        List<Term> terms = new ArrayList<>(labelled(name, AnswerKey.Label.ALIAS));
        terms.add(term(name));
        return terms;
    }

    private List<Term> labelled(String name, AnswerKey.Label label) {
        return key.entries().stream()
                .filter(entry -> entry.name().equals(name) && entry.label() == label)
                .map(entry -> term(entry.term()))
                .toList();
    }

    /** Spaces and hyphens are optional beside letters and digits, and a run of either must end where the term does. */
    private static Term term(String spelling) {
        String folded = Folding.fold(spelling);
        StringBuilder regex = new StringBuilder();
        String previous = "";
        String anchor = "";
        int end = 0;
        for (Matcher pieces = PIECE.matcher(folded); pieces.find(); end = pieces.end()) {
            String piece = pieces.group();
            if (previous.isEmpty()) {
                regex.append(run(piece).isEmpty() ? "" : "(?<!" + run(piece) + ")");
            } else if (!folded.substring(end, pieces.start()).matches("[ -]*")) {
                regex.append("[\\p{P}\\s]*");
            } else if (!run(previous).isEmpty() || !run(piece).isEmpty()) {
                regex.append("[ -]*");
            }
            regex.append(Pattern.quote(piece));
            anchor = piece.length() > anchor.length() ? piece : anchor;
            previous = piece;
        }
        regex.append(run(previous).isEmpty() ? "" : "(?!" + run(previous) + ")");
        return new Term(folded, Pattern.compile(regex.toString()), anchor);
    }

    private static String run(String piece) {
        return piece.matches("[a-z]+") ? "[a-z]" : piece.matches("[0-9]+") ? "[0-9]" : "";
    }
}
