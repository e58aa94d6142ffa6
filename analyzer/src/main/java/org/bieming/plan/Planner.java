package org.bieming.plan;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.Matcher;
import org.bieming.lexicon.Matcher.Match;
import org.bieming.segment.Segmenter;

/** Plans a text: the lexicon's terms are taken first and whole, and the segmenter cuts what lies between them. */
public record Planner(Lexicon lexicon, Segmenter segmenter, Expansion expansion, Memory memory) {
    private record Expanded(Expansion expansion, String typed, Entry term, List<Entry> around, List<Entry.Linked> names)
            implements Memory.Question<List<Alternative>> {
        @Override
        public int size(List<Alternative> answer) {
            return Alternative.size(answer);
        }

        List<Alternative> answer() {
            return List.copyOf(expansion.of(typed, term, around::contains, names));
        }
    }

    /** A planner that remembers nothing. */
    public Planner(Lexicon lexicon, Segmenter segmenter, Expansion expansion) {
        this(lexicon, segmenter, expansion, Memory.NONE);
    }

    /** The plan in which a name is one word, even with a space in it. */
    public Plan plan(String text) {
        return plan(text, false);
    }

    /** The plan in which whatever was typed apart is apart, and a name with a space in it is a joint. */
    public Plan planApart(String text) {
        return plan(text, true);
    }

    private Plan plan(String text, boolean apart) {
        TermMatches matches = new TermMatches(text, BrandedModels.addTo(Matcher.all(lexicon, text), text));
        QueryWords cutter = new QueryWords(text, segmenter, matches.all());
        List<Match> whole = new ArrayList<>();
        for (Match match : matches.all()) {
            if (match.exact()
                    && matches.isRecognised(match)
                    && !EverydaySense.holds(match, text)
                    && !cutter.isPartOfWord(match.start(), match.end())) {
                whole.add(match);
            }
        }
        List<Span> words = new ArrayList<>();
        int at = 0;
        for (Match name : Matcher.longest(whole)) {
            cutter.cut(at, name.start()).forEach(word -> words.add(word(text, word, matches)));
            if (apart && Plan.hasSpace(text, name.start(), name.end())) {
                cutter.cut(name.start(), name.end()).forEach(word -> words.add(plain(text, word)));
            } else {
                words.add(span(text, name, matches));
            }
            at = name.end();
        }
        cutter.cut(at, text.length()).forEach(word -> words.add(word(text, word, matches)));
        List<Span> joints = joints(text, words, matches);
        return new Plan(text, List.copyOf(words), List.copyOf(joints));
    }

    private Span word(String text, QueryWords.Range word, TermMatches matches) {
        Match match = matches.at(word);
        return match == null ? plain(text, word) : span(text, match, matches);
    }

    private static Span plain(String text, QueryWords.Range word) {
        Alternative typed = Expansion.plain(text.substring(word.start(), word.end()));
        return new Span(word.start(), word.end(), false, List.of(typed), List.of());
    }

    private Span span(String text, Match match, TermMatches matches) {
        if (EverydaySense.holds(match, text)) {
            return new Span(
                    match.start(), match.end(), false, List.of(EverydaySense.alternative(match, text)), List.of());
        }
        String typed = text.substring(match.start(), match.end());
        if (!expansion.mayAddTo(match.entry())) {
            return new Span(match.start(), match.end(), false, List.of(Expansion.plain(typed)), List.of());
        }
        Expanded question = new Expanded(expansion, typed, match.entry(), matches.around(match), matches.names(match));
        List<Alternative> alternatives = memory.recall(question, question::answer);
        return new Span(match.start(), match.end(), matches.isRecognised(match), alternatives, List.of());
    }

    /** The terms that start where one word starts and end where a later one ends. */
    private List<Span> joints(String text, List<Span> words, TermMatches matches) {
        BitSet starts = new BitSet();
        BitSet ends = new BitSet();
        for (Span word : words) {
            starts.set(word.start());
            ends.set(word.end());
        }
        List<Span> joints = new ArrayList<>();
        for (Match match : matches.all()) {
            if (starts.get(match.start())
                    && ends.get(match.end())
                    && ends.nextSetBit(match.start() + 1) < match.end()) {
                Span joint = span(text, match, matches);
                if (joint.recognised() || !joint.added().isEmpty()) {
                    joints.add(joint);
                }
            }
        }
        return joints;
    }
}
