package org.bieming.solr.parser;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.common.params.DisMaxParams;
import org.apache.solr.common.params.HighlightParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.DisMaxQParser;
import org.apache.solr.search.ExtendedDismaxQParser;
import org.apache.solr.search.FieldParams;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SyntaxError;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.plan.Budget;
import org.bieming.plan.Memory;
import org.bieming.plan.Plan;
import org.bieming.plan.Span;
import org.bieming.segment.Segmenter;
import org.bieming.solr.guess.Guessers;
import org.bieming.solr.guess.SearchedTerms;
import org.bieming.solr.query.NameQuery;
import org.bieming.solr.store.RequestLexicon;
import org.bieming.text.Folding;
import org.jspecify.annotations.Nullable;

/**
 * Edismax, with the user's words planned against the lexicon. Solr's code reads the syntax and handles {@code qf},
 * {@code uf}, {@code q.alt}, {@code bq}, {@code bf} and {@code boost}; this class steps in where words become queries.
 */
final class BiemingQParser extends ExtendedDismaxQParser {
    private static final Pattern SYNTAX = Pattern.compile(
            "[-+!():^\\[\\]\"{}~*?\\\\/&|]|(?<![a-z])(?:and|or|not)(?![a-z])", Pattern.CASE_INSENSITIVE);

    private final Segmenter segmenter;
    private final Guessers guessers;
    private final WordMemory wordMemory;
    private final SolrParams allParams;
    private final QueryLimits limits;
    private final Lexicon lexicon;

    /** What became of the user's query, once there is one. */
    private record Parsed(
            TextPlanner planner,
            PlannedQuery planned,
            Ranking ranking,
            QuerySyntax grammar,
            Clauses clauses,
            boolean dropsStopWords) {}

    private @Nullable Parsed parsed;
    private @Nullable Query tree;

    BiemingQParser(
            String text,
            SolrParams local,
            SolrParams params,
            SolrQueryRequest req,
            Segmenter segmenter,
            Guessers guessers,
            WordMemory wordMemory) {
        super(text, local, params, req);
        this.segmenter = segmenter;
        this.guessers = guessers;
        this.wordMemory = wordMemory;
        allParams = SolrParams.wrapDefaults(local, params);
        limits = QueryLimits.of(req);
        lexicon = RequestLexicon.of(req);
    }

    @Override
    public @Nullable Query parse() throws SyntaxError {
        limits.checkLength(Objects.requireNonNullElse(getString(), ""));
        try {
            Query query = super.parse();
            if (query != null) {
                limits.check(query);
            }
            return query;
        } catch (IndexSearcher.TooManyClauses e) {
            throw limits.exceeded();
        }
    }

    /** Most queries are only words, and Solr's grammar takes longer over them than the search does. */
    @Override
    public List<Clause> splitIntoClauses(String query, boolean ignoreQuotes) {
        return SYNTAX.matcher(query).find() && !isWrittenAsAName(query)
                ? super.splitIntoClauses(query, ignoreQuotes)
                : List.of();
    }

    /** The brackets of 可樂(零卡) are no syntax when they are the catalogue's own. */
    private boolean isWrittenAsAName(String query) {
        Entry entry = lexicon.find(query);
        String folded = Folding.fold(query.strip());
        return entry != null
                && entry.isWhole()
                && entry.spellings().stream().map(Folding::fold).anyMatch(folded::equals);
    }

    @Override
    protected ExtendedSolrQueryParser createEdismaxQueryParser(QParser parser, String field) {
        return new QuerySyntax(parser, field, lexicon);
    }

    /**
     * Solr swallows whatever goes wrong in here, and takes null as the sign to call {@link #parseEscapedQuery}. So this
     * only reads the syntax, and always leaves the planning, whose errors must be seen, to that method.
     */
    @Override
    protected @Nullable Query parseOriginalQuery(
            ExtendedSolrQueryParser grammar, String query, List<Clause> clauses, ExtendedDismaxConfiguration config) {
        if (clauses.isEmpty()) {
            tree = allWords((QuerySyntax) grammar);
        } else {
            tree = QueryLimits.isTooDeep(query) ? null : super.parseOriginalQuery(grammar, query, clauses, config);
        }
        return null;
    }

    @Override
    protected Query parseEscapedQuery(
            ExtendedSolrQueryParser parser, String escaped, ExtendedDismaxConfiguration config) throws SyntaxError {
        QuerySyntax grammar = (QuerySyntax) parser;
        Options options = Options.of(localParams, params, !isFilter() && Options.isParsingMainQuery(req));
        Memory memory = wordMemory.of(req, lexicon);
        Map<String, SearchedTerms> indexed = new HashMap<>();
        TextPlanner planner = new TextPlanner(
                lexicon,
                segmenter,
                guessers,
                memory,
                field -> indexed.computeIfAbsent(field, name -> termsIn(grammar.textFieldsOf(name), memory)),
                options);
        boolean relax = allParams.getBool(DisMaxParams.MM_AUTORELAX, false);
        PlannedQuery planned = new PlannedQuery(
                tree != null ? tree : asPlainWords(grammar, escaped),
                planner,
                options.budget(),
                new PlannedQuery.Matching(
                        new MinMatch(allParams.get(DisMaxParams.MM, "0%"), relax),
                        new MinMatch(DisMaxQParser.parseMinShouldMatch(req.getSchema(), allParams), relax)),
                limits);
        Ranking ranking = new Ranking(planned, lexicon, options);

        for (boolean dropsStopWords = allParams.getBool("stopwords", true); ; dropsStopWords = false) {
            Clauses clauses = new Clauses(grammar, req, memory, dropsStopWords, UnaryOperator.identity());
            Query query = ranking.build(clauses);
            parsed = new Parsed(planner, planned, ranking, grammar, clauses, dropsStopWords);
            if (query != null || !dropsStopWords) {
                count(planned.plans(), clauses);
                return query != null ? query : new MatchNoDocsQuery("the query has no word that a field can search");
            }
        }
    }

    private SearchedTerms termsIn(List<SchemaField> fields, Memory memory) {
        List<SchemaField> ofUnits = new ArrayList<>(fields);
        ofUnits.removeIf(field -> !UnitField.serves(field));
        return new SearchedTerms(req.getSearcher().getIndexReader(), fields, ofUnits, memory);
    }

    /** Even escaped, some text defeats the grammar: a backslash before a u, for one. */
    private Query asPlainWords(QuerySyntax grammar, String escaped) {
        try {
            return grammar.parse(escaped);
        } catch (SyntaxError e) {
            return allWords(grammar);
        }
    }

    private Query allWords(QuerySyntax grammar) {
        boolean all = grammar.getDefaultOperator() == QuerySyntax.AND_OPERATOR;
        TypedText words = new TypedText(grammar.getDefaultField(), getString().strip(), TypedText.UNQUOTED);
        return new BooleanQuery.Builder()
                .add(words, all ? BooleanClause.Occur.MUST : BooleanClause.Occur.SHOULD)
                .build();
    }

    private void count(List<Plan> plans, Clauses clauses) {
        int added = 0;
        Map<String, String> corrected = new LinkedHashMap<>();
        int trimmed = 0;
        for (SearchedField field : clauses.fields().values()) {
            trimmed += field.trimmed();
        }
        for (Plan plan : plans) {
            for (Span span : plan.spans()) {
                added += span.added().size();
                trimmed += span.trimmed().size();
                span.correction().ifPresent(meant -> corrected.put(span.text(), meant));
            }
        }
        RequestLexicon.record(req, added, trimmed, corrected);
    }

    @Override
    protected void addPhraseFieldQueries(
            BooleanQuery.Builder query, List<Clause> clauses, ExtendedDismaxConfiguration config) throws SyntaxError {
        if (!isFilter() && !config.getAllPhraseFields().isEmpty()) {
            super.addPhraseFieldQueries(
                    query, clauses.isEmpty() ? super.splitIntoClauses(getString(), false) : clauses, config);
        }
    }

    /** Solr has left out what is quoted or given a field. An excluded word would only keep a phrase from matching. */
    @Override
    protected void addShingledPhraseQueries(
            BooleanQuery.Builder query,
            List<Clause> plain,
            Collection<FieldParams> fields,
            int inARow,
            float tie,
            int slop)
            throws SyntaxError {
        if (parsed == null) {
            return;
        }
        String text = plain.stream()
                .map(clause -> rebuildUserQuery(List.of(clause), false).strip())
                .filter(word -> !word.startsWith("-") || word.equals("-"))
                .map(word -> word.replace("\\", ""))
                .collect(Collectors.joining(" "));
        TextPlanner planner = parsed.planner();
        TypedText typed = new TypedText(parsed.grammar().getDefaultField(), text, TypedText.UNQUOTED);
        Plan plan = Budget.fit(
                        List.of(planner.plan(typed, false)), planner.options().budget())
                .get(0);
        PhraseBoosts boosts = new PhraseBoosts(
                planner.complete(typed, plan),
                new Clauses(parsed.grammar(), req, planner.memory(), false, UnaryOperator.identity()));
        boosts.of(fields, inARow, tie, slop).forEach(boost -> query.add(boost, BooleanClause.Occur.SHOULD));
    }

    /** Only the unified highlighter asks a query where it matches. The others get queries that they know. */
    @Override
    public @Nullable Query getHighlightQuery() throws SyntaxError {
        Query exact = super.getHighlightQuery();
        boolean asksForMatches = params.get(HighlightParams.METHOD, "unified").equals("unified")
                && params.getBool(HighlightParams.WEIGHT_MATCHES, true)
                && params.getBool(HighlightParams.USE_PHRASE_HIGHLIGHTER, true)
                && params.getBool(HighlightParams.HIGHLIGHT_MULTI_TERM, true);
        if (parsed == null || asksForMatches) {
            return exact;
        }
        UnaryOperator<Query> toStock = query -> query instanceof NameQuery name ? name.toStockQuery() : query;
        Query stock = parsed.ranking()
                .build(new Clauses(parsed.grammar(), req, parsed.planner().memory(), parsed.dropsStopWords(), toStock));
        return stock != null ? stock : exact;
    }

    @Override
    public void addDebugInfo(NamedList<Object> debug) {
        super.addDebugInfo(debug);
        if (parsed != null) {
            debug.add(
                    "bieming",
                    DebugReport.of(
                            lexicon,
                            parsed.planner().options(),
                            parsed.planned(),
                            parsed.ranking(),
                            parsed.clauses().fields()));
        }
    }
}
