package org.bieming.cli.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.awaitility.Awaitility;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * Headless Chromium, or Firefox with {@code -Dbrowser=firefox}, found on the PATH with its driver. Without them, the
 * tests that ask for one are skipped.
 */
final class Browser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final RemoteWebDriver driver;
    private Process geckodriver;

    Browser() throws IOException {
        driver = "firefox".equals(System.getProperty("browser")) ? firefox() : chromium();
    }

    private static RemoteWebDriver chromium() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(program("chromium"))
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage")
                .addArguments("--disable-background-networking", "--disable-component-update", "--accept-lang=en");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver"))
                        .build(),
                options);
    }

    private RemoteWebDriver firefox() throws IOException {
        Map<String, Object> options =
                Map.of("args", List.of("-headless"), "prefs", Map.of("network.dns.disabled", true));
        geckodriver = new ProcessBuilder(program("geckodriver").getPath(), "--port=0", "--websocket-port=0")
                .redirectErrorStream(true)
                .start();
        BufferedReader log = geckodriver.inputReader(UTF_8);
        String address = log.readLine().replaceFirst(".*Listening on ", "http://");
        CompletableFuture.runAsync(() -> log.lines().forEach(System.err::println));
        return new RemoteWebDriver(
                URI.create(address).toURL(), new ImmutableCapabilities("moz:firefoxOptions", options), false);
    }

    private static File program(String name) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, name))
                .filter(File::canExecute)
                .findFirst()
                .orElseGet(() -> {
                    String message = "Skipping the review page's browser tests: " + name + " is not on the PATH.";
                    System.err.println(message);
                    return abort(message);
                });
    }

    void open(URI page) {
        driver.get(page.toString());
    }

    /** Gives the page itself this size, whatever the window has around it. */
    void resize(int width, int height) {
        driver.manage()
                .window()
                .setSize(new Dimension(
                        width + number("outerWidth - innerWidth"), height + number("outerHeight - innerHeight")));
        until(() -> assertThat(number("innerWidth")).isEqualTo(width));
    }

    /** Types wherever the focus is. */
    void press(CharSequence... keys) {
        actions().sendKeys(keys).perform();
    }

    void click(String selector) {
        find(selector).click();
    }

    WebElement find(String selector) {
        until(() -> assertThat(texts(selector)).as(selector).isNotEmpty());
        return driver.findElement(By.cssSelector(selector));
    }

    Actions actions() {
        return new Actions(driver, Duration.ZERO);
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    int number(String expression) {
        return ((Number) run("return " + expression)).intValue();
    }

    /** The text of each element that matches. */
    @SuppressWarnings("unchecked")
    List<String> texts(String selector) {
        return (List<String>) run(
                "return [...document.querySelectorAll(arguments[0])].map(e => e.matches('input') ? e.value : e.textContent)",
                selector);
    }

    /** Whether the element lies wholly within the window, with nothing over it. */
    boolean shows(String selector) {
        return (Boolean) run(
                """
                const { left, top, right, bottom } = arguments[0].getBoundingClientRect();
                return [top + 3, bottom - 3].every((y) => arguments[0].contains(document.elementFromPoint((left + right) / 2, y)))
                  && left >= 0 && right <= innerWidth;""",
                find(selector));
    }

    /** Waits until some element that matches holds the text. */
    void await(String selector, String text) {
        until(() -> assertThat(texts(selector))
                .as(() -> selector + " in a page that reads " + texts("body"))
                .anyMatch(found -> found.contains(text)));
    }

    /** The same, and then until every call to the server has been answered and drawn. */
    void settle(String selector, String text) {
        await(selector, text);
        await("body[aria-busy=false]", "");
    }

    void until(ThrowingRunnable assertion) {
        Awaitility.await()
                .atMost(PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(30))
                .untilAsserted(assertion);
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            if (geckodriver != null) {
                geckodriver.destroy();
            }
        }
    }
}
