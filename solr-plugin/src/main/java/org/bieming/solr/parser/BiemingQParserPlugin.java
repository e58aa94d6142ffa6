package org.bieming.solr.parser;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.StrUtils;
import org.apache.solr.core.SolrResourceLoader;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QParserPlugin;
import org.bieming.segment.Segmenter;
import org.bieming.segment.Segmenters;
import org.bieming.solr.guess.Guessers;

/**
 * Registers the {@code bieming} query parser, which takes edismax's place and parameters.
 *
 * <pre>{@code
 * <queryParser name="bieming" class="org.bieming.solr.parser.BiemingQParserPlugin">
 *   <str name="segmenter">jieba</str>
 *   <str name="userDictionary">words.txt</str>
 *   <str name="encoder">off</str>
 * </queryParser>
 * }</pre>
 *
 * <p>All settings are optional. They touch only queries, so changing them needs no reindexing.
 */
@SuppressWarnings("NullAway.Init") // Solr calls inform before any request.
public final class BiemingQParserPlugin extends QParserPlugin implements ResourceLoaderAware {
    private static final List<String> SETTINGS = List.of("segmenter", "userDictionary", "encoder");

    private SolrParams settings = new NamedList<>().toSolrParams();
    private Segmenter segmenter;
    private Guessers guessers;
    private final WordMemory memory = new WordMemory();

    @Override
    public void init(NamedList<?> args) {
        settings = args.toSolrParams();
        args.forEach((name, value) -> {
            if (!SETTINGS.contains(name)) {
                throw new SolrException(
                        SolrException.ErrorCode.SERVER_ERROR,
                        "The bieming query parser has no setting " + name + ". It has " + SETTINGS + ".");
            }
        });
    }

    @Override
    public void inform(ResourceLoader loader) throws IOException {
        List<String> userDictionaries = StrUtils.splitFileNames(settings.get("userDictionary"));
        segmenter = Segmenters.load(settings.get("segmenter", Segmenters.DEFAULT), userDictionaries, loader);
        guessers = new Guessers(settings.get("encoder"), ((SolrResourceLoader) loader).getCoreContainer());
    }

    @Override
    public QParser createParser(String text, SolrParams local, SolrParams params, SolrQueryRequest req) {
        // Solr passes null where a request has no q.
        String query = text == null ? text : TypedSyntax.inAscii(text);
        return new BiemingQParser(query, local, params, req, segmenter, guessers, memory);
    }
}
