package org.bieming.builder.mine.anchor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.crawl.Crawls;
import org.bieming.builder.work.Progress;
import org.bieming.text.TermKey;
import org.junit.jupiter.api.Test;

class NameGroupsTest {
    @Test
    void similarNamesStayTogetherAndKeepTheirOwnMentions() {
        List<String> names = Catalog.read(Path.of("../conf/sample/catalog.txt")).names();
        PreparedCrawl study =
                PreparedCrawl.of(Crawls.of(Path.of("../conf/sample/reviews.jsonl")), names, 2, 1, Progress.SILENT);
        List<PreparedCrawl> departments = NameGroups.of(study, 14);

        assertThat(departments).hasSize(2).flatMap(PreparedCrawl::names).containsExactlyInAnyOrderElementsOf(names);
        assertThat(departments)
                .anySatisfy(department -> assertThat(department.names()).contains("华为", "小米", "三星"));
        for (PreparedCrawl department : departments) {
            assertThat(names).allMatch(name -> department.text().isName(TermKey.of(name)));
            assertThat(new Anchors(department, List.of()).all())
                    .allSatisfy(anchor ->
                            assertThat(study.corpus().key(anchor.mentions()[0])).isEqualTo(anchor.key()));
        }
    }
}
