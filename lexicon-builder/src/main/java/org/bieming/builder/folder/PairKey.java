package org.bieming.builder.folder;

import java.io.Serializable;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.text.TermKey;

/** Identifies a (name, alias) pair whatever its letter case, width, script and spacing. */
public record PairKey(String name, String alias) implements Serializable {
    public static PairKey of(String name, String alias) {
        return new PairKey(TermKey.of(name), TermKey.of(alias));
    }

    public static PairKey of(Candidate candidate) {
        return of(candidate.name(), candidate.alias());
    }

    public static PairKey of(Verdict verdict) {
        return of(verdict.name(), verdict.alias());
    }

    /** Whether both can be searched for, and a search would tell them apart. */
    public boolean isMeaningful() {
        return !name.isEmpty() && !alias.isEmpty() && !name.equals(alias);
    }

    public PairKey reversed() {
        return new PairKey(alias, name);
    }
}
