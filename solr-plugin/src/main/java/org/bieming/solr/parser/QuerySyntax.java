package org.bieming.solr.parser;

import static org.bieming.solr.release.Portable.occurOf;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.schema.FieldType;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.StrField;
import org.apache.solr.schema.TextField;
import org.apache.solr.search.ExtendedDismaxQParser.ExtendedSolrQueryParser;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SyntaxError;
import org.bieming.lexicon.Lexicon;
import org.bieming.text.Folding;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/** Solr's own grammar for edismax, made to leave a {@link TypedText} wherever it would have analysed a user's words. */
final class QuerySyntax extends ExtendedSolrQueryParser {
    /** The fields that one name stands for, with their boosts (null for none), and how their scores combine. */
    record Fields(Map<String, Float> boosts, float tie) {}

    private static final Pattern DELIBERATE_WILDCARD = Pattern.compile("[\\p{IsLatin}*?]*[\\p{IsLatin}*]");
    private static final Pattern CJK = Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsBopomofo}]");

    private final Lexicon lexicon;
    private final IdentityHashMap<BooleanClause, Operand> operands = new IdentityHashMap<>();
    private boolean splitsForAnalyzers;

    QuerySyntax(QParser parser, String defaultField, Lexicon lexicon) {
        super(parser, defaultField);
        this.lexicon = lexicon;
    }

    /** Names reach across spaces whatever {@code sow} says. It decides only what other analyzers are shown. */
    @Override
    public void setSplitOnWhitespace(boolean split) {
        splitsForAnalyzers = split;
    }

    static boolean hasCjk(String text) {
        return CJK.matcher(text).find();
    }

    boolean splitsForAnalyzers() {
        return splitsForAnalyzers;
    }

    /** What {@code qf} or {@code f.NAME.qf} makes of a name, or null for a field of the schema. */
    @Nullable
    Fields fieldsOf(String name) {
        Alias alias = getAlias(name);
        return alias == null ? null : new Fields(alias.fields, alias.tie);
    }

    /** The indexed text fields that a field or an alias stands for. */
    List<SchemaField> textFieldsOf(String name) {
        List<String> names = new ArrayList<>(List.of(name));
        List<SchemaField> found = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            Fields among = fieldsOf(names.get(i));
            SchemaField field = schema.getFieldOrNull(names.get(i));
            if (among != null) {
                among.boosts().keySet().stream()
                        .filter(inner -> !names.contains(inner))
                        .forEach(names::add);
            } else if (field != null && field.indexed() && field.getType() instanceof TextField) {
                found.add(field);
            }
        }
        return found;
    }

    /** What edismax would make of a text in one field of the schema. Null if the field can make nothing of it. */
    @Nullable
    Query stockQuery(String field, String text, int slop) throws SyntaxError {
        return slop == TypedText.UNQUOTED
                ? super.getFieldQuery(field, text, false, false)
                : super.getFieldQuery(field, text, slop);
    }

    /** A string field keeps its value whole, so there only a whole name is planned. */
    private boolean isPlanned(String field, String text) {
        SchemaField known = schema.getFieldOrNull(field);
        return holdsWords(field)
                || (known != null && known.getType() instanceof StrField && lexicon.find(text) != null);
    }

    private boolean holdsWords(String field) {
        SchemaField known = schema.getFieldOrNull(field);
        return getAlias(field) != null
                || (known != null && known.indexed() && known.getType().isTokenized());
    }

    @Override
    protected Query getFieldQuery(String field, String text, boolean quoted, boolean raw) throws SyntaxError {
        return isPlanned(field, text)
                ? new TypedText(field, text, quoted ? getPhraseSlop() : TypedText.UNQUOTED)
                : super.getFieldQuery(field, text, quoted, raw);
    }

    @Override
    protected Query getFieldQuery(String field, String text, int slop) throws SyntaxError {
        return isPlanned(field, text)
                ? new TypedText(field, text, Math.max(0, slop))
                : super.getFieldQuery(field, text, slop);
    }

    @Override
    protected Query getFieldQuery(String field, List<String> texts, boolean raw) throws SyntaxError {
        return holdsWords(field)
                ? new TypedText(field, String.join(" ", texts), TypedText.UNQUOTED)
                : super.getFieldQuery(field, texts, raw);
    }

    @Override
    protected @Nullable Query getPrefixQuery(String field, String prefix) throws SyntaxError {
        Query stock = super.getPrefixQuery(field, prefix);
        return prefix.isEmpty() ? stock : orAsWords(stock, field, prefix);
    }

    @Override
    protected @Nullable Query getWildcardQuery(String field, String pattern) throws SyntaxError {
        Query stock = super.getWildcardQuery(field, pattern);
        boolean deliberate = DELIBERATE_WILDCARD.matcher(pattern).matches()
                && !TermKey.of(pattern).isEmpty();
        return deliberate || pattern.equals("*") ? stock : orAsWords(stock, field, pattern);
    }

    /** Two edits turn any two characters into any others, so 好吃~ is taken for the pleasantry that it is. */
    @Override
    protected @Nullable Query getFuzzyQuery(String field, String text, float edits) throws SyntaxError {
        boolean pleasantry = holdsWords(field) && hasCjk(text);
        return orAsWords(pleasantry ? null : super.getFuzzyQuery(field, text, edits), field, text);
    }

    /** Shoppers type {@code 10*20} and {@code 好用嗎?} with no thought of wildcards, so both readings are searched. */
    private @Nullable Query orAsWords(@Nullable Query stock, String field, String text) {
        if (!holdsWords(field)) {
            return stock;
        }
        TypedText words = new TypedText(field, text, TypedText.UNQUOTED, stock != null);
        return stock == null || TermKey.of(text).isEmpty() ? words : either(List.of(stock, words));
    }

    @Override
    protected String analyzeIfMultitermTermText(String field, String part, FieldType type) {
        return part != null && UnitField.serves(type)
                ? Folding.fold(part)
                : super.analyzeIfMultitermTermText(field, part, type);
    }

    /** Puts a clause aside until {@link #getBooleanQuery} has all of its level. */
    @Override
    protected void addClause(List<BooleanClause> clauses, int conjunction, int modifier, @Nullable Query query) {
        BooleanClause token = new BooleanClause(new MatchNoDocsQuery(), Occur.MUST);
        operands.put(token, new Operand(conjunction, modifier, query));
        clauses.add(token);
    }

    @Override
    protected void addMultiTermClause(List<BooleanClause> clauses, @Nullable Query query) {
        addClause(clauses, Operand.NONE, Operand.NONE, query);
    }

    /** Clauses joined by OR become one, so that {@code mm} cannot demand them all. */
    @Override
    protected @Nullable Query getBooleanQuery(List<BooleanClause> tokens) throws SyntaxError {
        List<Operand> level = tokens.stream().map(operands::remove).toList();
        List<BooleanClause> clauses = new ArrayList<>();
        List<Boolean> afterOr = new ArrayList<>();
        for (Operand operand : Operand.keepNamesWhole(level, lexicon)) {
            super.addClause(clauses, operand.conjunction(), operand.modifier(), operand.query());
            if (clauses.size() > afterOr.size()) {
                afterOr.add(operand.conjunction() == Operand.OR);
            }
        }
        List<BooleanClause> grouped = new ArrayList<>();
        for (int from = 0; from < clauses.size(); ) {
            int to = from + 1;
            while (to < clauses.size()
                    && afterOr.get(to)
                    && isOptional(clauses.get(to - 1))
                    && isOptional(clauses.get(to))) {
                to++;
            }
            grouped.add(
                    to == from + 1
                            ? clauses.get(from)
                            : new BooleanClause(
                                    hiddenFromMm(super.getBooleanQuery(clauses.subList(from, to))), Occur.SHOULD));
            from = to;
        }
        Query query = super.getBooleanQuery(grouped);
        return query instanceof TypedText
                ? new BooleanQuery.Builder().add(query, Occur.SHOULD).build()
                : query;
    }

    private static boolean isOptional(BooleanClause clause) {
        return occurOf(clause) == Occur.SHOULD;
    }

    private static Query either(List<Query> queries) {
        BooleanQuery.Builder either = new BooleanQuery.Builder();
        queries.forEach(query -> either.add(query, Occur.SHOULD));
        return hiddenFromMm(either.build());
    }

    /** {@code mm} applies to a query's root only if that is a boolean query. */
    private static Query hiddenFromMm(Query query) {
        return new BoostQuery(query, 1);
    }
}
