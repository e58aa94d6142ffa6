package org.bieming.builder.mine.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.bieming.builder.corpus.word.Sentences;
import org.bieming.builder.input.crawl.Document;
import org.bieming.builder.mine.findings.Assignment;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.MiningMethod;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.vectors.cooccurrence.Cooccurrence;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaselinesTest {
    private static final List<String> NAMES = List.of("可口可樂", "王子麵", "iPhone 15", "沒人提過");
    private static final List<String> SUBJECTS = List.of(
            "氣泡 冰塊 解渴 漢堡 薯條 夏天 瓶子 飲料 檸檬 清涼 冰箱 吸管",
            "火鍋 滷味 調味 零食 泡麵 胡椒 童年 青菜 雞蛋 宵夜 熱水 筷子",
            "電池 鏡頭 充電 訊號 拍照 系統 耳機 軟體 容量 像素 晶片 遊戲");

    @ParameterizedTest
    @CsvSource({
        "義美豆奶, 義美豆漿, 0.5625",
        "王子麵, 小王子麵, 0.75",
        "麥香紅茶, 麥香紅, 0.75",
        "可口可樂, 可樂, 0.5",
        "麥香紅茶, 麥香奶茶, 0.5625",
        "麥當勞, 金拱門, 0",
        "麥當勞, 麦当劳, 1"
    })
    void overlapsAreThePapers(String name, String term, double overlap) {
        assertThat(Overlap.of(name, term)).isEqualTo(overlap);
        assertThat(Overlap.of(term, name)).isEqualTo(overlap);
    }

    @Test
    void aPostMustShareMoreThanHalfOfItsWords() {
        Sentences posts = new Sentences(new int[] {0, 1, 2, 1, 2, 3, 1, 4, 5, 6}, new int[] {3, 6, 8, 10}, 7);
        WordShare share = new WordShare(Cooccurrence.inUnits(posts), 0, WordShare.SET_SIZE);
        assertThat(share.candidatesIn(posts).stream()).containsExactly(0, 1, 2, 3);
    }

    /** The paper's experiment: the posts about a name are copied with the name replaced. */
    @Test
    void thePaperFindsAReplacedName() {
        Findings findings = mine(new PaperMethod(), postsWithCopies("可樂"));
        assertThat(findings.candidates())
                .filteredOn(candidate -> candidate.status() == Status.ACCEPTED)
                .singleElement()
                .satisfies(found -> {
                    assertThat(found.name() + " " + found.alias()).isEqualTo("可口可樂 可樂");
                    assertThat(found.evidence().gain()).isEqualTo(300);
                });
        assertThat(findings.vectors().words()).contains("iPhone 15", "冰塊").doesNotContain("的", "wow", "，");
    }

    @Test
    void aReplacementOfAnotherFormRanksFirstButIsNotAccepted() {
        Candidate first =
                mine(new PaperMethod(), postsWithCopies("汽水")).candidates().get(0);
        assertThat(first.alias()).isEqualTo("汽水");
        assertThat(first.status()).isEqualTo(Status.PENDING);
    }

    @Test
    void anotherNameIsNeverAccepted() {
        List<Document> posts = postsWithCopies("可樂");
        Assignment both = new Assignment(posts::forEach, List.of("可口可樂", "可樂"), List.of(), 1, 1, Progress.SILENT);
        assertThat(new PaperMethod().mine(both).candidates())
                .anyMatch(candidate -> candidate.alias().equals("可樂"))
                .noneMatch(candidate -> candidate.status() == Status.ACCEPTED);
    }

    @Test
    void plainWord2VecAcceptsAtMostFiveForAName() {
        assertThat(mine(new Word2VecMethod(), postsWithCopies("汽水")).candidates())
                .filteredOn(candidate -> candidate.name().equals("可口可樂"))
                .hasSize(20)
                .filteredOn(candidate -> candidate.status() == Status.ACCEPTED)
                .hasSizeBetween(1, 5)
                .allMatch(candidate -> candidate.score() >= 0.6);
    }

    @Test
    void anEmptyCrawlGivesNothing() {
        assertThat(mine(new PaperMethod(), List.of()).candidates()).isEmpty();
    }

    private static Findings mine(MiningMethod method, List<Document> posts) {
        return method.mine(new Assignment(posts::forEach, NAMES, List.of(), 2, 1, Progress.SILENT));
    }

    private static List<Document> postsWithCopies(String replacement) {
        Random random = new Random(1);
        List<Document> posts = new ArrayList<>();
        for (int i = 0; i < 900; i++) {
            List<String> words = new ArrayList<>(List.of(SUBJECTS.get(i % 3).split(" ")));
            Collections.shuffle(words, random);
            String text =
                    "wow，" + words.get(0) + "，購買" + NAMES.get(i % 3) + "的，" + String.join("，", words.subList(1, 5));
            posts.add(new Document("p" + i, "", text, ""));
            if (i % 3 == 0) {
                posts.add(new Document("c" + i, "", text.replace(NAMES.get(0), replacement), ""));
            }
        }
        return posts;
    }
}
