package org.bieming.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.bieming.cli.review.VerdictEditor.Edit;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Giving verdicts, in a real browser and with no crawls. */
class QueuePageIT extends OpenPage {
    @Test
    void everyVerdictIsMadeFromTheKeyboardAndIsOnDiskWhenConfirmed() {
        browser.press("o");
        awaitNotice("麦当劳 finds 金拱门, one way");
        assertThat(verdicts()).containsExactly("麦当劳 金拱门 one-way");

        assertThat(browser.texts(".kept li, .dropped li")).containsExactly("今天去理想提车", "效果不理想");
        assertThat(browser.texts("#accept small, #sense small")).containsExactly("+3", "+2");
        browser.press("s");
        awaitCard("开封菜");
        browser.press("m", "肯德基", Keys.ENTER);
        awaitNotice("开封菜 is an alias of 肯德基");
        browser.press("v");
        awaitNotice("is a rival of");
        browser.press("u");
        awaitNotice("has no verdict");

        assertThat(verdicts())
                .containsExactly("麦当劳 金拱门 one-way", "理想汽车 理想 accept near 提车", "麦当劳 开封菜 reject", "肯德基 开封菜 accept");
        browser.click("option[value=verdicts]");
        browser.settle("#queue", "one-way");
        assertThat(browser.texts("#queue b")).containsExactlyInAnyOrder("金拱门", "理想", "开封菜", "开封菜");
    }

    @Test
    void aStaleCardShowsTheConflictAndAsks() throws Exception {
        elsewhere.decide("麦当劳", "金拱门", "accept");
        browser.run("dispatchEvent(new Event('focus'))");
        browser.settle("#apply", "1");

        browser.press("r");
        browser.await("dialog", "already has another verdict");
        assertThat(browser.texts("dialog dd")).containsExactly("Accepted", "Rejected");
        browser.click("#leave");
        browser.settle(".badge", "Accepted");
        assertThat(verdicts()).containsExactly("麦当劳 金拱门 accept");

        elsewhere.edit(new Edit("麦当劳", "金拱门", new Choice("accept", ""), new Choice("rival", "")));
        browser.press("r");
        browser.click("#replace");
        awaitNotice("金拱门 is not 麦当劳");
        assertThat(verdicts()).containsExactly("麦当劳 金拱门 reject");
    }

    @Test
    void aDoubleClickJudgesOneCardHoweverQuickTheServerIs() {
        browser.actions().doubleClick(browser.find("#accept")).perform();
        awaitCard("理想");
        browser.run("arguments[0].dispatchEvent(new MouseEvent('click', { detail: 2 }))", browser.find("#accept"));
        awaitCard("理想");

        assertThat(verdicts()).containsExactly("麦当劳 金拱门 accept");
    }

    @Test
    void theClickThatBringsTheFocusBackCounts() throws Exception {
        elsewhere.decide("麦当劳", "薯条", "reject");

        browser.actions().clickAndHold(browser.find("#accept")).perform();
        browser.run("dispatchEvent(new Event('focus'))");
        browser.settle("#apply", "1");
        browser.actions().release().perform();

        awaitNotice("金拱门 is an alias of 麦当劳");
    }

    @Test
    void aStoppedServerIsSaidTrulyAndAFailedUndoIsTriedAgain() throws IOException {
        browser.press("a");
        awaitCard("理想");
        browser.press("r");
        awaitNotice("理想 is not");
        server.close();

        browser.press("j");
        browser.settle("#offline", "does not answer");
        assertThat(browser.texts("#notice.error")).isEmpty();
        browser.press("u");
        awaitNotice("did not confirm");

        serve(server.url().getPort());
        browser.press("u");
        awaitNotice("理想 has no verdict");
        assertThat(verdicts()).containsExactly("麦当劳 金拱门 accept");
        assertThat(browser.texts("#offline")).isEmpty();
    }

    @Test
    void aTermThatIsLiveForAnotherProductIsTakenOnlyOnRequest() {
        browser.press("j", "j", "j");
        browser.settle("#owners", "Live for 肯德基");
        browser.press("a");
        browser.await("dialog", "老爷爷 is live for 肯德基");
        assertThat(verdicts()).isEmpty();

        browser.click("#keepBoth");
        awaitNotice("老爷爷 is an alias of 麦当劳");
        assertThat(verdicts()).containsExactly("麦当劳 老爷爷 accept", "肯德基 老爷爷 accept");

        browser.press("u");
        awaitNotice("has no verdict");
        assertThat(verdicts()).isEmpty();
        browser.press("a");
        browser.click("#takeIt");
        awaitNotice("老爷爷 is an alias of 麦当劳");
        assertThat(verdicts()).containsExactly("麦当劳 老爷爷 accept", "肯德基 老爷爷 reject");
    }

    @Test
    void theFormsSplitAListAndRefuseWhatMakesNoSenseInThePagesLanguage() {
        browser.press("n", "麦记, =McD，麦1,000", Keys.ENTER);
        awaitNotice("is an alias of 麦当劳");
        browser.press("m", "麥當勞", Keys.ENTER);
        browser.await("#refusal", "Give a different name");
        browser.click("#cancel");

        browser.click("option[value=zh-Hant]");
        browser.await(".reasons", "用法與名稱相同");
        browser.press("n", "肯德基", Keys.ENTER);
        browser.await("#refusal", "「肯德基」是目錄中的另一項商品");

        assertThat(verdicts()).containsExactly("麦当劳 麦记 accept", "麦当劳 =McD accept", "麦当劳 麦1,000 accept");
    }

    @Test
    void applyShowsWhatWillChangeAndWritesNothingElse() throws Exception {
        browser.press("a");
        awaitCard("理想");
        browser.click("#apply");
        browser.settle("dialog tbody", "金拱门");
        assertThat(browser.texts("dialog td")).containsExactly("Added", "金拱门", "麦当劳", "Accepted", "+3");

        elsewhere.decide("麦当劳", "M记", "reject");
        browser.click("#writeLexicon");
        browser.settle("#refusal", "nothing was written");
        assertThat(browser.texts("dialog .kind")).containsExactly("Dropped", "Added");
        assertThat(folder.appliedVerdicts()).isEmpty();

        browser.click("#writeLexicon");
        awaitNotice("now follows your verdicts");
        assertThat(folder.path().resolve("synonyms.txt")).content(UTF_8).contains("麦当劳,金拱门");
    }

    @Test
    void aSynonymOfACommonWordIsRuledOnLikeAnAlias() {
        browser.click("option[value=synonyms]");
        browser.settle(".question", "Does 移动电源 mean the same as 充电宝?");
        browser.press("r");

        browser.settle(".badge", "Rejected");
        assertThat(verdicts()).containsExactly("充电宝 移动电源 reject");
    }

    @Test
    void theEvidenceIsTextAndTheMapSaysWhichProductIsNearer() {
        assertThat(browser.texts(".sentences.alias li")).containsExactly(SmallShop.HOSTILE);
        assertThat(browser.texts("main img")).isEmpty();
        browser.await("#nearer", "金拱门 is nearer to 麦当劳 than to any rival");
        assertThat(browser.texts("#map g.dot text")).containsExactlyInAnyOrder("金拱门", "麦当劳", "M记", "肯德基", "老爷爷");
        assertThat(browser.texts("#map .axis")).containsExactly("↑ more like 肯德基", "more like 麦当劳 →");

        browser.press("j", "j");
        browser.await("#nearer", "开封菜 is nearer to 肯德基 than to 麦当劳");
        browser.press("j", "j");
        browser.await("#map", "薯条 is too rare");
    }

    @Test
    void theButtonsAndTheEvidenceAreInViewTogether() {
        for (int[] size : new int[][] {{1280, 720}, {800, 600}}) {
            browser.resize(size[0], size[1]);
            browser.press("j");
            awaitCard("理想");
            assertThat(new String[] {"#sense", "#move", ".kept li", ".dropped li", "#language"})
                    .allMatch(browser::shows);
            browser.press("k");
        }
        browser.await("#nearer", "金拱门");
        browser.run("document.querySelector('.evidence').scrollTop = 9999");
        assertThat(browser.number("document.querySelector('.evidence').scrollTop"))
                .isPositive();
        assertThat(browser.shows("#accept")).isTrue();

        browser.press("j");
        awaitCard("理想");
        assertThat(browser.number("document.querySelector('.evidence').scrollTop"))
                .isZero();
    }

    @Test
    void showMoreKeepsThePlaceAndEscLeavesNoFilter() {
        browser.run("queue.scrollTop = 9999");
        int place = browser.number("queue.scrollTop");
        browser.click("#queue .more");
        browser.until(() -> assertThat(browser.texts("#queue .more")).isEmpty());
        assertThat(browser.number("queue.scrollTop")).isEqualTo(place).isPositive();

        browser.press("/", "薯");
        awaitCard("薯条");
        browser.press(Keys.ESCAPE);
        awaitCard("金拱门");
        assertThat(browser.texts("#filter")).containsExactly("");
    }

    @Test
    void keysDoNothingWhileAnInputMethodComposes() {
        String compose = "document.activeElement.dispatchEvent(new CompositionEvent(arguments[0], { bubbles: true }))";
        String key =
                "document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...arguments[0] }))";
        browser.run(compose, "compositionstart");
        browser.press("a", "j", "t");
        browser.run(compose, "compositionend");
        browser.run(key, Map.of("key", "a", "isComposing", true));
        browser.run(key, Map.of("key", "r", "keyCode", 229));
        awaitCard("金拱门");

        browser.press("/");
        browser.run(compose, "compositionstart");
        browser.run("filter.value = 'shu'; filter.dispatchEvent(new InputEvent('input', { isComposing: true }))");
        browser.run(key, Map.of("key", "Escape"));
        awaitCard("金拱门");
        assertThat(browser.texts("#filter:focus")).containsExactly("shu");
        browser.run("filter.value = '薯'");
        browser.run(compose, "compositionend");

        awaitCard("薯条");
        assertThat(verdicts()).isEmpty();
    }
}
