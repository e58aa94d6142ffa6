package org.bieming.benchmarks.search;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.bieming.benchmarks.harness.Inputs;
import org.bieming.builder.input.crawl.Document;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconFile;

/** A Solr core for one contender. All have the shipped configset without its caches or an encoder, and differ only in analysis and parser. */
enum SetUp {
    BIEMING("Bieming"),
    UNGUARDED("Bieming, the same aliases without their guards"),
    CJK("edismax on `text_cjk`"),
    CJK_UNIGRAMS("edismax on `text_cjk` with unigrams"),
    ENGLISH("edismax on `text_en`"),
    JIEBA("edismax on Jieba that knows every alias, with SynonymGraphFilter"),
    QUERQY("Querqy on Jieba that knows every alias");

    private static final int BATCH = 2000;

    private static final String CHARACTERS =
            "<tokenizer name='standard'/><filter name='cjkWidth'/><filter name='lowercase'/>";

    private static final String STEMS = "<tokenizer name='standard'/><filter name='stop'/><filter name='lowercase'/>"
            + "<filter name='englishPossessive'/><filter name='porterStem'/>";

    private static final String QUERQY_PLUGINS =
            """
            <requestHandler name="/querqy/rewriter" class="querqy.solr.QuerqyRewriterRequestHandler"/>
            <queryParser name="querqy" class="querqy.solr.QuerqyDismaxQParserPlugin"/>
            """;

    /** Without the second, Querqy does not answer on this Solr. */
    private static final String QUERQY_DEFAULTS =
            "<str name='querqy.rewriters'>aliases</str><str name='uq.similarityScore'>on</str>";

    final String label;

    SetUp(String label) {
        this.label = label;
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
                .replace("title text product_name", "title text")
                .replaceFirst("(?s)<updateHandler.*</updateHandler>", "");
        if (this == BIEMING || this == UNGUARDED) {
            deploy(this == BIEMING ? lexicon : SearchLexicons.withoutGuards(lexicon), folder);
        } else {
            List<List<String>> groups = SearchLexicons.groups(lexicon);
            schema =
                    schema.replaceFirst("(?s)<fieldType name=\"text_bieming\".*?</fieldType>", fieldType(conf, groups));
            config = config.replace("<str>biemingVersion</str>", "");
            config = this == QUERQY
                    ? withQuerqy(config, conf, groups)
                    : config.replace(">bieming</str>", ">edismax</str>");
        }
        Files.writeString(conf.resolve("managed-schema.xml"), schema);
        Files.writeString(conf.resolve("solrconfig.xml"), config);
        Files.writeString(folder.resolve("core.properties"), "");
        Files.writeString(home.resolve("solr.xml"), "<solr/>");
    }

    private static void deploy(Lexicon lexicon, Path core) throws IOException {
        Path store = Files.createDirectory(core.resolve("bieming-lexicons"));
        LexiconFile.write(lexicon, store.resolve(lexicon.version() + ".bin"));
        Files.writeString(store.resolve("history"), "v1:" + lexicon.version());
    }

    /**
     * An index with unigrams is asked for phrases of single characters. With the pairs in the query too, Solr would search
     * a phrase for each way to cut it.
     */
    private String fieldType(Path conf, List<List<String>> groups) throws IOException {
        String indexing =
                switch (this) {
                    case CJK -> CHARACTERS + "<filter name='cjkBigram'/>";
                    case CJK_UNIGRAMS -> CHARACTERS + "<filter name='cjkBigram' outputUnigrams='true'/>";
                    case ENGLISH -> STEMS;
                    default -> jieba(conf, groups);
                };
        String searching =
                switch (this) {
                    case CJK_UNIGRAMS -> CHARACTERS;
                    case JIEBA -> indexing + synonyms(conf, groups);
                    default -> indexing;
                };
        return """
                <fieldType name='text_bieming' class='solr.TextField'>
                  <analyzer type='index'>%s</analyzer>
                  <analyzer type='query'>%s</analyzer>
                </fieldType>"""
                .formatted(indexing, searching);
    }

    private static String jieba(Path conf, List<List<String>> groups) throws IOException {
        List<String> words = groups.stream()
                .flatMap(List::stream)
                .map(term -> term.replace(" ", "") + " 100000")
                .toList();
        return "<tokenizer class='%s' words='%s'/><filter name='lowercase'/>"
                .formatted(PeerJiebaFactory.class.getName(), Files.write(conf.resolve("words.txt"), words));
    }

    private static String synonyms(Path conf, List<List<String>> groups) throws IOException {
        Files.write(
                conf.resolve("synonyms.txt"),
                groups.stream().map(group -> String.join(",", group)).toList());
        return "<filter name='synonymGraph' synonyms='synonyms.txt' ignoreCase='true' tokenizerFactory='%s'/>"
                .formatted(PeerJiebaFactory.class.getName());
    }

    private static String withQuerqy(String config, Path conf, List<List<String>> groups) throws IOException {
        String rules = groups.stream()
                .filter(group -> group.size() > 1)
                .map(group ->
                        group.get(0) + " =>\nSYNONYM: " + String.join("\nSYNONYM: ", group.subList(1, group.size())))
                .collect(Collectors.joining("\n"));
        Path rewriter =
                Files.createDirectories(conf.resolve("querqy/rewriters")).resolve("aliases");
        String factory = "querqy.solr.rewriter.commonrules.CommonRulesRewriterFactory";
        new ObjectMapper().writeValue(rewriter.toFile(), Map.of("class", factory, "config", Map.of("rules", rules)));
        return config.replace(">bieming</str>", ">querqy</str>" + QUERQY_DEFAULTS)
                .replace("</config>", QUERQY_PLUGINS + "</config>");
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
