package org.bieming.solr.spi;

import java.io.IOException;
import java.util.Map;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.util.ResourceLoader;

/** Stands for one of Bieming's filter factories, which it makes once it is given the core's loader. */
@SuppressWarnings("NullAway.Init") // Solr calls inform before any use.
public abstract class LateFilterFactory extends TokenFilterFactory implements LateFactory {
    private String className;
    private TokenFilterFactory real;

    LateFilterFactory(Map<String, String> args, String className) {
        super(args);
        this.className = className;
        args.clear();
    }

    /** Exists only because the service loader demands it. */
    LateFilterFactory() {
        throw defaultCtorException();
    }

    @Override
    public void inform(ResourceLoader loader) throws IOException {
        real = make(loader.findClass(className, TokenFilterFactory.class), getOriginalArgs(), loader);
    }

    @Override
    public TokenStream create(TokenStream input) {
        return real.create(input);
    }

    /** The name {@value #NAME}. */
    public static final class FromFile extends LateFilterFactory {
        public static final String NAME = "biemingAlias";

        public FromFile(Map<String, String> args) {
            super(args, "org.bieming.analysis.AliasGraphFilterFactory");
        }

        public FromFile() {}
    }

    /** The name {@value #NAME}. */
    public static final class Live extends LateFilterFactory {
        public static final String NAME = "biemingLiveAlias";

        public Live(Map<String, String> args) {
            super(args, "org.bieming.solr.filter.LiveAliasFilterFactory");
        }

        public Live() {}
    }
}
