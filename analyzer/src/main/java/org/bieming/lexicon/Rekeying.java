package org.bieming.lexicon;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.bieming.text.TermKey;

/** Brings a lexicon of an earlier format, whose keys were folded by an older table, up to today's keys. */
final class Rekeying {
    private Rekeying() {}

    /** Terms that now share a key become one, with the links of both. The version stays that of the file. */
    static Lexicon of(Lexicon old) {
        Map<String, TermDraft> terms = new TreeMap<>();
        List<TermDraft> byOldId = new ArrayList<>();
        for (int id = 0; id < old.keys().size(); id++) {
            List<String> spellings = old.keys().spellings(id);
            String key = TermKey.of(spellings.get(0));
            TermDraft term = terms.computeIfAbsent(key.isEmpty() ? old.keys().key(id) : key, TermDraft::new);
            for (int i = 0; i < spellings.size(); i++) {
                // Only the first spelling is known to be a name's own, and so it stays first.
                term.spell(spellings.get(i), (byte) Math.min(old.roles()[id], i == 0 ? Lexicon.NAME : Lexicon.WHOLE));
            }
            byOldId.add(term);
        }
        Links links = old.links();
        Link[] kinds = Link.values();
        for (int id = 0; id < byOldId.size(); id++) {
            for (int link = links.starts()[id]; link < links.starts()[id + 1]; link++) {
                byOldId.get(id).link(kinds[links.kind(link)], byOldId.get(links.target(link)), links.weight(link));
            }
        }
        List<TermDraft> sorted = List.copyOf(terms.values());
        Keys keys = LexiconBuilder.keys(sorted);
        GuardTable guards = new GuardTable(new HashMap<>());
        old.guards().guards().forEach((ends, guard) -> guards.guards()
                .put(new GuardTable.Ends(byOldId.get(ends.name()).id, byOldId.get(ends.alias()).id), guard));
        return new Lexicon(keys, LexiconBuilder.roles(sorted), LexiconBuilder.links(sorted), guards, old.version());
    }
}
