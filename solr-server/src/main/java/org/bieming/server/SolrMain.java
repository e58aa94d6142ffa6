package org.bieming.server;

import java.io.IOException;
import java.io.OutputStream;
import java.util.EnumSet;
import javax.servlet.DispatcherType;
import org.apache.solr.servlet.CoreContainerProvider;
import org.apache.solr.servlet.SolrDispatchFilter;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.servlet.FilterHolder;
import org.eclipse.jetty.servlet.ServletContextHandler;

/**
 * Solr on 127.0.0.1, set up by Solr's usual system properties. The one argument is the port, or 0 for any.
 *
 * <p>It prints its address once it answers, and stops when standard input ends, so it never outlives the program that
 * started it.
 */
public final class SolrMain {
    private static final String LOOPBACK = "127.0.0.1";
    private static final int PORT_UNAVAILABLE = 2;
    private static final int LONGEST_REQUEST_HEAD = 1 << 17;
    private static final long CORE_LOADING_MILLIS = 300_000;

    private SolrMain() {}

    public static void main(String[] args) throws Exception {
        Server server = new Server();
        ServerConnector connector = connector(server);
        connector.setPort(Integer.parseInt(args[0]));
        try {
            connector.open();
        } catch (IOException e) {
            System.exit(PORT_UNAVAILABLE);
        }
        server.addConnector(connector);
        SolrDispatchFilter filter = new SolrDispatchFilter();
        SameOriginHandler handler = new SameOriginHandler();
        handler.setHandler(solr(filter));
        server.setHandler(handler);
        server.setStopAtShutdown(true);
        server.start();
        // Cores load in the background, and refuse requests until they have.
        filter.getCores().waitForLoadingCoresToFinish(CORE_LOADING_MILLIS);
        System.out.println("http://" + LOOPBACK + ":" + connector.getLocalPort() + "/solr");
        System.in.transferTo(OutputStream.nullOutputStream());
        System.exit(0);
    }

    private static ServerConnector connector(Server server) {
        HttpConfiguration http = new HttpConfiguration();
        http.setRequestHeaderSize(LONGEST_REQUEST_HEAD);
        ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setHost(LOOPBACK);
        return connector;
    }

    private static ServletContextHandler solr(SolrDispatchFilter filter) {
        ServletContextHandler context = new ServletContextHandler();
        context.setContextPath("/solr");
        context.addEventListener(new CoreContainerProvider());
        FilterHolder holder = new FilterHolder(filter);
        holder.setInitParameter("excludePatterns", "/favicon.ico");
        context.addFilter(holder, "/*", EnumSet.of(DispatcherType.REQUEST));
        return context;
    }
}
