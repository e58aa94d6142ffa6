package org.bieming.solr.parser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrInputDocument;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the lexicon has nothing to say, the parser gives edismax's hits, and with no neighbours edismax's scores. */
class EdismaxParityTest {
    private static final TestSolr SOLR = TestSolr.shared();

    @BeforeAll
    static void index() {
        List<SolrInputDocument> documents = new ArrayList<>();
        for (String text : List.of(
                "red tea cup", "green tea", "red wine cup", "tea red", "the cup", "nyc tea", "teapot", "blue")) {
            int number = documents.size();
            SolrInputDocument document =
                    new SolrInputDocument("id", TestSolr.id(number), "general", text, "text", text, "english", text);
            document.addField("title", number % 2 == 0 ? "red" : "cup cup");
            document.addField("sku_s", "AB-" + number + "/電鍋用");
            document.addField("price_l", number + 1);
            documents.add(document);
        }
        SOLR.with("").holding(documents);
    }

    private static List<String> scored(String parser, String query, String parameters) {
        List<String> all = new ArrayList<>(List.of(parameters.split(";")));
        all.addAll(List.of("defType=" + parser, "sort=score desc,id asc"));
        Stream.of("qf=general", "mm=0")
                .filter(fallback -> !parameters.contains(fallback.substring(0, 3)))
                .forEach(all::add);
        List<String> hits = new ArrayList<>();
        for (SolrDocument hit : SOLR.search(query, all.toArray(String[]::new)).getResults()) {
            hits.add(hit.get("id") + " " + Math.round(1000 * (float) hit.get("score")));
        }
        return hits;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            textBlock =
                    """
            red tea @ mm=100%
            red tea cup @ mm=2
            red tea cup @ mm=2<-1
            red tea @ q.op=AND
            red tea @ qf=text title^3;tie=0.3;sow=true
            red tea @ qf=general title;sow=true;mm=100%
            the red @ qf=general text;sow=true;mm=100%;mm.autoRelax=true
            +red tea -wine @ mm=0
            red AND tea @ mm=0
            red OR green @ mm=0
            red OR green @ q.op=AND
            red NOT tea @ mm=0
            red and tea @ lowercaseOperators=true
            red && (tea || wine) @ mm=0
            cup -(tea wine) @ mm=0
            +cup +(tea wine) @ mm=100%
            -tea @ mm=0
            "red tea" @ mm=0
            "red tea" @ qf=text
            "red tea"~2 @ qf=text
            "red cup" @ qs=1
            "red cup" @ qf=text;qs=1
            red^3 tea^=2 @ mm=0
            title:cup tea @ mm=100%
            general:(red tea) @ mm=100%
            title:cup tea @ uf=-*;qf=text
            title:cup tea @ uf=title^4
            name:red @ f.name.qf=title general
            price_l:[2 TO 4] tea @ mm=100%
            price_l:(1 2 3) @ mm=0
            3 @ qf=general price_l
            id:a OR id:b @ mm=0
            AB-3/電鍋用 @ qf=text sku_s;mm=100%
            sku_s:AB-3* @ mm=0
            te?pot @ qf=text
            TEAP* @ qf=text
            teapod~1 @ qf=text
            title:* @ mm=0
            *:* @ mm=0
            filter(red) tea @ mm=0
            red tea @ pf=general^2
            red tea @ pf=text;ps=2
            red tea cup @ pf2=general;pf3=text^5
            red the tea cup @ pf2=english;pf3=english
            red the cup @ pf=english;pf2=general
            red && tea cup @ pf2=general text
            red || tea cup @ pf2=general;pf=general;ps=2
            red AND tea cup @ pf2=general
            red && tea @ q.op=AND
            general:(red tea) cup @ pf2=general
            general:(red tea) cup @ pf=general;mm=100%
            general:(red wine) cup @ mm=100%;sow=true
            name:(red wine) cup @ f.name.qf=general text;mm=2
            nosuch:red tea @ mm=0
            nosuch:red tea cup @ qf=text;pf2=text
            nosuch:(red tea) cup @ pf2=general
            red tea @ pf=nosuch general;pf2=nosuch
            tea @ bq=title:red^2;bf=price_l
            tea @ boost=price_l
            '' @ q.alt=title:red
            the @ mm=0
            the cup @ stopwords=false;mm=100%
            {!func}price_l red @ mm=0
            _query_:"{!lucene}id:a" blue @ mm=0
            _query_:"{!lucene}id:a" blue @ uf=* _query_
            """)
    void agrees(String query, String parameters) {
        assertThat(scored("bieming", query, parameters + ";bieming.neighbours=off"))
                .as("%s with %s", query, parameters)
                .isNotEmpty()
                .isEqualTo(scored("edismax", query, parameters));
        assertThat(scored("bieming", query, parameters).stream().map(hit -> hit.split(" ")[0]))
                .containsExactlyInAnyOrderElementsOf(scored("edismax", query, parameters).stream()
                        .map(hit -> hit.split(" ")[0])
                        .toList());
    }

    @Test
    void keepsTheSynonymsOfAnotherAnalyzer() {
        assertThat(SOLR.ids("new york tea", "qf=general")).isEqualTo("f");
    }

    @Test
    void orMeansOrWhateverMmSays() {
        assertThat(SOLR.ids("green OR wine", "qf=text")).isEqualTo("bc");
        assertThat(SOLR.ids("cup green OR wine", "qf=text")).isEqualTo("c");
    }
}
