package org.bieming.cli.review;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.folder.RuledPair;
import org.bieming.builder.folder.Ruling;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.cli.review.TrialQuery.Scope;
import org.bieming.cli.review.TrialQuery.TermCount;
import org.bieming.lexicon.Lexicon;
import org.jspecify.annotations.Nullable;

/** Searches the crawls with the lexicon that an apply would write, or with one more alias accepted. */
final class TrialSearch {
    /**
     * One page of a search.
     *
     * @param term if not empty, only the hits that hold it are listed
     * @param candidate an acceptance to try out
     */
    record Request(String query, Scope scope, String term, int start, @Nullable Verdict candidate) {}

    /**
     * What a search found.
     *
     * @param scopes the hits in each
     * @param terms the hits of the chosen scope that hold each term
     * @param total the hits that are being listed
     */
    record Result(Map<Scope, Long> scopes, List<TermCount> terms, long total, List<FoundReview> hits) {}

    /** The lexicon with a candidate, and the ids of the hits that a query has only with it. */
    private record Addition(Lexicon lexicon, Set<String> hits) {}

    private final TrialSolr solr;
    private final Function<Snapshot, Lexicon> lexicons;
    private final Latest<Addition> additions = new Latest<>();

    TrialSearch(TrialSolr solr, Function<Snapshot, Lexicon> lexicons) {
        this.solr = solr;
        this.lexicons = lexicons;
    }

    Result search(Request request, Snapshot now) {
        Verdict candidate = request.candidate;
        Addition addition = candidate == null
                ? null
                : additions.from(
                        List.of(now.revision(), candidate, request.query), () -> add(candidate, request.query, now));
        return with(addition == null ? lexicons.apply(now) : addition.lexicon, now, select -> {
            TrialQuery query = new TrialQuery(select, request.query, addition == null ? null : addition.hits);
            JsonNode page = query.page(request.scope, request.term, request.start);
            return new Result(
                    query.countScopes(),
                    query.countTerms(request.scope),
                    TrialQuery.found(page),
                    FoundReview.listOf(page));
        });
    }

    /** A pair that is live already is compared with its rejection. */
    private Addition add(Verdict candidate, String query, Snapshot now) {
        RuledPair entry = now.ruling().entry(PairKey.of(candidate));
        Lexicon before = entry != null && entry.isAccepted()
                ? under(new Verdict(candidate.name(), candidate.alias(), Decision.REJECT), now)
                : lexicons.apply(now);
        Lexicon after = under(candidate, now);
        Set<String> had = with(before, now, select -> new TrialQuery(select, query, null).ids());
        Set<String> added = new HashSet<>(with(after, now, select -> new TrialQuery(select, query, null).ids()));
        added.removeAll(had);
        return new Addition(after, added);
    }

    private static Lexicon under(Verdict verdict, Snapshot now) {
        Ruling ruling = now.ruling();
        return ruling.under(Stream.concat(now.written().stream(), Stream.of(verdict))
                        .toList())
                .lexicon();
    }

    private <T> T with(Lexicon lexicon, Snapshot now, TrialSolr.Searches<T> searches) {
        try {
            return solr.with(now.edition().mined().products(), lexicon, searches);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Some texts that hold the term itself, for a pair that the build has no sentences for. */
    List<List<String>> textsWith(String term) throws IOException {
        List<List<String>> texts = new ArrayList<>();
        for (FoundReview hit : FoundReview.listOf(TrialQuery.holding(solr.select(), term))) {
            texts.add(hit.text().size() > 1 ? hit.text() : hit.title());
        }
        return texts;
    }
}
