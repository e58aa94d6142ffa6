package org.bieming.cli.review;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bieming.builder.folder.Decisions;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.folder.RuledPair;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.cli.review.PageRefusal.Cause;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/** Writes one request's verdicts, all or none, and none that would undo something that the reviewer has not seen. */
final class VerdictEditor {
    /** One change of verdict, {@code from} the one that the page showed. */
    record Edit(String name, String alias, Choice from, Choice to) {}

    /** What to do about the other products for which an accepted term is live. */
    enum Others {
        /** Refuse, and name them. */
        ASK,
        KEEP,
        REJECT,
        /** Nothing: the edits put back an earlier state. */
        IGNORE
    }

    record Request(List<Edit> edits, Others others) {}

    private final Snapshot now;
    private final Map<PairKey, @Nullable Verdict> changes = new LinkedHashMap<>();
    private final List<Edit> undo = new ArrayList<>();

    private VerdictEditor(Snapshot now) {
        this.now = now;
    }

    /** Returns, once they are on the disk, the edits that undo these. */
    static List<Edit> write(Request request, Snapshot now, Decisions decisions) {
        VerdictEditor editor = new VerdictEditor(now);
        request.edits.forEach(editor::add);
        for (Verdict verdict : new ArrayList<>(editor.changes.values())) {
            if (verdict != null && verdict.decision() == Decision.ACCEPT) {
                editor.settleOwners(verdict, request.others);
            }
        }
        decisions.update(editor.rows());
        return editor.undo;
    }

    private void add(Edit edit) {
        PairKey pair = PairKey.of(edit.name, edit.alias);
        String name = now.ruling().names().getOrDefault(pair.name(), Catalog.tidy(edit.name));
        String alias = Catalog.tidy(edit.alias);
        Verdict verdict = edit.to.on(name, alias);
        if (changes.containsKey(pair)) {
            throw new PageRefusal(Cause.SAME_PAIR_TWICE, alias, name);
        }
        if (verdict != null
                && now.items().stream().noneMatch(item -> item.pair().equals(pair))) {
            checkNew(pair, verdict);
        }
        Choice current = now.choiceOn(pair);
        if (!current.equals(edit.from) && !current.equals(edit.to)) {
            throw new PageRefusal(Cause.CONFLICT, edit, current);
        }
        set(pair, name, alias, verdict);
    }

    private void checkNew(PairKey pair, Verdict verdict) {
        if (!now.ruling().names().containsKey(pair.name())) {
            throw new PageRefusal(Cause.UNKNOWN_NAME, verdict.name());
        }
        if (pair.alias().isEmpty() || verdict.alias().length() > Catalog.LONGEST_NAME) {
            throw new PageRefusal(Cause.UNSEARCHABLE, verdict.alias());
        }
        if (!pair.isMeaningful()) {
            throw new PageRefusal(Cause.SAME_AS_NAME, verdict.alias(), verdict.name());
        }
        if (verdict.decision() == Decision.ACCEPT
                && now.edition().mined().names().stream().map(TermKey::of).anyMatch(pair.alias()::equals)) {
            throw new PageRefusal(Cause.OTHER_NAME, verdict.alias(), verdict.name());
        }
    }

    private void settleOwners(Verdict accepted, Others others) {
        List<Candidate> owners = now.otherOwners(PairKey.of(accepted)).stream()
                .filter(owner -> !changes.containsKey(PairKey.of(owner)))
                .toList();
        if (others == Others.ASK && !owners.isEmpty()) {
            throw new PageRefusal(
                    Cause.TAKEN,
                    accepted.alias(),
                    accepted.name(),
                    owners.stream().map(Candidate::name).toList());
        }
        for (Candidate owner : owners) {
            PairKey pair = PairKey.of(owner);
            if (others == Others.REJECT) {
                set(pair, owner.name(), owner.alias(), new Verdict(owner.name(), owner.alias(), Decision.REJECT));
            } else if (others == Others.KEEP && isMined(pair)) {
                set(
                        pair,
                        owner.name(),
                        owner.alias(),
                        new Verdict(owner.name(), owner.alias(), Decision.ACCEPT, owner.guard(), false));
            }
        }
    }

    /** Only the miner's own acceptance gives way to a verdict for another name. */
    private boolean isMined(PairKey pair) {
        RuledPair entry = now.ruling().entry(pair);
        return entry != null && entry.origin() == RuledPair.Origin.MINED;
    }

    private void set(PairKey pair, String name, String alias, @Nullable Verdict verdict) {
        changes.put(pair, verdict);
        undo.add(new Edit(name, alias, Choice.of(verdict), now.choiceOn(pair)));
    }

    /** A pair's verdict may stand in the file under a former name of its product. That row gives way too. */
    private Map<PairKey, @Nullable Verdict> rows() {
        Map<PairKey, @Nullable Verdict> rows = new LinkedHashMap<>();
        now.ruling().rowsOn(changes.keySet(), now.written()).forEach(row -> rows.put(row, null));
        rows.putAll(changes);
        return rows;
    }
}
