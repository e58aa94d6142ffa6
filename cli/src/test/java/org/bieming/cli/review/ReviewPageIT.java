package org.bieming.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The page as a reviewer uses it, in a real browser and with a real Solr. */
class ReviewPageIT {
    private static Browser browser;

    @TempDir
    Path work;

    private LexiconFolder folder;

    @BeforeAll
    static void openBrowser() {
        browser = new Browser();
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void build() {
        folder = SmallLexicon.build(work);
    }

    @Test
    void everyVerdictIsMadeFromTheKeyboardAndIsOnDiskWhenConfirmed() throws IOException {
        try (ReviewServer server = open(null)) {
            browser.press("a");
            browser.await("#toast", "金拱门 is an alias of 麦当劳");
            assertThat(verdicts()).containsExactly("麦当劳 金拱门 ACCEPT");

            browser.press("m", "肯德基", Keys.ENTER);
            browser.await("#toast", "开封菜 is an alias of 肯德基");
            browser.press("j", "v");
            browser.await("#toast", "蛋挞 is a rival of 肯德基");
            browser.press("u");
            browser.await("#toast", "蛋挞 has no verdict");
            browser.press("k", "r");
            browser.await("#toast", "薯条 is not 麦当劳");
            browser.press("n", "=KFC", Keys.ENTER);
            browser.await("#toast", "=KFC is an alias of 肯德基");

            assertThat(verdicts())
                    .containsExactly(
                            "麦当劳 金拱门 ACCEPT", "麦当劳 开封菜 REJECT", "肯德基 开封菜 ACCEPT", "麦当劳 薯条 REJECT", "肯德基 =KFC ACCEPT");
        }
        browser.press("a");
        browser.await("#toast", "not saved");
    }

    @Test
    void showsEvidenceAsTextWithAMapInThreeLanguages() throws IOException {
        try (ReviewServer server = open(null)) {
            browser.await(".scatter .rival", "肯德基");
            assertThat(browser.texts(".heat rect")).hasSize(36);
            assertThat(browser.texts("#card mark")).containsExactly("金拱门", "麦当劳");
            assertThat(browser.texts(".sentences.alias li")).containsExactly(SmallLexicon.HOSTILE);
            assertThat(browser.texts("main img")).isEmpty();

            browser.click("option[value=zh-Hant]");
            browser.await("#card", "用法與名稱相同");
            browser.click("option[value=zh-Hans]");
            browser.await("#reject", "拒绝");
            browser.click("option[value=en]");
            browser.press("/", "肯德");
            browser.await(".question", "蛋挞");
        }
    }

    @Test
    void applyingAVerdictWinsReviewsInSolr() throws IOException {
        try (TrialSearch trial = new TrialSearch(folder, SmallLexicon.REVIEWS::forEach);
                ReviewServer server = open(trial)) {
            browser.press("a");
            browser.await("#unapplied", "1");
            browser.press("t");
            browser.await("#with .total", "1 found");

            browser.click("#apply");
            browser.await("#with .total", "3 found");

            assertThat(browser.texts("#without mark")).containsExactly("麦当劳");
            assertThat(browser.texts("#with mark"))
                    .containsExactlyInAnyOrder("金拱门", "金拱門", "麦当劳")
                    .endsWith("麦当劳");
            assertThat(browser.texts(".counts span")).containsExactly("麦当劳1", "金拱门2");
            assertThat(browser.texts("main img")).isEmpty();
            assertThat(work.resolve("synonyms.txt")).content(UTF_8).contains("麦当劳,金拱门");
        }
    }

    private ReviewServer open(TrialSearch trial) throws IOException {
        ReviewServer server = new ReviewServer(folder, trial, 0, Progress.SILENT);
        browser.open(server.url());
        browser.await(".question", "金拱门");
        return server;
    }

    private List<String> verdicts() {
        return folder.decisions().read().stream()
                .map(verdict -> verdict.name() + " " + verdict.alias() + " " + verdict.decision())
                .toList();
    }
}
