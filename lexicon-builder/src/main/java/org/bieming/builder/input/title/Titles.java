package org.bieming.builder.input.title;

import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import org.bieming.builder.input.title.TitleToken.Separator;

/** Scans the titles of a catalogue, and counts how they use each phrase. */
public final class Titles {
    /** By the id of the phrase without its last word, and the id of that word. */
    private final Long2ObjectMap<TitlePhrase> phrases = new Long2ObjectOpenHashMap<>();

    private Titles() {}

    public static List<Title> scan(List<String> texts) {
        TitleScanner scanner = new TitleScanner(texts);
        Titles counts = new Titles();
        List<Title> titles = new ArrayList<>();
        for (String text : texts) {
            Title title = new Title(text, scanner.scan(text));
            counts.count(title, titles.size());
            titles.add(title);
        }
        return titles;
    }

    private void count(Title title, int number) {
        for (int from = 0; from < title.size(); from++) {
            long shorter = 0;
            int end = Math.min(title.size(), from + Title.LONGEST_PHRASE);
            for (int to = from + 1; to <= end; to++) {
                TitlePhrase phrase = phrases.computeIfAbsent(
                        shorter << Integer.SIZE | title.token(to - 1).word().id(),
                        unseen -> new TitlePhrase(phrases.size() + 1));
                title.setPhrase(from, to, phrase);
                if (phrase.lastTitle != number) {
                    phrase.lastTitle = number;
                    phrase.titles++;
                    phrase.leading += from == 0 || from == title.lead() ? 1 : 0;
                    phrase.opened += title.separator(from) == Separator.NONE ? 0 : 1;
                    phrase.closed += title.separator(to) == Separator.NONE ? 0 : 1;
                    phrase.firstWords |= 1 << title.token(0).word().key().hashCode();
                }
                if (!title.separator(to).isWithinName()) {
                    break;
                }
                shorter = phrase.id;
            }
        }
    }
}
