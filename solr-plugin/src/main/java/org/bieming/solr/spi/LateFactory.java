package org.bieming.solr.spi;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.apache.lucene.analysis.AbstractAnalysisFactory;
import org.apache.lucene.analysis.AnalysisSPILoader;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;

/** What the factories of this package share. As their supertype, it is loaded together with them. */
interface LateFactory extends ResourceLoaderAware {
    default <T extends AbstractAnalysisFactory> T make(Class<T> type, Map<String, String> args, ResourceLoader loader)
            throws IOException {
        T factory = AnalysisSPILoader.newFactoryClassInstance(type, new HashMap<>(args));
        if (factory instanceof ResourceLoaderAware aware) {
            aware.inform(loader);
        }
        return factory;
    }
}
