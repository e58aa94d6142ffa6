package org.bieming.benchmarks.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.train.eval.AnswerKey;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconBuilder;
import org.bieming.lexicon.LexiconFile;
import org.bieming.lexicon.Link;

/** The lexicons that the search rows use. */
final class SearchLexicons {
    private SearchLexicons() {}

    /** The one given with {@code --lexicon}, or else the answer key's. */
    static Lexicon of(Inputs inputs) throws IOException {
        return inputs.hasLexicon() ? LexiconFile.read(inputs.lexicon().lexiconFile()) : gold(inputs);
    }

    /** The catalogue, with the answer key's aliases and rivals. */
    static Lexicon gold(Inputs inputs) {
        LexiconBuilder builder = new LexiconBuilder();
        Catalog.read(inputs.catalog()).names().forEach(builder::name);
        for (AnswerKey.Entry entry : AnswerKey.read(inputs.gold()).entries()) {
            if (entry.label() == AnswerKey.Label.ALIAS) {
                builder.alias(entry.name(), entry.term(), 1);
            } else if (entry.label() == AnswerKey.Label.RIVAL) {
                builder.rival(entry.name(), entry.term());
            }
        }
        return builder.build();
    }

    /** Each name followed by its aliases, for peers that take a synonyms file. */
    static List<List<String>> groups(Lexicon lexicon) {
        List<List<String>> groups = new ArrayList<>();
        for (Entry name : lexicon.names()) {
            List<String> group = new ArrayList<>(List.of(name.spelling()));
            name.links(Link.ALIAS).forEach(alias -> group.add(alias.entry().spelling()));
            groups.add(group);
        }
        return groups;
    }
}
