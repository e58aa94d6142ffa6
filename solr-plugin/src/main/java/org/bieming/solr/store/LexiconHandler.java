package org.bieming.solr.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.MapSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.ContentStream;
import org.apache.solr.common.util.ContentStreamBase;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.RawResponseWriter;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.security.AuthorizationContext;
import org.apache.solr.servlet.HttpSolrCall;
import org.apache.solr.util.plugin.SolrCoreAware;
import org.bieming.BadInputException;
import org.bieming.solr.release.Portable;
import org.bieming.solr.store.LexiconStore.Holder;

/**
 * Holds a core's lexicon, and is the way to see and change it.
 *
 * <pre>{@code
 * <requestHandler name="/bieming" class="org.bieming.solr.store.LexiconHandler"/>
 *
 * GET  /solr/reviews/bieming                   what each replica serves
 * POST /solr/reviews/bieming?action=deploy     the body is a lexicon.bin
 * POST /solr/reviews/bieming?action=upload     the same, to be tried and not made live
 * POST /solr/reviews/bieming?action=rollback
 * }</pre>
 *
 * <p>A GET needs Solr's {@code read} permission, and anything else {@code config-edit}.
 */
@SuppressWarnings("NullAway.Init") // Solr calls inform before any request.
public final class LexiconHandler extends RequestHandlerBase implements SolrCoreAware {
    static final String PATH = "/bieming";

    private static final String FOLDER = "bieming-lexicons";

    private Cluster cluster;
    private LexiconStore store;
    private LiveLexicon live;
    private IntConsumer expansions;
    private IntConsumer trims;

    static LexiconHandler of(SolrCore core) {
        if (core.getRequestHandler(PATH) instanceof LexiconHandler handler) {
            return handler;
        }
        throw new SolrException(
                ErrorCode.SERVER_ERROR,
                "Bieming needs the request handler " + PATH + " of class " + LexiconHandler.class.getName()
                        + ". Add it to solrconfig.xml.");
    }

    @Override
    public void inform(SolrCore core) {
        CoreContainer node = core.getCoreContainer();
        LexiconFiles files = new LexiconFiles(core.getInstancePath().resolve(FOLDER));
        LexiconFiles nodeFiles = new LexiconFiles(node.getCoreRootDirectory().resolve(FOLDER));
        NameRegister register;
        if (node.isZooKeeperAware()) {
            CloudCluster collection = new CloudCluster(
                    node.getZkController(), core.getCoreDescriptor().getCollectionName(), core.getName());
            cluster = collection;
            register = new AliasRegister(collection);
        } else {
            cluster = new SingleCore(files, node);
            register = CoreRegister.open(core, files, nodeFiles);
        }
        store = new LexiconStore(files, nodeFiles, new NodeLexicons(node), cluster, register, new PeerClient(node));
        live = new LiveLexicon(store, cluster, register, node::runAsync);
        live.start();
        expansions = Portable.counter(core, "expansions", "Aliases and neighbours added to queries");
        trims = Portable.counter(core, "trims", "Aliases and neighbours left out to keep a query within its limit");
    }

    LiveLexicon live() {
        return live;
    }

    String clusterId() {
        return cluster.id();
    }

    void count(int expanded, int trimmed) {
        expansions.accept(expanded);
        trims.accept(trimmed);
    }

    /** By the method and not by the action, since Solr shows this method no parameter that came in a form. */
    @Override
    public Name getPermissionName(AuthorizationContext request) {
        return "GET".equals(request.getHttpMethod()) ? Name.READ_PERM : Name.CONFIG_EDIT_PERM;
    }

    @Override
    public void handleRequestBody(SolrQueryRequest req, SolrQueryResponse rsp) throws IOException {
        SolrParams params = req.getParams();
        Action action = Action.named(params.get("action", Action.STATUS.toString()));
        if (action.changes) {
            requireOwnPost(req, action);
        }
        rsp.setHttpCaching(false);
        try {
            Map<String, Object> answer =
                    switch (action) {
                        case STATUS ->
                            params.getBool(CommonParams.DISTRIB, true)
                                    ? rollout(req).status()
                                    : settled(req);
                        case DEPLOY -> withBody(req, rollout(req)::deploy);
                        case UPLOAD -> withBody(req, rollout(req)::upload);
                        case ROLLBACK -> rollout(req).rollBack();
                        case DOWNLOAD -> download(req);
                        case STAGE -> {
                            Holder holder = new Holder(params.get("from", cluster.id()), params.get("holder", ""));
                            live.stage(params.required().get("version"), holder);
                            yield ownStatus(req);
                        }
                        case ACTIVATE -> {
                            live.activate();
                            yield ownStatus(req);
                        }
                    };
            answer.forEach(rsp::add);
        } catch (BadInputException e) {
            throw new SolrException(ErrorCode.BAD_REQUEST, e.getMessage(), e);
        }
    }

    /** Other handlers, such as ping, can pass a request on to this one after only their own permission was checked. */
    private static void requireOwnPost(SolrQueryRequest req, Action action) {
        HttpSolrCall call = req.getHttpSolrCall();
        if (call == null || !"POST".equals(req.getHttpMethod()) || !PATH.equals(call.getPath())) {
            throw new SolrException(ErrorCode.BAD_REQUEST, "The action " + action + " needs a POST to " + PATH + ".");
        }
    }

    /** For this core's cluster, and for the other collections of the alias that the request came through. */
    private Rollout rollout(SolrQueryRequest req) {
        live.settle();
        HttpSolrCall call = req.getHttpSolrCall();
        List<String> addressed = call == null ? List.of() : call.getCollectionsList();
        Stream<String> others = addressed.contains(cluster.id()) ? addressed.stream() : Stream.empty();
        List<Cluster> clusters = Stream.concat(Stream.of(cluster), others.map(cluster::sibling))
                .distinct()
                .toList();
        SolrCore core = req.getCore();
        return new Rollout(
                clusters, live, store, new Replicas(core.getName(), store.client(), core.getCoreContainer()::runAsync));
    }

    private Map<String, Object> settled(SolrQueryRequest req) {
        live.settle();
        return ownStatus(req);
    }

    /** The answer of one replica to another. */
    private Map<String, Object> ownStatus(SolrQueryRequest req) {
        return Map.of("replicas", List.of(new ReplicaState(req.getCore().getName(), live.describe()).toMap()));
    }

    private interface Upload {
        Map<String, Object> take(InputStream lexicon) throws IOException;
    }

    @SuppressWarnings("deprecation") // Solr 9 has no other way to hand a handler its body.
    private static Map<String, Object> withBody(SolrQueryRequest req, Upload upload) throws IOException {
        SolrParams params = req.getParams();
        boolean remote = params.get(CommonParams.STREAM_FILE) != null || params.get(CommonParams.STREAM_URL) != null;
        if (!remote && req.getContentStreams() != null) {
            for (ContentStream body : req.getContentStreams()) {
                try (InputStream lexicon = body.getStream()) {
                    return upload.take(lexicon);
                }
            }
        }
        throw new BadInputException("Send the lexicon as the request's body, of type application/octet-stream.");
    }

    private Map<String, Object> download(SolrQueryRequest req) throws IOException {
        String version = req.getParams().required().get("version");
        Path path = store.fileOf(version);
        if (path == null) {
            throw new SolrException(ErrorCode.NOT_FOUND, "This replica has no copy of lexicon " + version + ".");
        }
        ContentStreamBase file = new ContentStreamBase() {
            @Override
            public InputStream getStream() throws IOException {
                return Files.newInputStream(path);
            }
        };
        file.setContentType("application/octet-stream");
        req.setParams(SolrParams.wrapDefaults(new MapSolrParams(Map.of(CommonParams.WT, "raw")), req.getParams()));
        return Map.of(RawResponseWriter.CONTENT, file);
    }

    @Override
    public String getDescription() {
        return "Holds, swaps and describes Bieming's lexicon";
    }
}
