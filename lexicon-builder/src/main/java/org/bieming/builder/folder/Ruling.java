package org.bieming.builder.folder;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.builder.folder.RuledPair.Origin;
import org.bieming.builder.input.catalog.ProductTerms;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.lexicon.Guard;
import org.bieming.lexicon.Lexicon;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/** Lays rules over what was mined, and verdicts over both. It is immutable, and cheap to lay other verdicts over. */
public final class Ruling {
    private final StoredFindings mined;
    private final ProductTerms productTerms;
    private final Map<String, String> names;
    private final Map<PairKey, RuledPair> undecided;
    private final Map<String, List<PairKey>> liveByAlias;
    private final Map<PairKey, Verdict> verdicts = new LinkedHashMap<>();
    private final Map<PairKey, RuledPair> decided = new LinkedHashMap<>();

    public Ruling(StoredFindings mined, List<RuledPair> rules) {
        this.mined = mined;
        this.productTerms = new ProductTerms(mined.products());
        this.names = new LinkedHashMap<>();
        this.undecided = new LinkedHashMap<>();
        mined.names().forEach(name -> names.putIfAbsent(TermKey.of(name), name));
        for (Candidate candidate : mined.candidates()) {
            undecided.merge(PairKey.of(candidate), new RuledPair(candidate, Origin.MINED, false), Ruling::likelier);
        }
        for (RuledPair rule : rules) {
            PairKey pair = PairKey.of(rule.candidate());
            RuledPair known =
                    entryOrNew(pair, rule.candidate().name(), rule.candidate().alias());
            boolean oneWay = rule.oneWay() && (known.origin() == Origin.MINED || known.oneWay());
            undecided.put(pair, known.accepted(rule.origin(), Guard.NONE, oneWay));
        }
        undecided.keySet().removeIf(pair -> !pair.isMeaningful());
        this.liveByAlias = undecided.entrySet().stream()
                .filter(entry -> entry.getValue().isAccepted())
                .map(Map.Entry::getKey)
                .collect(Collectors.groupingBy(PairKey::alias));
    }

    private Ruling(Ruling base, List<Verdict> decisions) {
        this.mined = base.mined;
        this.productTerms = base.productTerms;
        this.names = new LinkedHashMap<>(base.names);
        this.undecided = base.undecided;
        this.liveByAlias = base.liveByAlias;
        base.renames(decisions).carried().forEach(verdict -> verdicts.put(PairKey.of(verdict), verdict));
        verdicts.keySet().removeIf(pair -> !pair.isMeaningful());
        verdicts.forEach((pair, verdict) -> {
            boolean accepted = verdict.decision() == Decision.ACCEPT;
            RuledPair known = entryOrNew(pair, verdict.name(), verdict.alias());
            decided.put(
                    pair,
                    accepted
                            ? known.accepted(Origin.DECISION, verdict.guard(), verdict.oneWay() || known.oneWay())
                            : known.with(Status.REJECTED, 0, Origin.DECISION));
        });
        verdicts.forEach((pair, verdict) -> {
            if (!verdict.isPartial()) {
                drawConsequences(pair, verdict);
            }
        });
    }

    /** The same findings and rules under these verdicts alone. Of two on one pair, the later holds. */
    public Ruling under(List<Verdict> decisions) {
        return new Ruling(this, decisions);
    }

    Renames renames(List<Verdict> decisions) {
        return new Renames(
                mined.names(),
                alias -> liveByAlias.getOrDefault(alias, List.of()).stream()
                        .filter(pair ->
                                Objects.requireNonNull(undecided.get(pair)).isEquivalence())
                        .toList(),
                decisions);
    }

    private static RuledPair likelier(RuledPair one, RuledPair other) {
        return one.candidate().score() >= other.candidate().score() ? one : other;
    }

    private RuledPair entryOrNew(PairKey pair, String name, String alias) {
        String spelling = names.computeIfAbsent(pair.name(), key -> name);
        Candidate unseen = new Candidate(spelling, alias, 0, Status.PENDING, Evidence.NONE);
        return undecided.getOrDefault(pair, new RuledPair(unseen, Origin.MINED, false));
    }

    /** A verdict also speaks of pairs that it does not name. */
    private void drawConsequences(PairKey pair, Verdict verdict) {
        if (verdict.decision() == Decision.ACCEPT) {
            // The term belongs to this name, so the miner's guess at another needs a second look.
            for (PairKey other : liveByAlias.getOrDefault(pair.alias(), List.of())) {
                RuledPair entry = entry(other);
                if (entry != null && entry.origin() == Origin.MINED) {
                    decided.put(
                            other, entry.with(Status.PENDING, entry.candidate().score(), Origin.MINED));
                }
            }
        } else {
            // The two must not meet again the other way round, or as aliases of some third term.
            overrule(pair.reversed());
            liveByAlias
                    .getOrDefault(pair.name(), List.of())
                    .forEach(third -> overrule(new PairKey(third.name(), pair.alias())));
        }
    }

    private void overrule(PairKey pair) {
        RuledPair entry = entry(pair);
        if (entry != null && !verdicts.containsKey(pair)) {
            decided.put(pair, entry.with(Status.REJECTED, 0, Origin.DECISION));
        }
    }

    public @Nullable RuledPair entry(PairKey pair) {
        RuledPair entry = decided.get(pair);
        return entry != null ? entry : undecided.get(pair);
    }

    /** Every pair as the miner and the rules left it. */
    public Map<PairKey, RuledPair> undecided() {
        return Collections.unmodifiableMap(undecided);
    }

    /** The pairs that the verdicts add or change. */
    public Map<PairKey, RuledPair> decided() {
        return Collections.unmodifiableMap(decided);
    }

    public Map<PairKey, Verdict> verdicts() {
        return Collections.unmodifiableMap(verdicts);
    }

    /** The whole verdicts, and the two-way rules as verdicts, on the catalogue's names as it spells them, by their keys. */
    List<Verdict> verdictsOnCatalogue() {
        Map<PairKey, Verdict> known =
                new TreeMap<>(Comparator.comparing(PairKey::name).thenComparing(PairKey::alias));
        undecided.forEach((pair, rule) -> {
            if (rule.origin() != Origin.MINED && !rule.oneWay()) {
                known.put(
                        pair,
                        new Verdict(rule.candidate().name(), rule.candidate().alias(), Decision.ACCEPT));
            }
        });
        known.putAll(verdicts);
        known.values().removeIf(Verdict::isPartial);
        Set<String> listed = mined.names().stream().map(TermKey::of).collect(Collectors.toSet());
        return known.entrySet().stream()
                .filter(entry -> listed.contains(entry.getKey().name()))
                .map(entry -> entry.getValue()
                        .on(
                                Objects.requireNonNull(names.get(entry.getKey().name())),
                                entry.getValue().alias()))
                .toList();
    }

    /** The spelling of each name, by its key: the catalogue's, then those of rules and verdicts. */
    public Map<String, String> names() {
        return Collections.unmodifiableMap(names);
    }

    /** By name, in the catalogue's order, and best first. */
    public List<RuledPair> entries() {
        Map<String, List<RuledPair>> byName = new LinkedHashMap<>();
        names.keySet().forEach(name -> byName.put(name, new ArrayList<>()));
        all().forEach((pair, entry) ->
                byName.computeIfAbsent(pair.name(), name -> new ArrayList<>()).add(entry));
        Comparator<Candidate> bestFirst =
                Comparator.comparingDouble(Candidate::score).reversed().thenComparing(Candidate::alias);
        return byName.values().stream()
                .flatMap(group -> group.stream().sorted(Comparator.comparing(RuledPair::candidate, bestFirst)))
                .toList();
    }

    /** The synonyms of common nouns, those that win most reviews first. A rule or a verdict settles both directions. */
    public List<RuledPair> synonyms() {
        return mined.synonyms().stream().map(this::ruledSynonym).toList();
    }

    private RuledPair ruledSynonym(Candidate found) {
        RuledPair asMined = new RuledPair(found, Origin.MINED, false);
        RuledPair same = entry(PairKey.of(found));
        RuledPair settled = same != null ? same : entry(PairKey.of(found).reversed());
        if (settled == null) {
            return asMined;
        }
        Status status = same == null && settled.oneWay()
                ? Status.REJECTED
                : settled.candidate().status();
        return new RuledPair(found.withStatus(status), settled.origin(), settled.oneWay());
    }

    /** The accepted pairs, with the crawl that they were counted in. */
    public LiveAliases live(Coverage coverage) {
        return new LiveAliases(
                settled()
                        .map(RuledPair::candidate)
                        .sorted(Comparator.comparingDouble(Candidate::score)
                                .reversed()
                                .thenComparing(Candidate::alias)
                                .thenComparing(Candidate::name))
                        .toList(),
                coverage);
    }

    /** The pairs as which these decisions write their verdicts on the given ones: a product may have had another name. */
    public List<PairKey> rowsOn(Set<PairKey> pairs, List<Verdict> decisions) {
        Renames renames = renames(decisions);
        return decisions.stream()
                .filter(verdict -> pairs.contains(PairKey.of(renames.carry(verdict))))
                .map(PairKey::of)
                .toList();
    }

    private Map<PairKey, RuledPair> all() {
        Map<PairKey, RuledPair> all = new LinkedHashMap<>(undecided);
        all.putAll(decided);
        return all;
    }

    /** The pairs that leave a mark on the lexicon: those that are accepted, and those that verdicts bear on. */
    Stream<RuledPair> settled() {
        Stream<PairKey> live =
                liveByAlias.values().stream().flatMap(List::stream).filter(pair -> !decided.containsKey(pair));
        return Stream.concat(live.map(undecided::get), decided.values().stream());
    }

    Lexicon lexiconWithoutNeighbours() {
        return new RuledLexicon(mined, productTerms, this).withoutNeighbours().build();
    }

    public Lexicon lexicon() {
        return new RuledLexicon(mined, productTerms, this).build();
    }
}
