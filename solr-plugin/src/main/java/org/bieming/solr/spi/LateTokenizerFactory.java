package org.bieming.solr.spi;

import java.io.IOException;
import java.util.Map;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.TokenizerFactory;
import org.apache.lucene.util.AttributeFactory;
import org.apache.lucene.util.ResourceLoader;

/** Stands for one of Bieming's tokenizer factories, which it makes once it is given the core's loader. */
@SuppressWarnings("NullAway.Init") // Solr calls inform before any use.
public abstract class LateTokenizerFactory extends TokenizerFactory implements LateFactory {
    private String className;
    private TokenizerFactory real;

    LateTokenizerFactory(Map<String, String> args, String className) {
        super(args);
        this.className = className;
        args.clear();
    }

    /** Exists only because the service loader demands it. */
    LateTokenizerFactory() {
        throw defaultCtorException();
    }

    @Override
    public void inform(ResourceLoader loader) throws IOException {
        real = make(loader.findClass(className, TokenizerFactory.class), getOriginalArgs(), loader);
    }

    @Override
    public Tokenizer create(AttributeFactory attributes) {
        return real.create(attributes);
    }

    /** The name {@value #NAME}. */
    public static final class ByUnits extends LateTokenizerFactory {
        public static final String NAME = "bieming";

        public ByUnits(Map<String, String> args) {
            super(args, "org.bieming.analysis.UnitTokenizerFactory");
        }

        public ByUnits() {}
    }

    /** The name {@value #NAME}. */
    public static final class ByWords extends LateTokenizerFactory {
        public static final String NAME = "biemingWord";

        public ByWords(Map<String, String> args) {
            super(args, "org.bieming.segment.WordTokenizerFactory");
        }

        public ByWords() {}
    }
}
