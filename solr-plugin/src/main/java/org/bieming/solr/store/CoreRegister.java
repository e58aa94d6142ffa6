package org.bieming.solr.store;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.apache.solr.core.SolrCore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The register of a standalone Solr, where SWAP and RENAME pass a name from one core to another: a file for each name.
 *
 * @param folder the node's, which outlives any core
 */
record CoreRegister(SolrCore core, LexiconFiles folder) implements NameRegister {
    private static final Logger LOG = LoggerFactory.getLogger(CoreRegister.class);
    private static final String SUFFIX = ".history";

    /** A core that starts for the first time has no folder yet, and inherits nothing from a deleted namesake. */
    static CoreRegister open(SolrCore core, LexiconFiles own, LexiconFiles folder) {
        CoreRegister register = new CoreRegister(core, folder);
        try {
            if (!own.exists() && !register.inherited().isEmpty()) {
                register.remember(History.EMPTY);
            }
            own.create();
        } catch (IOException e) {
            LOG.warn("This core cannot store a lexicon: {}", e.toString());
        }
        return register;
    }

    @Override
    public String stamp() {
        return core.getName();
    }

    @Override
    public void remember(History history) throws IOException {
        folder.writeHistory(core.getName() + SUFFIX, history);
    }

    @Override
    public History inherited() throws IOException {
        return folder.readHistory(core.getName() + SUFFIX);
    }

    @Override
    public Map<String, History> inUse() throws IOException {
        Map<String, History> byName = new TreeMap<>();
        for (String name : core.getCoreContainer().getAllCoreNames()) {
            byName.put(name, folder.readHistory(name + SUFFIX));
        }
        return byName;
    }
}
