package org.bieming.solr.parser;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.embedded.EmbeddedSolrServer;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.core.NodeConfig;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconBuilder;
import org.bieming.lexicon.LexiconFile;

/** A core of a real, embedded Solr, on the shipped configset with some fields of other types added. */
final class TestSolr {
    private static final String MORE_FIELDS =
            """
            <field name="general" type="general"/>
            <field name="cjk" type="cjk"/>
            <field name="stopped" type="stopped"/>
            <field name="offsets" type="text_bieming" storeOffsetsWithPositions="true"/>
            <field name="bare" type="general" omitTermFreqAndPositions="true"/>
            <field name="english" type="english"/>
            <fieldType name="english" class="solr.TextField">
              <analyzer><tokenizer name="standard"/><filter name="stop" words="stop.txt"/></analyzer>
            </fieldType>
            <field name="standard" type="standard"/>
            <fieldType name="standard" class="solr.TextField">
              <analyzer type="index"><tokenizer name="standard"/></analyzer>
              <analyzer type="query"><tokenizer name="standard"/><filter name="biemingLiveAlias" indexTokenizer="standard"/></analyzer>
            </fieldType>
            <field name="units" type="units"/>
            <fieldType name="units" class="solr.TextField"><analyzer><tokenizer name="bieming"/></analyzer></fieldType>
            <fieldType name="general" class="solr.TextField">
              <analyzer type="index"><tokenizer name="standard"/><filter name="lowercase"/></analyzer>
              <analyzer type="query">
                <tokenizer name="standard"/><filter name="lowercase"/>
                <filter name="stop" words="stop.txt"/><filter name="synonymGraph" synonyms="own.txt"/>
              </analyzer>
            </fieldType>
            <fieldType name="cjk" class="solr.TextField">
              <analyzer><tokenizer name="standard"/><filter name="lowercase"/><filter name="cjkBigram"/></analyzer>
            </fieldType>
            <fieldType name="stopped" class="solr.TextField" autoGeneratePhraseQueries="true">
              <analyzer type="index"><tokenizer name="bieming"/><filter name="stop" words="stop-zh.txt"/></analyzer>
              <analyzer type="query">
                <tokenizer name="bieming"/><filter name="biemingLiveAlias"/><filter name="stop" words="stop-zh.txt"/>
              </analyzer>
            </fieldType>
            </schema>
            """;

    private static final CoreContainer NODE = start();
    private static final TestSolr SHARED = new TestSolr("shared", setting("encoder", "off"), Map.of());

    final String name;
    private final Path folder;
    private final EmbeddedSolrServer client;
    private String version = "none";

    /** Adds a core, with its solrconfig.xml edited and some files added to its configuration. */
    TestSolr(String name, UnaryOperator<String> editConfig, Map<String, String> files) {
        this.name = name;
        folder = Path.of(NODE.getSolrHome()).resolve(name);
        try {
            Path shipped = Path.of("../conf/bieming");
            Path conf = Files.createDirectories(folder.resolve("conf"));
            String schema = Files.readString(shipped.resolve("managed-schema.xml"));
            String config = Files.readString(shipped.resolve("solrconfig.xml"))
                    .replaceFirst(
                            "(?s)<updateHandler.*</updateHandler>",
                            "<directoryFactory class=\"solr.ByteBuffersDirectoryFactory\"/><indexConfig><lockType>single</lockType></indexConfig>");
            Files.writeString(conf.resolve("managed-schema.xml"), schema.replace("</schema>", MORE_FIELDS));
            Files.writeString(conf.resolve("solrconfig.xml"), editConfig.apply(config));
            Files.writeString(conf.resolve("stop.txt"), "the\n");
            Files.writeString(conf.resolve("stop-zh.txt"), "的\n");
            Files.writeString(conf.resolve("own.txt"), "new york,nyc\n");
            for (Map.Entry<String, String> file : files.entrySet()) {
                Files.writeString(conf.resolve(file.getKey()), file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        NODE.create(name, Map.of());
        client = new EmbeddedSolrServer(NODE, name);
    }

    private static CoreContainer start() {
        try {
            Path home = Files.createTempDirectory(Path.of("target"), "solr").toAbsolutePath();
            CoreContainer node = new CoreContainer(new NodeConfig.NodeConfigBuilder("test", home).build());
            node.load();
            return node;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives the parser a setting. */
    static UnaryOperator<String> setting(String name, String value) {
        String element = "<str name=\"%s\">%s</str>".formatted(name, value);
        return config -> config.replace("QParserPlugin\"/>", "QParserPlugin\">" + element + "</queryParser>");
    }

    /** The core that most tests share, one at a time. */
    static TestSolr shared() {
        return SHARED;
    }

    /** Rules parted by semicolons: {@code name,alias,...} or {@code from=>to,...}. */
    static LexiconBuilder rules(String rules) {
        LexiconBuilder builder = new LexiconBuilder();
        for (String rule : rules.isEmpty() ? new String[0] : rules.split(";")) {
            String[] terms = rule.split(",|=>");
            builder.name(terms[0]);
            for (int i = 1; i < terms.length; i++) {
                if (rule.contains("=>")) {
                    builder.oneWay(terms[0], terms[i], 1);
                } else {
                    builder.alias(terms[0], terms[i], 1);
                }
            }
        }
        return builder;
    }

    TestSolr with(String rules) {
        return with(rules(rules));
    }

    TestSolr with(LexiconBuilder builder) {
        Lexicon lexicon = builder.build();
        version = lexicon.version();
        try {
            LexiconFile.write(
                    lexicon,
                    Files.createDirectories(folder.resolve("bieming-lexicons")).resolve(version + ".bin"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** Replaces the documents with a, b, c and so on, each with its text in every text field but the title. */
    TestSolr holding(String... texts) {
        List<SolrInputDocument> documents = new ArrayList<>();
        for (String text : texts) {
            SolrInputDocument document = new SolrInputDocument("id", id(documents.size()));
            List.of("text", "general", "cjk", "stopped", "offsets", "bare", "units")
                    .forEach(field -> document.addField(field, text));
            documents.add(document);
        }
        return holding(documents);
    }

    static String id(int index) {
        return index < 26 ? Character.toString('a' + index) : "z" + index;
    }

    TestSolr holding(List<SolrInputDocument> documents) {
        try {
            client.deleteByQuery("*:*");
            client.add(documents);
            client.commit();
        } catch (IOException | SolrServerException e) {
            throw new AssertionError(e);
        }
        return this;
    }

    void reload() {
        NODE.reload(name);
    }

    /** Searches; each further parameter is {@code name=value}. */
    QueryResponse search(String query, String... parameters) {
        ModifiableSolrParams params = new ModifiableSolrParams().set("q", query).set("bieming.version", version);
        for (String parameter : parameters) {
            String[] parts = parameter.split("=", 2);
            params.add(parts[0], parts[1]);
        }
        params.add("rows", "1000").add("fl", "id,score");
        try {
            return client.query(params);
        } catch (IOException | SolrServerException e) {
            throw new AssertionError(e);
        }
    }

    List<String> ranked(String query, String... parameters) {
        return search(query, parameters).getResults().stream()
                .map(hit -> (String) hit.get("id"))
                .toList();
    }

    Set<String> found(String query, String... parameters) {
        return new TreeSet<>(ranked(query, parameters));
    }

    /** The hits' ids run together, in the order of the alphabet. */
    String ids(String query, String... parameters) {
        return String.join("", found(query, parameters));
    }

    /** A document's field with the matches in square brackets. */
    String marked(String id, String field, String query, String... parameters) {
        List<String> all = new ArrayList<>(List.of(parameters));
        all.addAll(List.of("hl=true", "qf=" + field, "hl.fl=" + field, "hl.fragsize=0", "hl.snippets=9"));
        all.addAll(List.of("hl.tag.pre=[", "hl.tag.post=]", "hl.simple.pre=[", "hl.simple.post=]"));
        return String.join(
                "|",
                search(query, all.toArray(String[]::new))
                        .getHighlighting()
                        .get(id)
                        .get(field));
    }
}
