package org.bieming.analysis;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.TokenizerFactory;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconFile;
import org.bieming.lexicon.LexiconSource;
import org.bieming.plan.Expansion;
import org.bieming.plan.NeighbourMode;
import org.bieming.plan.Planner;
import org.bieming.segment.Segmenter;
import org.bieming.segment.Segmenters;
import org.jspecify.annotations.Nullable;

/**
 * Makes an {@link AliasGraphFilter}, for a query analyzer only.
 *
 * <pre>{@code
 * <fieldType name="text_bieming" class="solr.TextField" autoGeneratePhraseQueries="true">
 *   <analyzer type="index"><tokenizer name="bieming"/></analyzer>
 *   <analyzer type="query">
 *     <tokenizer name="bieming"/>
 *     <filter name="biemingAlias" lexicon="lexicon.bin"/>
 *   </analyzer>
 * </fieldType>
 * }</pre>
 *
 * <p>Optional attributes: {@code aliases} (true), {@code neighbours} (safe), {@code maxPaths} (128), {@code
 * indexTokenizer} (bieming), {@code use} (phrase; a {@link QueryUse}, which Solr works out for itself), and {@code segmenter} and {@code userDictionary} as for {@link Segmenters#load}.
 */
public class AliasGraphFilterFactory extends TokenFilterFactory implements ResourceLoaderAware {
    public static final String NAME = "biemingAlias";

    private static final int DEFAULT_MAX_PATHS = 128;

    private final @Nullable String lexiconFile;
    private final Expansion expansion;
    private final int maxPaths;
    private final QueryUse use;
    private final String indexTokenizerName;
    private final String segmenterName;
    private final @Nullable String userDictionary;

    private record Loaded(LexiconSource source, Segmenter segmenter, TokenizerFactory indexTokenizer, QueryHost host) {}

    private @Nullable Loaded loaded;

    public AliasGraphFilterFactory(Map<String, String> args) {
        super(args);
        lexiconFile = get(args, "lexicon");
        NeighbourMode neighbours = NeighbourMode.named(get(args, "neighbours", NeighbourMode.SAFE.toString()));
        expansion = new Expansion(getBoolean(args, "aliases", true), neighbours);
        maxPaths = getInt(args, "maxPaths", DEFAULT_MAX_PATHS);
        use = QueryUse.named(get(args, "use", "phrase"));
        indexTokenizerName = get(args, "indexTokenizer", UnitTokenizerFactory.NAME);
        segmenterName = get(args, "segmenter", Segmenters.DEFAULT);
        userDictionary = get(args, "userDictionary");
        if (maxPaths < 1) {
            throw new IllegalArgumentException("maxPaths must be at least 1, not " + maxPaths);
        }
        if (!args.isEmpty()) {
            throw new IllegalArgumentException("Unknown parameters: " + args);
        }
    }

    /** Exists only because the service loader demands it. */
    @SuppressWarnings("NullAway.Init")
    public AliasGraphFilterFactory() {
        throw defaultCtorException();
    }

    @Override
    public void inform(ResourceLoader loader) throws IOException {
        TokenizerFactory indexTokenizer = TokenizerFactory.forName(indexTokenizerName, new HashMap<>());
        if (indexTokenizer instanceof ResourceLoaderAware aware) {
            aware.inform(loader);
        }
        Segmenter segmenter = Segmenters.load(segmenterName, splitFileNames(userDictionary), loader);
        loaded = new Loaded(lexiconSource(loader), segmenter, indexTokenizer, QueryHost.find());
    }

    /** Where filters get their lexicon. Here that is the file named by the attribute {@code lexicon}, read once. */
    protected LexiconSource lexiconSource(ResourceLoader loader) throws IOException {
        if (lexiconFile == null) {
            throw new IllegalArgumentException("The filter " + NAME + " needs lexicon=\"...\", naming a lexicon.bin.");
        }
        try (InputStream in = loader.openResource(lexiconFile)) {
            Lexicon lexicon = LexiconFile.read(in.readAllBytes(), lexiconFile);
            return () -> lexicon;
        }
    }

    /** What to add to the text that is being analysed now. */
    protected Expansion expansion() {
        return expansion;
    }

    /** Is told, for each text, how many alternatives were added and how many found no room. */
    protected void expanded(int added, int trimmed) {}

    @Override
    public TokenStream create(TokenStream input) {
        Loaded parts = loaded;
        if (parts == null) {
            throw new IllegalStateException("inform(ResourceLoader) has not been called");
        }
        return new AliasGraphFilter(
                input,
                () -> new Planner(parts.source().current(), parts.segmenter(), expansion()),
                parts.indexTokenizer().create(),
                maxPaths,
                parts.host(),
                use,
                this::expanded);
    }
}
