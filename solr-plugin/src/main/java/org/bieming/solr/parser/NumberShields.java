package org.bieming.solr.parser;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.util.BytesRef;
import org.bieming.analysis.NumberMark;
import org.bieming.solr.query.Phrase;
import org.bieming.text.Numerals;
import org.bieming.text.UnitSequence;
import org.bieming.text.Units.Separator;

/** Keeps a text from matching part of a number: 5L in 1.5L, 299 in 1,299, and 1,299 in 1.299. But 17 is in iOS 17.1. */
final class NumberShields {
    private NumberShields() {}

    /** The text's other shields, and those for its numbers. */
    static List<Phrase> addTo(List<Phrase> shields, String text, Phrase phrase) {
        if (!Numerals.hasDigit(text)) {
            return shields;
        }
        List<Phrase> all = new ArrayList<>(shields);
        UnitSequence units = new UnitSequence(text);
        for (int at = 0; at < units.size() && units.size() == phrase.length(); at++) {
            String unit = units.unit(at);
            if (Character.isDigit(unit.charAt(0))) {
                if (at == 0 || units.separatorBefore(at) == Separator.THOUSANDS) {
                    all.add(marked(phrase, NumberMark.FRACTION.on(unit), at));
                }
                if (at == 0 && unit.length() == 3) {
                    all.add(marked(phrase, NumberMark.AFTER_THOUSANDS.on(unit), at));
                }
                if (at == units.size() - 1 && unit.length() <= 3) {
                    all.add(marked(phrase, NumberMark.BEFORE_THOUSANDS.on(unit), at));
                }
            }
        }
        return all;
    }

    private static Phrase marked(Phrase phrase, String mark, int position) {
        List<Phrase.Part> parts = new ArrayList<>(phrase.parts());
        parts.add(new Phrase.Part(new BytesRef(mark), position));
        parts.sort(Comparator.comparingInt(Phrase.Part::position));
        return new Phrase(parts, phrase.length());
    }
}
