package org.bieming.plan;

import java.util.LinkedHashSet;
import java.util.Set;
import org.bieming.text.English;
import org.bieming.text.Folding;

/** Inflects the English word that a spelling ends with. */
final class Inflections {
    private static final String POSSESSIVE = "'s";

    private Inflections() {}

    /**
     * The other forms, folded. A possessive needs none of its own, since a word matches where 's follows it.
     *
     * @param ofName a name is only ever a noun, and its own possessive is part of it: McDonald's
     */
    static Set<String> of(String spelling, boolean ofName) {
        String folded = Folding.fold(spelling);
        Set<String> forms = new LinkedHashSet<>();
        if (!ofName && folded.endsWith(POSSESSIVE)) {
            folded = folded.substring(0, folded.length() - POSSESSIVE.length());
            forms.add(folded);
        }
        int start = folded.length();
        while (start > 0 && English.isLetter(folded.charAt(start - 1))) {
            start--;
        }
        String word = folded.substring(start);
        boolean endsCode = start > 0 && Character.isDigit(folded.charAt(start - 1));
        if (English.isLetters(word) && !endsCode) {
            for (String form : ofName ? English.inflectionsOfName(word) : English.inflections(word)) {
                forms.add(folded.substring(0, start) + form);
            }
        }
        return forms;
    }
}
