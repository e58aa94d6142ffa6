package org.bieming.analysis;

import java.util.Map;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.TokenizerFactory;
import org.apache.lucene.util.AttributeFactory;

/**
 * Makes a {@link UnitTokenizer}. It has no settings, so no setting can call for reindexing.
 *
 * <pre>{@code
 * <tokenizer name="bieming"/>
 * }</pre>
 */
public final class UnitTokenizerFactory extends TokenizerFactory {
    public static final String NAME = "bieming";

    private final QueryHost host = QueryHost.find();

    public UnitTokenizerFactory(Map<String, String> args) {
        super(args);
        if (!args.isEmpty()) {
            throw new IllegalArgumentException("Unknown parameters: " + args);
        }
    }

    /** Exists only because the service loader demands it. */
    public UnitTokenizerFactory() {
        throw defaultCtorException();
    }

    @Override
    public Tokenizer create(AttributeFactory factory) {
        return new UnitTokenizer(factory, host);
    }
}
