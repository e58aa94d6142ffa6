package org.bieming.solr.filter;

import static org.bieming.solr.filter.SolrQueryHost.request;

import java.util.Map;
import org.apache.lucene.util.ResourceLoader;
import org.bieming.analysis.AliasGraphFilterFactory;
import org.bieming.lexicon.Lexicon;
import org.bieming.lexicon.LexiconSource;
import org.bieming.plan.Expansion;
import org.bieming.solr.parser.Options;
import org.bieming.solr.store.RequestLexicon;

/**
 * The alias filter on the deployed lexicon, in the version of the request that is being answered.
 *
 * <pre>{@code
 * <analyzer type="query">
 *   <tokenizer name="bieming"/>
 *   <filter name="biemingLiveAlias"/>
 * </analyzer>
 * }</pre>
 *
 * <p>It takes the attributes of {@link AliasGraphFilterFactory}, except {@code lexicon}. It asks the request and not a
 * core, since cores can share a schema. Outside any request it adds nothing.
 */
public final class LiveAliasFilterFactory extends AliasGraphFilterFactory {
    public static final String NAME = "biemingLiveAlias";

    public LiveAliasFilterFactory(Map<String, String> args) {
        super(args);
        if (getOriginalArgs().containsKey("lexicon")) {
            throw new IllegalArgumentException(NAME + " follows `bieming deploy`. For a file, use the filter "
                    + AliasGraphFilterFactory.NAME + ".");
        }
    }

    /** Exists only because the service loader demands it. */
    public LiveAliasFilterFactory() {}

    @Override
    protected LexiconSource lexiconSource(ResourceLoader loader) {
        return () -> request().map(RequestLexicon::of).orElseGet(Lexicon::empty);
    }

    /** The request's {@code bieming.aliases} and {@code bieming.neighbours} outrank the attributes. */
    @Override
    protected Expansion expansion() {
        Expansion configured = super.expansion();
        return request().map(req -> Options.forFilter(req, configured)).orElse(configured);
    }

    @Override
    protected void expanded(int added, int trimmed) {
        request().ifPresent(req -> RequestLexicon.record(req, added, trimmed, Map.of()));
    }
}
