package org.bieming.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Entry.Linked;
import org.bieming.lexicon.Guard;
import org.bieming.lexicon.Link;
import org.bieming.plan.Alternative.Shield;
import org.bieming.text.TermKey;

/** What a search adds to the terms that were typed. */
public record Expansion(boolean aliases, NeighbourMode neighbours) {
    private record Found(float weight, Reason reason, String source, Guard guard) {}

    public Expansion withoutNeighbours() {
        return new Expansion(aliases, NeighbourMode.OFF);
    }

    /** False for a term that is only a word with loose neighbours, as most of a lexicon's are, unless those are asked for. */
    boolean mayAddTo(Entry term) {
        return term.isWhole() || term.has(Link.NAME) || term.has(Link.SAFE) || neighbours == NeighbourMode.RELATED;
    }

    /**
     * The alternatives for a term of the lexicon: the typed form first, and then by weight.
     *
     * @param typedAround holds for the terms that the query itself has around this one, which must not shield it
     * @param names those that the term stands for as an alias, at its place in the query
     */
    List<Alternative> of(String typed, Entry entry, Predicate<Entry> typedAround, List<Linked> names) {
        Map<Entry, Found> same = sameThing(entry, names);
        List<SearchedModel> models = modelsAmong(entry, names);
        narrowSharedAliases(same, models);
        Map<Entry, Found> found = new LinkedHashMap<>(aliases ? same : Map.of());
        if (neighbours != NeighbourMode.OFF) {
            entry.links(Link.SAFE).forEach(link -> addWithAliases(found, link, Reason.SAFE, typed));
        }
        if (neighbours == NeighbourMode.RELATED) {
            entry.links(Link.RELATED).forEach(link -> add(found, link.entry(), link.weight(), Reason.RELATED, typed));
        }
        found.remove(entry);
        boolean inParts = entry.isModel() && !TermKey.of(typed).equals(entry.key());
        if (inParts && aliases) {
            add(found, entry, 1, Reason.NAME, typed);
        }
        if (!aliases) {
            found.keySet().removeAll(same.keySet());
        }
        Set<String> spellings = new LinkedHashSet<>(List.of(typed));
        List<Shield> shields = List.of();
        if (!inParts && (entry.isWhole() || !names.isEmpty())) {
            spellings.addAll(entry.spellings());
            shields = shields(entry, typedAround.or(same::containsKey));
        }
        Alternative asTyped = new Alternative(List.copyOf(spellings), 1, Reason.TYPED, typed, shields);
        List<Alternative> all = list(asTyped, found, same.keySet());
        models.forEach(model -> model.complete(all, entry, aliases));
        return all;
    }

    private static List<SearchedModel> modelsAmong(Entry entry, List<Linked> names) {
        return Stream.concat(Stream.of(entry), names.stream().map(Linked::entry))
                .filter(Entry::isModel)
                .map(SearchedModel::new)
                .toList();
    }

    private static void narrowSharedAliases(Map<Entry, Found> same, List<SearchedModel> models) {
        List<Entry> searched = models.stream().map(SearchedModel::name).toList();
        for (SearchedModel model : models) {
            for (Entry alias : model.name().linked(Link.ALIAS)) {
                same.computeIfPresent(
                        alias,
                        (term, how) -> new Found(
                                how.weight(),
                                how.reason(),
                                how.source(),
                                model.narrowed(how.guard(), alias, searched)));
            }
        }
    }

    /** The alternatives for a term that is the whole query. */
    List<Alternative> ofAlone(Entry entry) {
        return of(entry.spelling(), entry, outer -> false, namesWithoutCue(entry));
    }

    private static List<Linked> namesWithoutCue(Entry alias) {
        return alias.links(Link.NAME).stream()
                .filter(name -> !name.entry().guardOf(alias).needsCue())
                .toList();
    }

    static Alternative plain(String typed) {
        return new Alternative(List.of(typed), 1, Reason.TYPED, typed, List.of());
    }

    /** A shared alias leads to each of its names, but a name never leads on through an alias to another name. */
    private static Map<Entry, Found> sameThing(Entry entry, List<Linked> names) {
        Map<Entry, Found> found = new LinkedHashMap<>();
        String source = entry.spelling();
        entry.links(Link.ALIAS)
                .forEach(link ->
                        add(found, link.entry(), link.weight(), Reason.ALIAS, source, entry.guardOf(link.entry())));
        entry.links(Link.ONE_WAY)
                .forEach(link ->
                        add(found, link.entry(), link.weight(), Reason.ONE_WAY, source, entry.guardOf(link.entry())));
        names.forEach(name -> add(found, name.entry(), name.weight(), Reason.NAME, source));
        for (Linked name : names) {
            String named = name.entry().spelling();
            for (Linked alias : name.entry().links(Link.ALIAS)) {
                add(
                        found,
                        alias.entry(),
                        name.weight() * alias.weight(),
                        Reason.ALIAS,
                        named,
                        name.entry().guardOf(alias.entry()));
            }
        }
        return found;
    }

    private void addWithAliases(Map<Entry, Found> found, Linked neighbour, Reason reason, String typed) {
        add(found, neighbour.entry(), neighbour.weight(), reason, typed);
        if (aliases) {
            String source = typed + ", through " + neighbour.entry().spelling();
            sameThing(neighbour.entry(), namesWithoutCue(neighbour.entry()))
                    .forEach((entry, how) ->
                            add(found, entry, neighbour.weight() * how.weight(), reason, source, how.guard()));
        }
    }

    private static void add(Map<Entry, Found> found, Entry entry, float strength, Reason reason, String source) {
        add(found, entry, strength, reason, source, Guard.NONE);
    }

    private static void add(
            Map<Entry, Found> found, Entry entry, float strength, Reason reason, String source, Guard guard) {
        Found how = new Found(reason.weight(strength), reason, source, guard);
        found.merge(entry, how, (old, added) -> added.weight() > old.weight() ? added : old);
    }

    private static List<Alternative> list(Alternative typed, Map<Entry, Found> found, Set<Entry> same) {
        List<Alternative> all = new ArrayList<>(List.of(typed));
        found.forEach((entry, how) -> all.add(new Alternative(
                entry.spellings(),
                how.weight(),
                how.reason(),
                how.source(),
                shields(entry, same::contains),
                how.guard())));
        all.sort(Comparator.comparingDouble(alternative -> -alternative.weight()));
        return all;
    }

    /** 蘋果汁 shields 蘋果 in a search for 蘋果電腦, but not in a search for a 蘋果 that stands for both. */
    private static List<Shield> shields(Entry entry, Predicate<Entry> harmless) {
        List<Shield> shields = new ArrayList<>();
        for (Linked shield : entry.links(Link.SHIELD)) {
            if (!harmless.test(shield.entry())) {
                shields.add(new Shield(shield.entry().spellings()));
            }
        }
        return shields;
    }
}
