package org.bieming.plan;

import java.util.ArrayList;
import java.util.List;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Link;
import org.bieming.lexicon.Matcher.Match;
import org.bieming.text.TermKey;

/**
 * Finds the models that a query names by their parts: any name of the brand, and straight after it any spelling or alias
 * of the model. So {@code HP 战66} is a match of 惠普 战66四代, though the lexicon holds no such term.
 */
final class BrandedModels {
    /** Spaces and punctuation, as in "Google - Pixel 3". */
    private static final int MOST_CHARACTERS_BETWEEN = 3;

    private BrandedModels() {}

    /** The matches of a text and those of its models, in the order of their starts and then of their ends. */
    static List<Match> addTo(List<Match> matches, String text) {
        List<Match> all = new ArrayList<>(matches);
        for (Match part : matches) {
            for (Entry model : part.exact() && mayMeanModel(part.entry()) ? modelsOf(part.entry()) : List.<Entry>of()) {
                for (Match brand : matches) {
                    if (isJustBefore(brand, part, text) && namesBrandOf(model, brand.entry())) {
                        Match whole = new Match(brand.start(), part.end(), brand.length() + part.length(), model, true);
                        if (all.stream().noneMatch(known -> settles(known, whole))) {
                            all.add(whole);
                        }
                    }
                }
            }
        }
        all.removeIf(match -> match.entry().has(Link.MODEL) && isCutShort(match, matches));
        all.sort(Match.IN_ORDER);
        return all;
    }

    private static boolean mayMeanModel(Entry term) {
        return term.has(Link.BRAND) || term.has(Link.MODEL_OF) || term.has(Link.NAME);
    }

    private static List<Entry> modelsOf(Entry term) {
        List<Entry> models = new ArrayList<>(List.of(term));
        models.addAll(term.linked(Link.MODEL_OF));
        models.addAll(term.linked(Link.NAME));
        models.removeIf(entry -> !entry.isModel());
        return models;
    }

    private static boolean isJustBefore(Match first, Match second, String text) {
        return first.exact()
                && first.end() <= second.start()
                && second.start() - first.end() <= MOST_CHARACTERS_BETWEEN
                && TermKey.of(text.substring(first.end(), second.start())).isEmpty();
    }

    private static boolean namesBrandOf(Entry model, Entry term) {
        return model.linked(Link.BRAND).stream()
                .anyMatch(brand -> brand.equals(term) || term.linked(Link.NAME).contains(brand));
    }

    /** Whether the lexicon has its own word on the same stretch: as a name, an alias or a shield, or as a refusal. */
    private static boolean settles(Match known, Match whole) {
        return known.start() == whole.start()
                && known.end() == whole.end()
                && ((known.exact() && known.entry().isWhole())
                        || whole.entry().linked(Link.REJECTED).contains(known.entry()));
    }

    /** Whether the text goes on to another model, as Apple iPhone 7 Pro does if the lexicon knows iPhone 7 Pro. */
    private static boolean isCutShort(Match match, List<Match> matches) {
        return match.entry().linked(Link.MODEL).stream().anyMatch(model -> matches.stream()
                .anyMatch(other -> other.start() > match.start()
                        && other.start() < match.end()
                        && other.end() > match.end()
                        && other.exact()
                        && other.entry().isWhole()
                        && other.entry().key().startsWith(model.key())));
    }
}
