package org.bieming.builder.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bieming.builder.folder.Folders.build;
import static org.bieming.builder.folder.Folders.live;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.bieming.builder.input.catalog.Product;
import org.bieming.builder.work.Notes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The catalogue's one name is 麥當勞, and the verdicts were made when it was called McDonald's. */
class RenamesTest {
    @TempDir
    Path out;

    private final Notes notes = new Notes();

    @Test
    void verdictsFollowAnOldNameThatWasMinedAsAnAlias() throws IOException {
        build(out, "McDonald's", "薯條", "漢堡");

        decide("McDonald's,薯條,reject", "麥當勞,漢堡,accept", "McDonald's,漢堡,reject", "mcdonald's,老麥,accept");

        assertThat(live(out)).containsExactlyInAnyOrder("麥當勞=McDonald's", "麥當勞=漢堡", "麥當勞=老麥");
        assertThat(notes.all()).singleElement().asString().contains("3 verdicts", "Carried over to \"麥當勞\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"麥當勞,McDonald's,accept", "McDonald's,麥當勞,accept"})
    void aVerdictThatJoinsTheTwoNamesCarriesTheOthersOverAndIntoMining(String joining) throws IOException {
        build(out, "薯條");

        decide("McDonald's,薯條,reject", joining);

        assertThat(live(out)).containsExactly("麥當勞=McDonald's");
        assertThat(new LexiconFolder(out).verdictsOn(List.of(Product.named("麥當勞")), List.of()))
                .extracting(verdict -> verdict.name() + "=" + verdict.alias())
                .containsExactly("麥當勞=McDonald's", "麥當勞=薯條");
    }

    @Test
    void verdictsThatMatchNoNameAreReported() throws IOException {
        build(out, "McDonald's", "薯條");

        decide("McDonald's,薯條,reject", "麥當勞,McDonald's,rival");

        assertThat(notes.all())
                .singleElement()
                .asString()
                .contains("1 verdict on \"McDonald's\"", "no name of the catalogue");
    }

    private void decide(String... rows) throws IOException {
        Files.writeString(out.resolve("decisions.tsv"), "name,alias,decision\n" + String.join("\n", rows));
        LexiconFolder folder = new LexiconFolder(out);
        assertThat(folder.isStale()).isTrue();
        folder.apply(notes);
        assertThat(folder.isStale()).isFalse();
    }
}
