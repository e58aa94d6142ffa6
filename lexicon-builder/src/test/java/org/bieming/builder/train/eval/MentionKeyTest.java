package org.bieming.builder.train.eval;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.bieming.builder.input.crawl.Document;
import org.bieming.lexicon.Guard;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MentionKeyTest {
    @Test
    void unreadHitsCountAsTheReadOnesDoAndUnlistedOnesAreWrong(@TempDir Path folder) throws IOException {
        List<String> texts = List.of("理想续航好", "不理想", "理想的续航", "理想生活", "蔚来不错", "Li Auto 和蔚来", "理想续航");
        Path file = Files.writeString(
                folder.resolve("mentions.csv"),
                """
                name,term,id,means
                Li Auto,理想,0,1
                Li Auto,理想,1,0
                Li Auto,理想,2,?
                Li Auto,理想,3,?
                Li Auto,理想,6,-
                """);
        Lexicon lexicon = new LexiconBuilder()
                .alias("Li Auto", "理想", 1, Guard.valueOf("near 续航"))
                .alias("Li Auto", "蔚来", 1)
                .build();

        SearchFigures figures = MentionKey.read(file).score(lexicon, action -> IntStream.range(0, texts.size())
                .forEach(id -> action.accept(new Document(String.valueOf(id), "", texts.get(id), ""))));

        assertThat(figures.names()).containsExactly(new SearchFigures.Name("Li Auto", 5, 2, 1.75, 1.25));
    }
}
