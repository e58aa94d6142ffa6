package org.bieming.solr.query;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.lucene.index.IndexReaderContext;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Weight;
import org.bieming.solr.release.Portable;
import org.jspecify.annotations.Nullable;

/**
 * Matches a name in any of its forms, except inside its shields and outside their guards; or, with several slots, a phrase of such names.
 *
 * <p>It scores as one term would. The frequency is the sum of the weights of the matches, the document frequency is
 * that of the commonest form, and the field's length is counted as if every match were the typed form. So neither
 * being rare nor being short lifts an alias above the name. It counts as one clause however many forms it has.
 */
public final class NameQuery extends Query {
    private final String field;
    private final List<Slot> slots;
    private final int slop;
    private final KeptTerms kept;
    private int hash;

    /** Worked out when first needed, since a query may serve many searches. Threads that race get equal values. */
    private volatile Term @Nullable [] terms;

    private volatile boolean @Nullable [][] nested;

    private NameQuery(String field, List<Slot> slots, int slop, KeptTerms kept) {
        this.kept = kept;
        this.field = field;
        this.slots = List.copyOf(slots);
        this.slop = slop;
    }

    /**
     * The query for slots that follow one another, or a plain term query where that is the same.
     *
     * @param slop as in Lucene's phrase query, in positions
     */
    public static Query of(String field, List<Slot> slots, int slop) {
        Form first = slots.get(0).forms().get(0);
        boolean plain =
                slots.size() == 1 && slots.get(0).forms().size() == 1 && first.isPlainTerm() && first.weight() == 1;
        return plain
                ? first.phrase().toStockQuery(field)
                : new NameQuery(field, slots, slots.size() == 1 ? 0 : slop, KeptTerms.NONE);
    }

    /** An equal query, which looks each of its terms up only once however often it runs on this index. */
    public static Query keepingTerms(Query query, IndexReaderContext index) {
        return query instanceof NameQuery name
                ? new NameQuery(name.field, name.slots, name.slop, KeptTerms.of(index))
                : query;
    }

    /** Every unguarded form as a stock term or phrase query, without shields, for highlighters that know only those. */
    public Query toStockQuery() {
        List<Query> forms = new ArrayList<>();
        slots.stream()
                .flatMap(slot -> slot.forms().stream())
                .filter(form -> form.guard().isNone())
                .forEach(form -> forms.add(form.phrase().toStockQuery(field)));
        return new DisjunctionMaxQuery(forms, 0);
    }

    /**
     * The typed forms alone, which is what a match is said to be of. The unified highlighter joins all the terms of that
     * query into one, and fails if it passes 32 KB, as the terms of many aliases and shields do.
     */
    Query asTyped() {
        List<Slot> typed = slots.stream()
                .map(slot -> {
                    Form form = slot.forms().get(0);
                    return new Slot(List.of(new Form(form.phrase(), 1, true, List.of(), form.gapAfter())), slot.skip());
                })
                .toList();
        return new NameQuery(field, typed, slop, KeptTerms.NONE);
    }

    String field() {
        return field;
    }

    List<Slot> slots() {
        return slots;
    }

    /** For each form of a slot, whether it is {@linkplain Slot#nested nested}. */
    boolean[] nested(int slot) {
        boolean[][] known = nested;
        if (known == null) {
            known = new boolean[slots.size()][];
            Arrays.setAll(known, each -> slots.get(each).nested());
            nested = known;
        }
        return known[slot];
    }

    SegmentTerms termsIn(LeafReaderContext leaf) {
        return new SegmentTerms(leaf.reader(), field, kept.in(leaf));
    }

    int slop() {
        return slop;
    }

    @Override
    public Weight createWeight(IndexSearcher searcher, ScoreMode scoreMode, float boost) throws IOException {
        return Portable.weight(this, new NameWeight(this, searcher, scoreMode, boost));
    }

    /** Reports the terms of shields and cues too, since the unified highlighter hides from a query all terms not reported. */
    @Override
    public void visit(QueryVisitor visitor) {
        if (!visitor.acceptField(field)) {
            return;
        }
        Term[] known = terms;
        if (known == null) {
            known = allTerms();
            terms = known;
        }
        visitor.consumeTerms(this, known);
    }

    private Term[] allTerms() {
        List<Term> terms = new ArrayList<>();
        for (Slot slot : slots) {
            for (Form form : slot.forms()) {
                addTerms(form.phrase(), terms);
                form.shields().forEach(shield -> addTerms(shield, terms));
                form.guard().words().stream()
                        .filter(FormGuard.IndexedCue::isPositional)
                        .forEach(cue -> addTerms(cue.phrase(), terms));
            }
        }
        return terms.toArray(Term[]::new);
    }

    private void addTerms(Phrase phrase, List<Term> terms) {
        phrase.parts().forEach(part -> terms.add(new Term(field, part.term())));
    }

    @Override
    public String toString(@Nullable String defaultField) {
        String body = slots.stream().map(Slot::toString).collect(Collectors.joining(" "));
        return (field.equals(defaultField) ? "" : field + ":")
                + (slots.size() == 1 ? body : "[" + body + "]")
                + (slop == 0 ? "" : "~" + slop);
    }

    /** All that decides a match or a score is compared, so a cache never answers for another lexicon's expansion. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NameQuery that
                && field.equals(that.field)
                && slop == that.slop
                && slots.equals(that.slots);
    }

    /** Leaves out shields and guards, which are most of a query and seldom all that tells two apart. */
    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = hashOfTerms();
        }
        return hash;
    }

    private int hashOfTerms() {
        int sum = 31 * field.hashCode() + slop;
        for (Slot slot : slots) {
            for (Form form : slot.forms()) {
                for (Phrase.Part part : form.phrase().parts()) {
                    sum = 31 * sum + part.term().hashCode();
                }
            }
        }
        return sum;
    }
}
