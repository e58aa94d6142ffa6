package org.bieming.builder.input.crawl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.bieming.builder.corpus.pass.Archive;
import org.bieming.builder.corpus.pass.LocalRunner;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReviewFieldsTest {
    private static final LocalDate DAY = LocalDate.of(2021, 3, 14);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2021-03-14",
                "2021-03-14T23:59:00+08:00",
                "2021/3/14 8:05",
                "2021年3月14日",
                "２０２１／３／１４",
                "20210314",
                "1615723200",
                "1615723200000",
                "44269.5",
                "Sun Mar 14 12:00:00 2021",
                "Sun Mar 14 12:00:00 +0800 2021",
                "Reviewed on March 14, 2021",
                "Sun, 14 Mar 2021 12:00:00 GMT",
                "3/14/2021",
                "14.03.2021",
                "03 14, 2021"
            })
    void readsTheDayHoweverItIsWritten(String date) throws IOException {
        assertThat(read("sku\t评分\t评论时间\ttext\n77\t4\t" + date + "\t好用\n", null))
                .extracting(Document::date)
                .containsExactly(DAY);
    }

    @Test
    void aDateIsLeftOutRatherThanGuessed() throws IOException {
        assertThat(read("date,text\n3/4/2021,a\nyesterday,b\n2021-02-30,c\n", null))
                .extracting(Document::date)
                .containsExactly(null, null, null);
        assertThat(read("date,text\n3/4/2021,a\n14/3/2021,b\n", null))
                .extracting(Document::date)
                .containsExactly(LocalDate.of(2021, 4, 3), DAY);
    }

    @Test
    void readsRatingsButNotVotes() throws IOException {
        assertThat(read("stars\ttext\n4,5\ta\n4.0 out of 5\tb\nstar5\tc\n★★☆☆☆\td\n#DIV/0!\te\n４．５\tf\n", null))
                .extracting(Document::rating)
                .containsExactly(4.5, 4.0, 5.0, 2.0, null, 4.5);
        assertThat(read("score,text\n3,a\n250,b\n", null))
                .extracting(Document::rating)
                .containsExactly(null, null);
    }

    @Test
    void theProductFieldOutranksHeadersAndMustExist() throws IOException {
        String table = "brand,code,text\nAcme,77.0,a\nAcme,,b\n";

        assertThat(read(table, null)).extracting(Document::product).containsExactly("Acme", "Acme");
        assertThat(read(table, "code")).extracting(Document::product).containsExactly("77", "");
        assertThat(read(table, "2")).extracting(Document::product).containsExactly("77", "");
        assertThat(read("{\"text\":\"a\",\"about\":{\"code\":77}}", "about.code"))
                .extracting(Document::product)
                .containsExactly("77");
        assertThatThrownBy(() -> read(table, "kode")).hasMessageContainingAll("kode", "--product-field");
    }

    @Test
    void theSameWordsOnTwoListingsAreTwoReviews() throws IOException {
        String table = "product_id,text\n1,好评\n2,好评\n2,好评\n3,one,cell too many\n";

        assertThat(read(table, null).stream().map(Document::id).distinct()).hasSize(2);
        try (Archive archive =
                new LocalRunner(1).open(List.of(folder.toString()), List.of(), ReadOptions.DEFAULT, Progress.SILENT)) {
            assertThat(List.of(archive.size(), archive.duplicates(), archive.malformed()))
                    .containsExactly(2L, 1L, 1L);
        }
    }

    private List<Document> read(String content, String productField) throws IOException {
        return CrawlReading.of(
                        new ReadOptions(List.of(), productField, null),
                        Files.writeString(folder.resolve("a.txt"), content))
                .documents();
    }
}
