package org.bieming.solr.guess;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.FuzzyTermsEnum;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.BytesRef;
import org.junit.jupiter.api.Test;

class NearWordsTest {
    private final Random random = new Random(1);

    @Test
    void findsTheWordsThatLucenesFuzzySearchDoes() throws IOException {
        try (IndexWriter writer = new IndexWriter(new ByteBuffersDirectory(), new IndexWriterConfig())) {
            writer.addDocument(Stream.generate(() -> text("aaabbbzzz1,é", 1 + random.nextInt(8)))
                    .limit(8000)
                    .map(term -> new StringField("text", term, Field.Store.NO))
                    .toList());
            try (DirectoryReader index = DirectoryReader.open(writer)) {
                Terms terms = MultiTerms.getTerms(index, "text");
                int found = 0;
                for (int trial = 0; trial < 200; trial++) {
                    String word = text("aabbzzm", 5 + random.nextInt(3));
                    int slips = 1 + trial % 2;
                    List<String> near = new NearWords(word, slips).in(terms.iterator());
                    assertThat(near).as(word).isEqualTo(fuzzy(terms, word, slips));
                    found += near.size();
                }
                assertThat(found).isGreaterThan(1000);
            }
        }
    }

    private static List<String> fuzzy(Terms terms, String word, int slips) throws IOException {
        List<String> near = new ArrayList<>();
        TermsEnum close = new FuzzyTermsEnum(terms, new Term("text", word), slips, 1, true);
        for (BytesRef term = close.next(); term != null; term = close.next()) {
            near.add(term.utf8ToString());
        }
        near.removeIf(other -> !other.matches("[a-z]+"));
        return near;
    }

    private String text(String alphabet, int length) {
        return random.ints(length, 0, alphabet.length())
                .mapToObj(at -> alphabet.substring(at, at + 1))
                .collect(Collectors.joining());
    }
}
