package org.bieming.benchmarks.search;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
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

    /** The names with the same aliases and shields, each alias counting wherever it stands. */
    static Lexicon withoutGuards(Lexicon lexicon) {
        LexiconBuilder builder = new LexiconBuilder();
        for (Entry name : lexicon.names()) {
            builder.name(name.spelling());
            name.linked(Link.SHIELD).forEach(shield -> builder.shield(name.spelling(), shield.spelling()));
            for (Entry.Linked alias : name.links(Link.ALIAS)) {
                alias.entry().spellings().forEach(spelling -> builder.alias(name.spelling(), spelling, alias.weight()));
                alias.entry().linked(Link.SHIELD).forEach(shield -> builder.shield(name.spelling(), shield.spelling()));
            }
        }
        return builder.build();
    }

    /** Each name followed by its aliases, but for terms that the peers' rule files cannot hold, such as emoji alone. */
    static List<List<String>> groups(Lexicon lexicon) {
        return lexicon.names().stream()
                .filter(name -> suitsPeers(name.spelling()))
                .map(name -> Stream.concat(Stream.of(name), name.linked(Link.ALIAS).stream())
                        .map(Entry::spelling)
                        .filter(SearchLexicons::suitsPeers)
                        .toList())
                .toList();
    }

    private static boolean suitsPeers(String term) {
        return term.matches("[^,=#*\"\\\\]*") && term.chars().anyMatch(Character::isLetterOrDigit);
    }
}
