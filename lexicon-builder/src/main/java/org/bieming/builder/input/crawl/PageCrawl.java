package org.bieming.builder.input.crawl;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.bieming.BadInputException;
import org.bieming.builder.input.table.Input;
import org.bieming.builder.input.table.InputLimits;
import org.bieming.builder.input.table.Lines;
import org.bieming.builder.input.table.Row;
import org.bieming.builder.input.table.Table;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeVisitor;
import org.jsoup.select.Selector;

/**
 * Reads a saved web page. Each review or comment that the markup marks as one is a document, and so is the rest of the
 * page's text. Navigation and bylines are left out.
 */
final class PageCrawl {
    private static final Pattern OPENING =
            Pattern.compile("(?is)\\s*+(<\\?xml[^>]*+>\\s*+)?(<!doctype html|<html|<!--|<head|<body)");
    private static final String FURNITURE =
            "script, style, noscript, template, nav, footer, body > header, aside, button, select, textarea, address, time, svg";
    private static final Pattern ABOUT_THE_POST = Pattern.compile(
            "(?i)author|user|nick|avatar|byline|poster|reviewer|member|profile|signature|address|location|meta|date|time"
                    + "|breadcrumb|\\bip\\b");
    private static final Pattern POST =
            Pattern.compile("(?i)(content|text|txt|body|comment|review|message|-con)(\\s|$)");
    private static final int LONGEST_BYLINE = 200;

    private final String file;
    private final Headers headers;
    private final DocumentSink sink;

    PageCrawl(String file, Headers headers, DocumentSink sink) {
        this.file = file;
        this.headers = headers;
        this.sink = sink;
    }

    static boolean recognises(Input input) {
        return input.extension().matches("x?html?")
                || OPENING.matcher(input.head()).lookingAt();
    }

    /** Takes {@code selectors} as CSS selectors of the posts; if {@code demanded}, one of them must match. */
    void read(Input input, List<String> selectors, boolean demanded) throws IOException {
        org.jsoup.nodes.Document page = Jsoup.parse(whole(input));
        String title = Cleaner.name(page.title().replace(Input.UNDECODABLE, ""));
        List<Element> chosen = select(page, selectors);
        if (!chosen.isEmpty()) {
            sink.found(Role.CHOSEN);
            chosen.forEach(post -> sink.add(file, title, textOf(post)));
            sink.took(file, "text from " + String.join(", ", selectors));
            return;
        }
        page.select(FURNITURE).remove();
        for (Element table : page.select("table:has(th):not(:has(table))")) {
            readIfHeaded(table);
        }
        if (demanded && !sink.tally().textFieldFound()) {
            throw new BadInputException(file + ": nothing matches --text-field " + String.join(",", selectors)
                    + ". In a saved page it is a CSS selector, such as .review-text.");
        }
        page.body().select("[class], [itemprop], [rel]").stream()
                .filter(PageCrawl::isByline)
                .forEach(Element::remove);
        for (Element post : posts(page.body())) {
            sink.add(file, title, textOf(post));
            post.remove();
        }
        String rest = textOf(page.body());
        if (!rest.isEmpty()) {
            sink.add(file, title, rest);
        }
        sink.took(file, "text from the page, without bylines and navigation");
    }

    private String whole(Input input) throws IOException {
        StringBuilder html = new StringBuilder();
        Lines lines = input.lines();
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (html.append(line).append('\n').length() > InputLimits.RECORD) {
                throw InputLimits.recordTooLong(file);
            }
        }
        return html.toString();
    }

    private static List<Element> select(Element page, List<String> selectors) {
        try {
            return selectors.isEmpty() ? List.of() : page.select(String.join(",", selectors));
        } catch (Selector.SelectorParseException e) {
            return List.of(); // It names a column of some other file.
        }
    }

    private void readIfHeaded(Element element) throws IOException {
        List<Row> rows = new ArrayList<>();
        for (Element row : element.select("tr")) {
            rows.add(new Row(
                    rows.size() + 1,
                    row.children().stream().map(PageCrawl::textOf).toList()));
        }
        Table table = Table.of(file, rows, headers::familiarity);
        if (table.hasHeader()
                && table.header().stream()
                        .anyMatch(cell -> headers.column(cell).role().isText())) {
            new TableCrawl(headers, List.of(), sink).read(table);
            element.remove();
        }
    }

    private static String marks(Element element) {
        return element.className() + " " + element.attr("itemprop") + " " + element.attr("rel");
    }

    /** "user-review" is a post, and "user-page" holds many; "user-name" is neither. */
    private static boolean isByline(Element element) {
        return ABOUT_THE_POST.matcher(marks(element)).find()
                && !element.nameIs("body")
                && element.stream().noneMatch(PageCrawl::isPost)
                && element.text().length() <= LONGEST_BYLINE;
    }

    private static boolean isPost(Element element) {
        return POST.matcher(marks(element)).find();
    }

    /** The innermost marked elements, if there are several. One alone is just the page's article. */
    private static List<Element> posts(Element body) {
        List<Element> posts = body.stream()
                .filter(element -> isPost(element) && element.hasText())
                .filter(element -> element.stream().skip(1).noneMatch(inner -> isPost(inner) && inner.hasText()))
                .toList();
        return posts.size() > 1 ? posts : List.of();
    }

    private static String textOf(Element root) {
        StringBuilder text = new StringBuilder();
        root.traverse(new NodeVisitor() {
            @Override
            public void head(Node node, int depth) {
                if (node instanceof TextNode words) {
                    text.append(words.text());
                }
                tail(node, depth);
            }

            @Override
            public void tail(Node node, int depth) {
                if (node instanceof Element element && (element.isBlock() || element.nameIs("br"))) {
                    text.append('\n');
                }
            }
        });
        // Pages draw their icons with private characters.
        return Cleaner.normalized(text.toString().replaceAll("\\p{Co}", ""))
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }
}
