package org.bieming.solr.parser;

import static org.bieming.solr.release.Portable.occurOf;
import static org.bieming.solr.release.Portable.queryOf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.SynonymQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.StrField;
import org.apache.solr.search.SyntaxError;
import org.bieming.plan.Alternative;
import org.bieming.plan.Plan;
import org.bieming.plan.Reason;
import org.bieming.plan.Span;
import org.bieming.solr.query.Form;
import org.bieming.solr.query.NameQuery;
import org.bieming.solr.query.Phrase;
import org.bieming.solr.query.Slot;
import org.jspecify.annotations.Nullable;

/**
 * A field of any other type. Each spelling, in both scripts, becomes the phrase that edismax would make of it. Plain
 * phrases and terms are then joined so that they share one document frequency.
 */
final class OtherField implements SearchedField {
    /** How many rewordings of one quoted phrase are searched, the strongest first. */
    private static final int MAX_REWORDINGS = 64;

    /** How many spellings of one word are searched where each needs clauses of its own. */
    private static final int MAX_SEPARATE = 16;

    /** Once a word or phrase has so many spellings in all scripts, its weaker alternatives are left out. */
    private static final int ENOUGH_SPELLINGS = 256;

    private final SchemaField field;
    private final QuerySyntax grammar;
    private final UnaryOperator<Query> finish;
    private final boolean hasPositions;
    private int trimmed;

    OtherField(SchemaField field, QuerySyntax grammar, UnaryOperator<Query> finish) {
        this.field = field;
        this.grammar = grammar;
        this.finish = finish;
        hasPositions = hasPositions(field);
    }

    static boolean hasPositions(SchemaField field) {
        return field.indexed()
                && field.getType().isTokenized()
                && !field.omitTermFreqAndPositions()
                && !field.omitPositions();
    }

    @Override
    public @Nullable Query word(Span span) throws SyntaxError {
        Query typed = stock(span.text(), 0);
        boolean plain = !span.recognised() && span.added().isEmpty();
        Query word = typed == null || plain || !holdsText()
                ? typed
                : anyOf(span.unguarded().alternatives(), 0);

        return word != null && typed instanceof TermQuery term && isLostInPairs(span.text())
                ? new DisjunctionMaxQuery(List.of(word, new PrefixQuery(term.getTerm())), 0)
                : word;
    }

    /** A field like text_cjk holds a character alone only if it stood alone, so it is also sought as a pair's start. */
    private boolean isLostInPairs(String word) throws SyntaxError {
        return word.length() == 1
                && Character.isIdeographic(word.charAt(0))
                && terms(stock(word + word, 0)).equals(terms(stock(word + word + word, 0)))
                && !terms(stock(word + word, 0)).containsAll(terms(stock(word, 0)));
    }

    @Override
    public @Nullable Query phrase(String text, int from, int to, List<Span> words, int slop) throws SyntaxError {
        String typed = text.substring(from, to);
        if (words.size() == 1 && slop == 0 && typed.equals(words.get(0).text())) {
            return word(words.get(0));
        }
        List<Alternative> rewordings = List.of(rewording("", 1, Reason.TYPED));
        int at = from;
        for (Span word : words) {
            List<Alternative> longer = new ArrayList<>();
            for (Alternative start : rewordings) {
                for (Alternative next : word.unguarded().alternatives()) {
                    Reason reason = next.reason().compareTo(start.reason()) > 0 ? next.reason() : start.reason();
                    String spelling = start.spelling() + text.substring(at, word.start()) + next.spelling();
                    longer.add(rewording(spelling, start.weight() * next.weight(), reason));
                }
            }
            longer.sort(Comparator.comparing((Alternative one) -> one.reason().isNeighbour())
                    .thenComparingDouble(one -> -one.weight()));
            rewordings = strongest(longer, MAX_REWORDINGS);
            at = word.end();
        }
        String rest = text.substring(at, to);
        List<Alternative> whole = rewordings.stream()
                .map(one -> rewording(one.spelling() + rest, one.weight(), one.reason()))
                .toList();
        return holdsText()
                        && words.stream()
                                .anyMatch(word ->
                                        word.recognised() || !word.added().isEmpty())
                ? anyOf(whole, slop)
                : stock(typed, slop);
    }

    private <T> List<T> strongest(List<T> inOrder, int room) {
        trimmed += Math.max(0, inOrder.size() - room);
        return new ArrayList<>(inOrder.subList(0, Math.min(inOrder.size(), room)));
    }

    @Override
    public int trimmed() {
        return trimmed;
    }

    private static Alternative rewording(String spelling, float weight, Reason reason) {
        return new Alternative(List.of(spelling), weight, reason, spelling, List.of());
    }

    @Override
    public @Nullable Query uncut(String text) throws SyntaxError {
        return stock(text, 0);
    }

    @Override
    public boolean isOneTerm(String text) throws SyntaxError {
        return hasPositions
                && !QuerySyntax.hasCjk(text)
                && !text.chars().allMatch(Character::isLetterOrDigit)
                && stock(text, 0) instanceof TermQuery;
    }

    @Override
    public @Nullable Query acrossSpaces(String text) throws SyntaxError {
        if (grammar.splitsForAnalyzers() || !field.getType().isTokenized() || !Plan.hasSpace(text, 0, text.length())) {
            return null;
        }
        Query whole = grammar.stockQuery(field.getName(), text, TypedText.UNQUOTED);
        Set<Term> onlyTogether = terms(whole);
        for (String part : text.split("(?U)\\s+")) {
            onlyTogether.removeAll(terms(grammar.stockQuery(field.getName(), part, TypedText.UNQUOTED)));
        }
        return onlyTogether.isEmpty() ? null : whole;
    }

    private static Set<Term> terms(@Nullable Query query) {
        Set<Term> terms = new HashSet<>();
        if (query != null) {
            query.visit(QueryVisitor.termCollector(terms));
        }
        return terms;
    }

    @Override
    public String description() {
        if (!holdsText()) {
            return "as typed, with no aliases";
        }
        return hasPositions
                ? "through its own analyzer; shields work only as far as it cuts a shield where it cuts the name; guarded aliases are left out"
                : "through its own analyzer; shields are off and guarded aliases left out, since it has no positions";
    }

    private boolean holdsText() {
        return field.getType().isTokenized() || field.getType() instanceof StrField;
    }

    private @Nullable Query stock(String text, int slop) throws SyntaxError {
        Query query = grammar.stockQuery(field.getName(), text, hasPositions ? slop : TypedText.UNQUOTED);
        return !hasPositions
                        && query instanceof BooleanQuery terms
                        && field.getType().isTokenized()
                ? allOf(terms)
                : query;
    }

    private @Nullable Query anyOf(List<Alternative> alternatives, int slop) throws SyntaxError {
        List<Form> forms = new ArrayList<>();
        List<Query> others = new ArrayList<>();
        Set<Query> seen = new HashSet<>();
        for (Alternative alternative : alternatives) {
            if (seen.size() >= ENOUGH_SPELLINGS) {
                trimmed++;
                continue;
            }
            List<Phrase> shields = new ArrayList<>();
            for (Alternative.Shield shield : hasPositions ? alternative.shields() : List.<Alternative.Shield>of()) {
                queries(shield.spellings(), 0).stream()
                        .map(OtherField::phrase)
                        .forEach(phrase -> addIfAny(phrase, shields));
            }
            for (Query query : queries(alternative.spellings(), slop)) {
                Phrase phrase = phrase(query);
                if (seen.add(query)) {
                    if (phrase != null) {
                        forms.add(new Form(
                                phrase,
                                alternative.weight(),
                                !alternative.reason().isNeighbour(),
                                shields,
                                0));
                    } else {
                        others.add(new BoostQuery(query, alternative.weight()));
                    }
                }
            }
        }
        others = strongest(others, MAX_SEPARATE);
        if (!forms.isEmpty()) {
            others.add(joined(forms));
        }
        return others.size() > 1 ? new DisjunctionMaxQuery(others, 0) : others.isEmpty() ? null : others.get(0);
    }

    private static void addIfAny(@Nullable Phrase phrase, List<Phrase> phrases) {
        if (phrase != null) {
            phrases.add(phrase);
        }
    }

    private Query joined(List<Form> forms) {
        if (hasPositions) {
            return finish.apply(NameQuery.of(field.getName(), List.of(new Slot(forms, 0)), 0));
        }
        SynonymQuery.Builder terms = new SynonymQuery.Builder(field.getName());
        // A form that only lends its rarity has no weight, which this query refuses.
        forms.forEach(
                form -> terms.addTerm(form.phrase().parts().get(0).term(), Math.max(form.weight(), Float.MIN_NORMAL)));
        return terms.build();
    }

    private List<Query> queries(List<String> spellings, int slop) throws SyntaxError {
        List<Query> queries = new ArrayList<>();
        for (String text : Alternative.texts(spellings, false)) {
            addChoices(stock(text, slop), queries);
        }
        return queries;
    }

    /** With no positions to make a phrase of, a spelling at least needs all its terms. */
    private static Query allOf(BooleanQuery terms) {
        BooleanQuery.Builder all = new BooleanQuery.Builder();
        terms.forEach(clause -> all.add(queryOf(clause), BooleanClause.Occur.MUST));
        return all.build();
    }

    /** Takes apart what the field's own synonyms made of a text. */
    private void addChoices(@Nullable Query query, List<Query> choices) {
        if (query instanceof SynonymQuery synonyms) {
            synonyms.getTerms().forEach(term -> choices.add(new TermQuery(term)));
        } else if (hasPositions && query instanceof BooleanQuery graph && isDisjunction(graph)) {
            graph.clauses().forEach(clause -> addChoices(queryOf(clause), choices));
        } else if (query != null) {
            choices.add(query);
        }
    }

    private static boolean isDisjunction(BooleanQuery query) {
        return query.getMinimumNumberShouldMatch() <= 1
                && query.clauses().stream().allMatch(clause -> occurOf(clause) == BooleanClause.Occur.SHOULD);
    }

    private static @Nullable Phrase phrase(Query query) {
        if (query instanceof TermQuery term) {
            return new Phrase(List.of(new Phrase.Part(term.getTerm().bytes(), 0)), 1);
        }
        if (!(query instanceof PhraseQuery phrase) || phrase.getSlop() > 0 || phrase.getTerms().length == 0) {
            return null;
        }
        Term[] terms = phrase.getTerms();
        int[] positions = phrase.getPositions();
        List<Phrase.Part> parts = new ArrayList<>();
        for (int i = 0; i < terms.length; i++) {
            parts.add(new Phrase.Part(terms[i].bytes(), positions[i] - positions[0]));
        }
        return new Phrase(parts, positions[terms.length - 1] - positions[0] + 1);
    }
}
