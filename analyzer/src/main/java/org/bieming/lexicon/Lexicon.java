package org.bieming.lexicon;

import java.util.List;
import java.util.stream.IntStream;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/**
 * Names, their aliases with weights and guards, one-way rules, rivals, shields, children, neighbours and the user's rejections.
 * Immutable, and safe to share between threads. Made by {@link LexiconBuilder} or read by {@link LexiconFile}.
 */
public final class Lexicon {
    /** The roles of a term, in rising order: a term has the highest that it was given. */
    static final byte WORD = 0;

    static final byte WHOLE = 1;
    static final byte NAME = 2;

    private final Keys keys;
    private final byte[] roles;
    private final Links links;

    /** For each term, a bit for each kind of link that it has. Most terms have none but neighbours. */
    private final short[] kinds;

    private final GuardTable guards;
    private final String version;

    /** How much a lexicon holds. All but names are counted as pairs of terms. */
    public record Counts(
            int names, int aliases, int oneWayRules, int rivals, int shields, int children, int neighbours) {}

    Lexicon(Keys keys, byte[] roles, Links links, GuardTable guards, String version) {
        this.keys = keys;
        this.roles = roles;
        this.links = links;
        kinds = links.kindsByTerm();
        this.guards = guards;
        this.version = version;
    }

    public static Lexicon empty() {
        return new LexiconBuilder().build();
    }

    /** The first 16 hexadecimal digits of its file's checksum. Lexicons that hold the same have the same version. */
    public String version() {
        return version;
    }

    /** The size of its file, which is also about the heap that it takes. */
    public long sizeInBytes() {
        return LexiconFile.size(keys, links, guards.bytes());
    }

    public Counts counts() {
        int[] byKind = new int[Link.values().length];
        for (int link = 0; link < links.targets().length; link++) {
            byKind[links.kind(link)]++;
        }
        return new Counts(
                (int) nameIds().count(),
                byKind[Link.ALIAS.ordinal()],
                byKind[Link.ONE_WAY.ordinal()],
                byKind[Link.RIVAL.ordinal()],
                byKind[Link.SHIELD.ordinal()],
                byKind[Link.CHILD.ordinal()],
                byKind[Link.SAFE.ordinal()] + byKind[Link.RELATED.ordinal()]);
    }

    /** The term written so, in any script, case or spacing. */
    public @Nullable Entry find(CharSequence spelling) {
        int id = keys.find(TermKey.of(spelling));
        return id < 0 ? null : new Entry(this, id);
    }

    /** Every term, in the order of the keys. */
    public List<Entry> entries() {
        return IntStream.range(0, roles.length)
                .mapToObj(id -> new Entry(this, id))
                .toList();
    }

    public List<Entry> names() {
        return nameIds().mapToObj(id -> new Entry(this, id)).toList();
    }

    /** The names, and the terms that one-way rules lead from. */
    public List<Entry> heads() {
        return IntStream.range(0, roles.length)
                .mapToObj(id -> new Entry(this, id))
                .filter(term -> term.isName() || term.has(Link.ONE_WAY))
                .toList();
    }

    private IntStream nameIds() {
        return IntStream.range(0, roles.length).filter(id -> roles[id] == NAME);
    }

    Keys keys() {
        return keys;
    }

    byte[] roles() {
        return roles;
    }

    boolean has(int term, Link kind) {
        return (kinds[term] & 1 << kind.ordinal()) != 0;
    }

    Links links() {
        return links;
    }

    GuardTable guards() {
        return guards;
    }

    @Override
    public String toString() {
        return "Lexicon " + version;
    }
}
