package org.bieming.cli.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Trying searches and looking at the products, in a real browser and with a real Solr. */
class CrawlPageIT extends OpenPage {
    @BeforeAll
    void startSolr(@TempDir Path temporary) throws IOException {
        solr = SmallShop.solr(temporary);
    }

    @AfterAll
    void stopSolr() {
        if (solr != null) {
            solr.close();
        }
    }

    @Test
    void showsWhatACandidateWouldAddAndThenWhatItDoes() {
        assertThat(browser.texts("#accept small")).containsExactly("+3");
        browser.press("w");
        browser.settle("#range", "1–3 of 3");
        assertThat(browser.texts(".hits mark")).containsExactlyInAnyOrder("金拱门", "金拱門", "金拱门");
        assertThat(browser.texts("main img")).isEmpty();
        assertThat(verdicts()).isEmpty();

        browser.press(Keys.ESCAPE, "a");
        awaitCard("理想");
        search("麦当劳");
        browser.settle("#range", "1–20 of 30");
        assertThat(browser.texts("#scopes b")).containsExactly("25", "30", "+5");
        assertThat(browser.texts("#terms button")).containsExactly("麦当劳25", "金拱门4", "M记2");

        List<String> first = browser.texts(".hits li");
        browser.click("#later");
        browser.settle("#range", "21–30 of 30");
        assertThat(browser.texts(".hits li")).hasSize(10).doesNotContainAnyElementsOf(first);
        browser.click("#terms button:last-child");
        browser.settle("#range", "1–2 of 2");
        assertThat(browser.texts(".hits li p")).containsExactlyInAnyOrder("M记就是金拱门", "M记的早餐");
    }

    @Test
    void marksEveryWordCountsWithinTheQueryAndOpensAWholeReview() {
        browser.press("a");
        awaitCard("理想");
        search("麦当劳 汉堡 咖啡");
        browser.settle("#range", "1–1 of 1");

        assertThat(browser.texts(".hits mark")).containsExactly("金拱门", "汉堡", "咖啡");
        assertThat(browser.texts("#terms button")).contains("金拱门1").noneMatch(term -> term.startsWith("M记"));
        assertThat(browser.texts(".hits li p").get(0)).doesNotContain(SmallShop.LAST_WORDS);
        browser.click(".hits .link");
        browser.await(".hits li p", SmallShop.LAST_WORDS);
    }

    @Test
    void aTypedQueryStaysAndIsNeverSolrsOwnSyntax() {
        search("${missing}");
        browser.settle("#range", "No reviews");

        browser.click("#show-queue");
        browser.click("#show-search");
        browser.settle("#range", "No reviews");
        assertThat(browser.texts("#query")).containsExactly("${missing}");
    }

    @Test
    void aSlowAnswerNeverReplacesANewerOne() {
        browser.run(
                """
                const send = fetch;
                const held = new Promise((resolve) => (window.release = resolve));
                window.fetch = (url, options) =>
                  url.includes(encodeURIComponent('麦当劳')) ? held.then(() => send(url, options)) : send(url, options);""");
        search("肯德基");
        browser.await("#range", "of 2");

        browser.run("release()");
        browser.settle("#query", "肯德基");
        assertThat(browser.texts("#range")).containsExactly("1–2 of 2");
    }

    @Test
    void listsProductsByWhatIsStillToWinAndKeepsACorrectionThroughABuild() throws IOException {
        browser.press("p");
        browser.settle("#product h2", "麦当劳");
        assertThat(browser.texts(".figures b")).containsExactly("25", "+2", "+3");
        assertThat(browser.texts(".product")).startsWith("麦当劳", "理想汽车").contains("惠普", "战66四代");

        browser.click("[title='惠普 锐龙版5']");
        browser.settle("#listings", "战66四代 锐龙版");
        browser.click(".correct");
        browser.find("#model").clear();
        browser.find("#model").sendKeys("战66四代", Keys.ENTER);
        browser.settle("#awaiting", "1 corrected listing waits");

        SmallShop.build(work);
        browser.click("#show-products");
        browser.settle(".product", "corrected战66四代");
        browser.click("[title='惠普 战66四代']");
        browser.settle("#listings", "2 listings");
        assertThat(browser.texts("#awaiting, [title='惠普 锐龙版5']")).isEmpty();
        assertThat(browser.texts("#months p span")).containsExactly("2024-01", "2024-03");
        assertThat(browser.texts("#by-name b")).containsExactly("3");

        browser.click("#searchIt");
        browser.settle("#scopes", "Without aliases3");
    }

    private void search(String query) {
        browser.press("t", "/", query, Keys.ENTER);
    }
}
