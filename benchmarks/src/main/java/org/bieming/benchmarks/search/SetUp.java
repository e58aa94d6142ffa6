package org.bieming.benchmarks.search;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.builder.input.crawl.Document;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconFile;

/** A Solr core for one contender. All have the shipped configset without its caches or an encoder, and differ only in analysis. */
enum SetUp {
    BIEMING(""),
    CHARACTERS("<tokenizer name=\"standard\"/>"),
    JIEBA("<tokenizer class=\"" + PeerJiebaFactory.class.getName() + "\" words=\"WORDS\"/>");

    private static final int BATCH = 2000;

    private final String tokenizer;

    SetUp(String tokenizer) {
        this.tokenizer = tokenizer;
    }

    String core() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Writes the core into a Solr home that has not started yet. */
    void install(Path home, Lexicon lexicon) throws IOException {
        Path shipped = Inputs.home().resolve("conf/bieming");
        Path folder = home.resolve(core());
        Path conf = Files.createDirectories(folder.resolve("conf"));
        String schema = Files.readString(shipped.resolve("managed-schema.xml"));
        String config = Files.readString(shipped.resolve("solrconfig.xml"))
                .replaceAll("<(filter|queryResult|document)Cache [^>]*>", "")
                .replace("QParserPlugin\"/>", "QParserPlugin\"><str name=\"encoder\">off</str></queryParser>")
                .replaceFirst("(?s)<updateHandler.*</updateHandler>", "");
        if (this == BIEMING) {
            Path store = Files.createDirectory(folder.resolve("bieming-lexicons"));
            LexiconFile.write(lexicon, store.resolve(lexicon.version() + ".bin"));
            Files.writeString(store.resolve("history"), "v1:" + lexicon.version());
        } else {
            schema = schema.replace("<tokenizer name=\"bieming\"/>", analysis(conf, SearchLexicons.groups(lexicon)))
                    .replace("<filter name=\"biemingLiveAlias\"/>", synonymFilter());
            config = config.replace(">bieming</str>", ">edismax</str>").replace("<str>biemingVersion</str>", "");
        }
        Files.writeString(conf.resolve("managed-schema.xml"), schema);
        Files.writeString(conf.resolve("solrconfig.xml"), config);
        Files.writeString(folder.resolve("core.properties"), "");
        Files.writeString(home.resolve("solr.xml"), "<solr/>");
    }

    private String analysis(Path conf, List<List<String>> groups) throws IOException {
        List<String> rules = new ArrayList<>();
        List<String> words = new ArrayList<>();
        for (List<String> group : groups) {
            // A term of emoji alone would make SynonymGraphFilter refuse the whole file.
            List<String> terms = group.stream()
                    .filter(term -> term.matches("[^,=\\\\]*") && term.chars().anyMatch(Character::isLetterOrDigit))
                    .toList();
            rules.add(String.join(",", terms));
            terms.forEach(term -> words.add(term.replace(" ", "") + " 100000"));
        }
        Files.write(conf.resolve("synonyms.txt"), rules);
        Path dictionary = Files.write(conf.resolve("words.txt"), words);
        return tokenizer.replace("WORDS", dictionary.toString()) + "<filter name=\"lowercase\"/>";
    }

    private String synonymFilter() {
        String cutter = this == JIEBA ? PeerJiebaFactory.class.getName() : "solr.StandardTokenizerFactory";
        return "<filter name=\"synonymGraph\" synonyms=\"synonyms.txt\" ignoreCase=\"true\" tokenizerFactory=\""
                + cutter + "\"/>";
    }

    /** Indexes the documents, numbered from 0, into one segment. */
    void index(SolrClient solr, List<Document> documents) throws IOException, SolrServerException {
        for (int from = 0; from < documents.size(); from += BATCH) {
            List<SolrInputDocument> batch = new ArrayList<>();
            for (int i = from; i < Math.min(documents.size(), from + BATCH); i++) {
                Document document = documents.get(i);
                batch.add(new SolrInputDocument(
                        "id", String.valueOf(i), "title", document.title(), "text", document.text()));
            }
            solr.add(core(), batch);
        }
        solr.optimize(core());
    }

    /** A search for the ids of the first ten hits, with their exact number. */
    static ModifiableSolrParams search(String query) {
        return new ModifiableSolrParams().set("q", query).set("fl", "id");
    }
}
