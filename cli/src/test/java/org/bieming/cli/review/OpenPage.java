package org.bieming.cli.review;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.work.Progress;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a new {@link SmallShop}, with its page open at the first card in a browser that the class shares. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OpenPage {
    Browser browser;
    TrialSolr solr;
    Path work;
    LexiconFolder folder;
    ReviewServer server;

    /** Stands for another tab. */
    ApiClient elsewhere;

    @BeforeAll
    void openBrowser() throws IOException {
        browser = new Browser();
    }

    @AfterAll
    void closeBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void open(@TempDir Path temporary) throws IOException {
        work = temporary;
        folder = SmallShop.build(work);
        serve(0);
        browser.open(server.url());
        browser.resize(1280, 720);
        awaitCard("金拱门");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    void serve(int port) throws IOException {
        server = new ReviewServer(folder, solr, port, Progress.SILENT);
        elsewhere = new ApiClient(server.url());
    }

    void awaitCard(String alias) {
        browser.settle(".question .alias", alias);
    }

    void awaitNotice(String text) {
        browser.settle("#notice", text);
    }

    List<String> verdicts() {
        return SmallShop.verdicts(folder);
    }
}
