<?xml version="1.0" encoding="UTF-8"?>
<config>
  <luceneMatchVersion>9.0</luceneMatchVersion>

  <updateHandler class="solr.DirectUpdateHandler2">
    <updateLog/>
    <autoCommit>
      <maxTime>${solr.autoCommit.maxTime:15000}</maxTime>
      <openSearcher>false</openSearcher>
    </autoCommit>
    <autoSoftCommit>
      <maxTime>${solr.autoSoftCommit.maxTime:3000}</maxTime>
    </autoSoftCommit>
  </updateHandler>

  <query>
    <maxBooleanClauses>${solr.max.booleanClauses:1024}</maxBooleanClauses>
    <filterCache size="512"/>
    <queryResultCache size="512"/>
    <documentCache size="512"/>
    <queryResultWindowSize>20</queryResultWindowSize>
    <queryResultMaxDocsCached>200</queryResultMaxDocsCached>
  </query>

  <!-- With org.apache.solr.search.stats.ExactStatsCache, all shards score a name alike, for one more round trip. -->
  <statsCache class="${solr.statsCache:org.apache.solr.search.stats.LocalStatsCache}"/>

  <!-- A new lexicon changes results without changing the index, so HTTP caches must not guess from the index. -->
  <requestDispatcher>
    <httpCaching never304="true"/>
  </requestDispatcher>

  <queryParser name="bieming" class="org.bieming.solr.parser.BiemingQParserPlugin"/>
  <requestHandler name="/bieming" class="org.bieming.solr.store.LexiconHandler"/>
  <searchComponent name="biemingVersion" class="org.bieming.solr.store.VersionComponent"/>

  <requestHandler name="/select" class="solr.SearchHandler">
    <lst name="defaults">
      <str name="defType">bieming</str>
      <str name="qf">title text</str>
      <str name="mm">100%</str>
      <str name="df">text</str>
    </lst>
    <arr name="first-components">
      <str>biemingVersion</str>
    </arr>
  </requestHandler>
</config>
