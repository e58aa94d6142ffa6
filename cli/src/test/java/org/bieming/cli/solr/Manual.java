package org.bieming.cli.solr;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Runs the commands that the manual prints, changing only the places, addresses and names that a reader would. */
final class Manual {
    /** The number, among the {@link Lexicons}, of the one that LEXICON_DIR stands for. */
    static final int LEXICON = 1;

    private static final Pattern BLOCK = Pattern.compile("(?s)```(?:sh\n(.*?)```|console\n\\$ ([^\n]*))");

    private Manual() {}

    /** The blocks of commands under a heading. */
    static List<String> blocks(String page, String heading) throws IOException {
        String text = Files.readString(Distribution.current().home().resolve("docs/" + page));
        assertThat(text).contains("# " + heading + "\n");
        String section = text.substring(text.indexOf("# " + heading + "\n")).split("\n## ")[0];
        List<String> blocks = BLOCK.matcher(section)
                .results()
                .map(block -> block.group(1) != null ? block.group(1) : block.group(2))
                .toList();
        assertThat(blocks).as(heading).isNotEmpty();
        return blocks;
    }

    /** Runs them all for a collection, and returns what they printed. */
    static String run(String page, String heading, RealSolr solr, String collection) throws IOException {
        StringBuilder printed = new StringBuilder();
        for (String block : blocks(page, heading)) {
            printed.append(run(block, solr, collection));
            solr.awaitReady();
        }
        return printed.toString();
    }

    static String run(String block, RealSolr solr, String collection) throws IOException {
        Path lexicon = Lexicons.folder(solr.folder, LEXICON);
        List<SolrNode> nodes = block.startsWith("# on every node") ? solr.nodes : solr.nodes.subList(0, 1);
        List<CompletableFuture<String>> runs = nodes.stream()
                .map(node -> CompletableFuture.supplyAsync(() -> node.run("COLLECTION=" + node.url + "/" + collection
                        + "\n"
                        + block.replace("reviews", collection)
                                .replaceAll("https?://(localhost|solr.example.com):8983/solr", node.url.toString())
                                .replace("/var/solr/data", node.home().toString())
                                .replace(
                                        "company-ca.pem", solr.certificate.pem().toString())
                                .replace("LEXICON_DIR", lexicon.toString()))))
                .toList();
        return runs.stream().map(CompletableFuture::join).collect(Collectors.joining());
    }
}
