package org.bieming.lexicon;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.bieming.product.NameReading;
import org.bieming.product.Nesting;

/** Settles what follows from everything given to a builder: rejections win, and terms shield those inside them. */
final class Relations {
    /** A string given as a shield for a name. Which of the name's terms it shields is worked out here. */
    record Shield(TermDraft name, TermDraft outer) {}

    private static final Set<Link> MEMBERS = EnumSet.of(Link.ALIAS, Link.ONE_WAY);
    private static final Set<Link> REJECTIONS = EnumSet.of(Link.REJECTED);
    private static final Set<Link> NEIGHBOURS = EnumSet.of(Link.SAFE, Link.RELATED);

    private final List<TermDraft> terms;
    private final Keys keys;

    /** By id, the names that a term of a rule stands for. A name, or the left of a one-way rule, heads itself. */
    private final List<List<TermDraft>> heads;

    Relations(List<TermDraft> terms, Keys keys) {
        this.terms = terms;
        this.keys = keys;
        heads = new ArrayList<>(Collections.nCopies(terms.size(), List.of()));
    }

    void settle(List<Shield> given) {
        terms.forEach(Relations::dropRejectedAliases);
        terms.forEach(this::recordHead);
        List<Shield> children = new ArrayList<>();
        for (TermDraft outer : terms) {
            if (isInRule(outer)) {
                inside(outer).forEach(inner -> judge(outer, inner, children));
            }
        }
        given.forEach(this::apply);
        children.stream()
                .filter(child -> !child.name().has(Link.SHIELD, child.outer()))
                .forEach(child -> child.name().link(Link.CHILD, child.outer(), 1));
        terms.forEach(this::checkNeighbours);
    }

    private static void dropRejectedAliases(TermDraft name) {
        for (TermDraft term : name.targets(REJECTIONS)) {
            name.unlink(Link.ALIAS, term);
            name.unlink(Link.ONE_WAY, term);
            term.unlink(Link.NAME, name);
        }
    }

    private void recordHead(TermDraft term) {
        List<TermDraft> members = term.targets(MEMBERS);
        if (term.role == Lexicon.NAME || !members.isEmpty()) {
            members.add(term);
            for (TermDraft member : members) {
                if (!isInRule(member)) {
                    heads.set(member.id, new ArrayList<>(1));
                }
                headsOf(member).add(term);
            }
        }
    }

    /** The shorter terms of rules that stand inside a term. */
    private Set<TermDraft> inside(TermDraft outer) {
        Set<TermDraft> found = new LinkedHashSet<>();
        for (String spelling : outer.spellings()) {
            keys.inside(Spelling.of(spelling), id -> {
                if (id != outer.id && !heads.get(id).isEmpty()) {
                    found.add(terms.get(id));
                }
            });
        }
        return found;
    }

    /** Decides by form whether one rule's term shields another's. */
    private void judge(TermDraft outer, TermDraft inner, List<Shield> children) {
        List<TermDraft> outerNames = headsOf(outer);
        for (TermDraft name : headsOf(inner)) {
            if (outerNames.contains(name) || name.has(Link.CHILD, outer)) {
                continue;
            }
            if (name.isModel) {
                // A model has no children: Pixel 2 is no Pixel.
                inner.link(Link.SHIELD, outer, 1);
                continue;
            }
            boolean ofChild = outerNames.stream().anyMatch(other -> isChild(other, name));
            boolean child = inner == name
                    ? isChild(outer, name)
                    : NameReading.of(inner.spelling()).nestingIn(outer.spelling()) == Nesting.CHILD_BY_CODE;
            if (!child && !ofChild) {
                inner.link(Link.SHIELD, outer, 1);
            } else if (inner == name && outer.role == Lexicon.NAME) {
                children.add(new Shield(name, outer));
            }
        }
    }

    private static boolean isChild(TermDraft term, TermDraft name) {
        return name.has(Link.CHILD, term)
                || NameReading.of(name.spelling()).nestingIn(term.spelling()).isChild();
    }

    /** A shield is kept whole in queries: cut up, it would exclude the very documents that it asks for. */
    private void apply(Shield shield) {
        TermDraft name = shield.name();
        TermDraft outer = shield.outer();
        boolean overruled = name.has(Link.CHILD, outer) && !name.has(Link.REJECTED, outer);
        if (overruled || headsOf(outer).contains(name)) {
            return;
        }
        for (TermDraft inner : inside(outer)) {
            if (headsOf(inner).contains(name)) {
                inner.link(Link.SHIELD, outer, 1);
                outer.role = (byte) Math.max(outer.role, Lexicon.WHOLE);
            }
        }
    }

    /** Drops neighbours that the user rejected, and takes {@code safe} from those known to be another thing. */
    private void checkNeighbours(TermDraft term) {
        for (TermDraft neighbour : term.targets(NEIGHBOURS)) {
            TermDraft.Edge safe = term.edge(Link.SAFE, neighbour);
            if (tied(term, neighbour, Link.REJECTED)) {
                NEIGHBOURS.forEach(kind -> term.unlink(kind, neighbour));
            } else if (safe != null && areDifferentThings(term, neighbour)) {
                term.unlink(Link.SAFE, neighbour);
                term.link(Link.RELATED, neighbour, safe.weight());
            } else if (safe != null) {
                term.unlink(Link.RELATED, neighbour);
            }
        }
    }

    private boolean areDifferentThings(TermDraft one, TermDraft other) {
        return tied(one, other, Link.RIVAL)
                || tied(one, other, Link.SHIELD)
                || tied(one, other, Link.CHILD)
                || (isInRule(one) && isInRule(other) && Collections.disjoint(headsOf(one), headsOf(other)));
    }

    /** Whether either term, or a name that it stands for, has such a link to the other. */
    private boolean tied(TermDraft one, TermDraft other, Link kind) {
        return leads(one, kind, other) || leads(other, kind, one);
    }

    private boolean leads(TermDraft from, Link kind, TermDraft to) {
        for (TermDraft name : headsOf(from)) {
            if (name.has(kind, to)) {
                return true;
            }
        }
        return from.has(kind, to);
    }

    private List<TermDraft> headsOf(TermDraft term) {
        return heads.get(term.id);
    }

    private boolean isInRule(TermDraft term) {
        return !headsOf(term).isEmpty();
    }
}
