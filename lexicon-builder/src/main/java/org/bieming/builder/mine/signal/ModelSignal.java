package org.bieming.builder.mine.signal;

import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.form.FoldedSpelling;
import org.bieming.product.Kinship;
import org.bieming.product.NameReading;

/** What the {@link NameReading} of the name says of the term: its number, its code, and whether it is another model. */
record ModelSignal(Anchors anchors) implements Signal {
    @Override
    public Reading read(Term term) {
        FoldedSpelling written = FoldedSpelling.of(term.spelling());
        NameReading read = NameReading.of(term.spelling());
        return (name, sheet) -> {
            NameReading reading = anchors.of(name).get(0).reading();
            Kinship kinship = reading.kinshipOf(read);
            boolean numbered = !reading.numbers().isEmpty();
            String code = String.join("", reading.numbers()) + String.join("", reading.variant());
            String unbranded = anchors.withoutBrand(written, name).key();
            sheet.set(Measure.CONFLICT, kinship.conflicts() || (!reading.isModel() && isModelOfAlias(term, name)));
            sheet.set(Measure.OTHER_NOTATION, numbered && kinship == Kinship.SAME);
            sheet.set(Measure.NUMBER_KEPT, numbered && read.numbers().equals(reading.numbers()));
            sheet.set(
                    Measure.CODE,
                    reading.isModel() && (unbranded.equals(code) || unbranded.equals(reading.series() + code)));
        };
    }

    /** As 米11 is of 米, where that is an alias of the brand. */
    private boolean isModelOfAlias(Term term, int name) {
        for (Anchor anchor : anchors.without(name, term.key())) {
            if (term.key().startsWith(anchor.key()) && anchor.reading().conflictsWith(term.spelling())) {
                return true;
            }
        }
        return false;
    }
}
