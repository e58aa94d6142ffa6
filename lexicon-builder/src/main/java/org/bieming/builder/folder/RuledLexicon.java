package org.bieming.builder.folder;

import java.util.HashMap;
import java.util.Map;
import org.bieming.builder.folder.RuledPair.Origin;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.input.catalog.ProductTerms;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Neighbour;
import org.bieming.builder.mine.findings.Relation;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconBuilder;
import org.bieming.text.TermKey;

/** Makes the lexicon that a ruling calls for. */
record RuledLexicon(StoredFindings mined, ProductTerms terms, Ruling ruling) {
    LexiconBuilder withoutNeighbours() {
        LexiconBuilder lexicon = new LexiconBuilder();
        mined.names().forEach(lexicon::name);
        addModels(lexicon);
        ruling.settled().forEach(entry -> add(entry, lexicon));
        for (Relation relation : mined.relations()) {
            PairKey pair = PairKey.of(relation.name(), relation.term());
            RuledPair entry = ruling.entry(pair);
            if (pair.isMeaningful() && (entry == null || !entry.isAccepted())) {
                switch (relation.kind()) {
                    case RIVAL -> lexicon.rival(relation.name(), relation.term());
                    case SHIELD -> lexicon.shield(relation.name(), relation.term());
                    case CHILD -> lexicon.child(relation.name(), relation.term());
                }
            }
        }
        return lexicon;
    }

    Lexicon build() {
        LexiconBuilder lexicon = withoutNeighbours();
        for (RuledPair synonym : ruling.synonyms()) {
            // One that the user accepted is in the lexicon already, as an alias.
            if (synonym.isAccepted() && synonym.origin() == Origin.MINED) {
                Candidate pair = synonym.candidate();
                lexicon.neighbour(pair.name(), pair.alias(), pair.score(), true);
            }
        }
        Map<String, String> keys = new HashMap<>();
        for (Neighbour near : mined.neighbours()) {
            PairKey pair = new PairKey(
                    keys.computeIfAbsent(near.term(), TermKey::of),
                    keys.computeIfAbsent(near.neighbour(), TermKey::of));
            if (pair.isMeaningful()) {
                boolean safe = near.safe() && !isHeldBack(pair) && !isHeldBack(pair.reversed());
                lexicon.neighbour(near.term(), near.neighbour(), near.similarity(), safe);
            }
        }
        return lexicon.build();
    }

    private void addModels(LexiconBuilder lexicon) {
        for (Product product : mined.products()) {
            if (product.kind() == Product.Kind.MODEL && !product.brand().isEmpty()) {
                lexicon.model(product.brandName(), product.name(), terms.modelsOf(product));
            } else if (product.kind() == Product.Kind.NAME && !product.brand().isEmpty()) {
                lexicon.child(product.brandName(), product.name());
            }
        }
    }

    private void add(RuledPair entry, LexiconBuilder lexicon) {
        Candidate pair = entry.candidate();
        if (entry.isAccepted() && entry.oneWay()) {
            lexicon.oneWay(pair.name(), pair.alias(), pair.score(), pair.guard());
        } else if (entry.isAccepted()) {
            lexicon.alias(pair.name(), pair.alias(), pair.score(), pair.guard());
        } else if (entry.origin() == Origin.DECISION) {
            lexicon.reject(pair.name(), pair.alias());
            Verdict verdict = ruling.verdicts().get(PairKey.of(pair));
            if (verdict != null && verdict.decision() == Decision.RIVAL) {
                lexicon.rival(pair.name(), pair.alias());
            }
        }
    }

    private boolean isHeldBack(PairKey pair) {
        RuledPair entry = ruling.entry(pair);
        return entry != null && !entry.isEquivalence();
    }
}
