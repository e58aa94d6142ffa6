package org.bieming.builder.mine.anchor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.bieming.builder.corpus.Alphabet;
import org.bieming.builder.corpus.term.IndexedText;
import org.bieming.builder.corpus.term.MentionMap;
import org.bieming.builder.mine.form.Alignment;
import org.bieming.builder.mine.form.FoldedSpelling;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/** What one round of mining takes as known. Anchor {@code n} is the crawl's name {@code n}, and the aliases follow. */
public final class Anchors {
    /** An alias of the name with index {@code name}. */
    public record Alias(int name, String spelling) {}

    private static final double LEAST_KINSHIP = 1;

    private final List<Anchor> anchors = new ArrayList<>();
    private final List<List<Anchor>> byName = new ArrayList<>();
    private final Map<String, Integer> byKey = new HashMap<>();
    private final Map<String, String> parents = new HashMap<>();
    private final MentionMap mentions;
    private final int[] namesOfMentions;

    /** The aliases come in the order that they were found. One with the key of a name or an earlier alias is left out. */
    public Anchors(PreparedCrawl crawl, List<Alias> aliases) {

        List<Alias> spellings = new ArrayList<>(IntStream.range(0, crawl.names().size())
                .mapToObj(name -> new Alias(name, crawl.names().get(name)))
                .toList());
        for (Alias name : spellings) {
            byKey.putIfAbsent(TermKey.of(name.spelling), name.name);
            byName.add(new ArrayList<>());
        }
        for (Alias alias : aliases) {
            if (byKey.putIfAbsent(TermKey.of(alias.spelling), spellings.size()) == null) {
                spellings.add(alias);
            }
        }
        IndexedText text = crawl.text();
        List<long[]> spans = new ArrayList<>(text.nameMentions());
        spellings.stream()
                .skip(spans.size())
                .forEachOrdered(alias -> spans.add(text.free(text.mentionsOf(alias.spelling))));
        mentions = new MentionMap(spans);
        // A place counts for the longest spelling only, or a word and its fragment would vouch for each other.
        List<long[]> owned = mentions.byOwner(spellings.size());
        for (int i = 0; i < spellings.size(); i++) {
            Alias alias = spellings.get(i);
            anchors.add(new Anchor(alias.name, alias.spelling, owned.get(i)));
            findParent(anchors.get(i), crawl);
            byName.get(alias.name).add(anchors.get(i));
        }
        namesOfMentions = new int[mentions.size()];
        Arrays.setAll(
                namesOfMentions, mention -> anchors.get(mentions.owner(mention)).name());
    }

    public int nameCount() {
        return byName.size();
    }

    public List<Anchor> all() {
        return anchors;
    }

    /** The anchors of a name, the name itself first. */
    public List<Anchor> of(int name) {
        return byName.get(name);
    }

    public @Nullable Anchor withKey(String key) {
        Integer index = byKey.get(key);
        return index == null ? null : anchors.get(index);
    }

    /** An owner is an index into {@link #all()}. */
    public MentionMap mentions() {
        return mentions;
    }

    /** The name that one of the {@link #mentions()} stands for. */
    public int nameOf(int mention) {
        return namesOfMentions[mention];
    }

    /**
     * The anchors that a term is judged by. They include neither the term itself nor the variants that it brought in, or a
     * rival and its misspellings would vouch for one another in every round.
     */
    public List<Anchor> without(int name, String termKey) {
        return byKey.containsKey(termKey)
                ? of(name).stream()
                        .filter(anchor -> !descends(anchor.key(), termKey))
                        .toList()
                : of(name);
    }

    /** People put any name of the maker before a model's code (苹果11 for iPhone 11), and the code is what to compare. */
    public FoldedSpelling withoutBrand(FoldedSpelling term, int name) {
        int code = 0;
        while (code < term.size() && term.glyph(code).script() == Alphabet.Script.HAN) {
            code++;
        }
        if (code == 0 || code == term.size()) {
            return term;
        }
        Anchor brand = withKey(term.slice(0, code));
        String rest = term.slice(code, term.size());
        String key = anchors.get(name).key();
        return brand == null || brand.name() == name || rest.contains(key) || key.startsWith(brand.key())
                ? term
                : term.part(code, term.size());
    }

    private boolean descends(String key, String ancestor) {
        String parent = parents.get(key);
        return key.equals(ancestor) || (parent != null && descends(parent, ancestor));
    }

    /** The earlier anchor of its name that an alias is spelled most like, if it is like any. */
    private void findParent(Anchor alias, PreparedCrawl crawl) {
        double best = LEAST_KINSHIP;
        for (Anchor earlier : of(alias.name())) {
            double evidence = new Alignment(earlier.spelling(), alias.spelling(), crawl.sounds()).evidence();
            if (evidence > best) {
                best = evidence;
                parents.put(alias.key(), earlier.key());
            }
        }
    }
}
