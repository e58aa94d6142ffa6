package org.bieming.builder.train.title;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.bieming.builder.input.title.Tagger;
import org.bieming.builder.train.title.LabelledTitles.TitleFigures;
import org.junit.jupiter.api.Test;

class TaggerTrainingTest {
    @Test
    void whatIsLearnedFromSomeShopsCarriesOverToAnother() {
        List<LabelledTitles> sets = Stream.of("appliances-cn", "electronics-cn", "fashion-tw", "general-en", "mall-tw")
                .map(name -> LabelledTitles.read(Path.of("src/test/resources/titles", name + ".tsv")))
                .toList();
        LabelledTitles heldOut = sets.get(0);

        Tagger tagger = new TaggerTraining(sets).without(heldOut);

        TitleFigures figures = heldOut.figuresOf(heldOut.readBy(tagger));
        assertThat(figures.brand()).isGreaterThan(0.85);
        assertThat(figures.model()).isGreaterThan(0.75);
    }
}
