package org.bieming.plan;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.bieming.lexicon.Cue;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Guard;
import org.bieming.lexicon.Link;
import org.bieming.plan.Alternative.Shield;
import org.bieming.text.TermKey;
import org.bieming.text.Units;

/** What a search for a model takes from its brand and its siblings. */
final class SearchedModel {
    private final Entry name;

    /** What turns it into another model when it follows, as " Plus" does. */
    private final Set<String> endings = new LinkedHashSet<>();

    SearchedModel(Entry name) {
        this.name = name;
        for (Entry term :
                Stream.concat(Stream.of(name), name.linked(Link.MODEL).stream()).toList()) {
            for (Entry shield : term.linked(Link.SHIELD)) {
                if (shield.key().startsWith(term.key())) {
                    shield.spellings().forEach(spelling -> addEnding(spelling, term.key()));
                }
            }
        }
    }

    private void addEnding(String spelling, String start) {
        StringBuilder key = new StringBuilder();
        for (Units units = new Units().reset(spelling); key.length() < start.length() && units.next(); ) {
            TermKey.append(units, key);
            if (key.length() == start.length()) {
                endings.add(spelling.substring(units.end()));
            }
        }
    }

    Entry name() {
        return name;
    }

    /**
     * Shields the ways to write the model that start with a brand. With aliases, also adds its spellings where they follow
     * a name of the brand, unless they are searched everywhere.
     *
     * @param alternatives those of the term {@code typed}: the typed form, and then by weight, before and after
     */
    void complete(List<Alternative> alternatives, Entry typed, boolean aliases) {
        alternatives.replaceAll(one -> (one.reason() == Reason.TYPED ? typed.equals(name) : isTerm(one, name))
                ? one.withMoreShields(shieldsOf(one.spellings()))
                : one);
        for (Entry model : aliases ? name.linked(Link.MODEL) : List.<Entry>of()) {
            if (alternatives.stream().noneMatch(one -> one.guard().isNone() && isTerm(one, model))) {
                Guard afterBrand = guard(brandCues(name, false));
                List<String> spellings = model.spellings();
                alternatives.add(new Alternative(
                        spellings,
                        Reason.MODEL.weight(1),
                        Reason.MODEL,
                        name.spelling(),
                        shieldsOf(spellings),
                        afterBrand));
            }
        }
        alternatives.sort(Comparator.comparingDouble(one -> -one.weight()));
    }

    private static boolean isTerm(Alternative alternative, Entry term) {
        return alternative.spellings().contains(term.spelling());
    }

    private List<Shield> shieldsOf(List<String> spellings) {
        return endings.stream()
                .map(ending -> new Shield(
                        spellings.stream().map(spelling -> spelling + ending).toList()))
                .toList();
    }

    /**
     * Narrows the guard of an alias that other brands' models share. It then fails after their brand, and in a document
     * that has their name, as a review of their listing does.
     */
    Guard narrowed(Guard guard, Entry alias, Collection<Entry> searched) {
        List<Cue> cues = new ArrayList<>(guard.cues());
        for (Entry other : alias.linked(Link.NAME)) {
            if (other.isModel()
                    && !searched.contains(other)
                    && !other.linked(Link.BRAND).equals(name.linked(Link.BRAND))) {
                cues.add(new Cue(Cue.Place.WITH, true, other.spelling()));
                brandCues(other, true).forEach(cues::add);
            }
        }
        return guard(cues.stream());
    }

    private static Guard guard(Stream<Cue> cues) {
        return new Guard(cues.limit(Guard.MOST_CUES).toList());
    }

    private static Stream<Cue> brandCues(Entry model, boolean against) {
        return model.linked(Link.BRAND).stream()
                .flatMap(brand -> Stream.concat(Stream.of(brand), brand.linked(Link.ALIAS).stream()))
                .flatMap(term -> Alternative.texts(term.spellings(), true).stream())
                .map(text -> new Cue(Cue.Place.AFTER, against, text));
    }
}
