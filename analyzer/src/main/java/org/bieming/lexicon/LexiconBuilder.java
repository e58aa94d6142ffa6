package org.bieming.lexicon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bieming.text.TermKey;

/**
 * Collects what is known about names, in any order, and makes a {@link Lexicon} of it.
 *
 * <pre>{@code
 * Lexicon lexicon = new LexiconBuilder()
 *         .alias("可口可樂", "可樂", 0.9)
 *         .alias("百事可樂", "百事", 1)
 *         .build(); // 百事可樂 now shields 可樂
 * }</pre>
 *
 * <p>Terms are given as written. Spellings that differ only in script, case, width, spacing or punctuation are one term.
 * A spelling with no letter, digit, CJK character or emoji is an {@link IllegalArgumentException}.
 */
public final class LexiconBuilder {
    private final Map<String, TermDraft> terms = new HashMap<>();
    private final List<Relations.Shield> shields = new ArrayList<>();
    private final Map<List<TermDraft>, Guard> guards = new HashMap<>();
    private boolean built;

    /** Adds a name, which is searched whole even if it has no alias. */
    public LexiconBuilder name(String name) {
        term(name, Lexicon.NAME);
        return this;
    }

    /** Makes each find the other, and the name's other aliases. The weight, from 0 to 1, orders them in ranking. */
    public LexiconBuilder alias(String name, String alias, double weight) {
        return alias(name, alias, weight, Guard.NONE);
    }

    /** Adds an alias that counts only where the guard admits it, in documents and in queries alike. */
    public LexiconBuilder alias(String name, String alias, double weight, Guard guard) {
        TermDraft from = term(name, Lexicon.NAME);
        TermDraft to = guarded(from, alias, guard);
        from.link(Link.ALIAS, to, checked(weight));
        to.link(Link.NAME, from, checked(weight));
        return this;
    }

    /** Makes a search for {@code from} also find {@code to}, and not the reverse. */
    public LexiconBuilder oneWay(String from, String to, double weight) {
        return oneWay(from, to, weight, Guard.NONE);
    }

    /** Adds a one-way rule that finds {@code to} only where the guard admits it. */
    public LexiconBuilder oneWay(String from, String to, double weight, Guard guard) {
        TermDraft source = term(from, Lexicon.WHOLE);
        source.link(Link.ONE_WAY, guarded(source, to, guard), checked(weight));
        return this;
    }

    /** Outside its guard an alias is a word like any other, so a query does not keep it whole for its own sake. */
    private TermDraft guarded(TermDraft name, String alias, Guard guard) {
        if (guard.isNone()) {
            return term(alias, Lexicon.WHOLE);
        }
        TermDraft term = term(alias, Lexicon.WORD);
        guards.put(List.of(name, term), guard);
        return term;
    }

    /** Marks a different thing. It is never a safe neighbour, and it shields the name and aliases that it contains. */
    public LexiconBuilder rival(String name, String term) {
        term(name, Lexicon.NAME).link(Link.RIVAL, term(term, Lexicon.WORD), 1);
        return shield(name, term);
    }

    /** Marks a longer string inside which the name, or an alias of it, means something else. */
    public LexiconBuilder shield(String name, String term) {
        shields.add(new Relations.Shield(term(name, Lexicon.NAME), term(term, Lexicon.WORD)));
        return this;
    }

    /** Marks a model of a brand. It shields the brand only if the user has rejected it and it is a rival too. */
    public LexiconBuilder child(String name, String term) {
        term(name, Lexicon.NAME).link(Link.CHILD, term(term, Lexicon.WORD), 1);
        return this;
    }

    /**
     * Adds the name of a brand's model, with what means the model after any name or alias of the brand. Where such a
     * spelling means it with no brand too, add it as an alias as well.
     */
    public LexiconBuilder model(String brand, String name, List<String> spellings) {
        TermDraft model = term(name, Lexicon.NAME);
        model.isModel = true;
        model.link(Link.BRAND, term(brand, Lexicon.NAME), 1);
        for (String spelling : spellings) {
            TermDraft part = term(spelling, Lexicon.WORD);
            model.link(Link.MODEL, part, 1);
            part.link(Link.MODEL_OF, model, 1);
        }
        return child(brand, name);
    }

    /** Records the user's refusal, which removes the pair as an alias and as neighbours. */
    public LexiconBuilder reject(String name, String term) {
        term(name, Lexicon.WORD).link(Link.REJECTED, term(term, Lexicon.WORD), 1);
        return this;
    }

    /** Adds a neighbour of a term, one way. It is {@code safe} if it passed the same test as an accepted alias. */
    public LexiconBuilder neighbour(String term, String neighbour, double similarity, boolean safe) {
        float weight = checked(Math.max(0, Math.min(1, similarity)));
        term(term, Lexicon.WORD).link(safe ? Link.SAFE : Link.RELATED, term(neighbour, Lexicon.WORD), weight);
        return this;
    }

    /** Works out shields and children among the terms, and builds the lexicon. A builder builds once. */
    public Lexicon build() {
        requireUnbuilt();
        built = true;
        List<TermDraft> sorted = new ArrayList<>(terms.values());
        sorted.sort(Comparator.comparing(term -> term.key));
        Keys keys = keys(sorted);
        new Relations(sorted, keys).settle(shields);
        byte[] roles = roles(sorted);
        Links links = links(sorted);
        GuardTable table = new GuardTable(new HashMap<>());
        guards.forEach((ends, guard) -> table.guards().put(new GuardTable.Ends(ends.get(0).id, ends.get(1).id), guard));
        return new Lexicon(
                keys, roles, links, table, LexiconFile.version(LexiconFile.bytes(keys, roles, links, table)));
    }

    private TermDraft term(String spelling, byte role) {
        requireUnbuilt();
        String key = TermKey.of(spelling);
        if (key.isEmpty()) {
            throw new IllegalArgumentException("nothing in \"" + spelling + "\" can be searched for");
        }
        TermDraft term = terms.computeIfAbsent(key, TermDraft::new);
        term.spell(spelling.replace(Keys.SEPARATOR, '\n').strip(), role);
        return term;
    }

    private void requireUnbuilt() {
        if (built) {
            throw new IllegalStateException("this builder has built its lexicon");
        }
    }

    private static float checked(double weight) {
        if (!(weight >= 0 && weight <= 1)) {
            throw new IllegalArgumentException("a weight is from 0 to 1, not " + weight);
        }
        return (float) weight;
    }

    /** Also numbers the terms. */
    static Keys keys(List<TermDraft> sorted) {
        StringBuilder text = new StringBuilder();
        int[] starts = new int[sorted.size() + 1];
        for (int id = 0; id < sorted.size(); id++) {
            TermDraft term = sorted.get(id);
            term.id = id;
            text.append(term.key);
            List<String> spellings = term.spellings();
            if (!spellings.equals(List.of(term.key))) {
                spellings.forEach(spelling -> text.append(Keys.SEPARATOR).append(spelling));
            }
            starts[id + 1] = text.length();
        }
        return new Keys(text.toString().toCharArray(), starts);
    }

    static byte[] roles(List<TermDraft> sorted) {
        byte[] roles = new byte[sorted.size()];
        sorted.forEach(term -> roles[term.id] = term.role);
        return roles;
    }

    static Links links(List<TermDraft> sorted) {
        int count = sorted.stream().mapToInt(term -> term.edges.size()).sum();
        Links links = new Links(new int[sorted.size() + 1], new int[count], new short[count]);
        int at = 0;
        for (TermDraft term : sorted) {
            for (TermDraft.Edge edge : term.edges) {
                links.targets()[at] = Links.pack(edge.target().id, edge.kind());
                links.weights()[at++] = (short) Math.max(1, Math.round(edge.weight() * Links.FULL_WEIGHT));
            }
            links.starts()[term.id + 1] = at;
        }
        return links;
    }
}
