<?xml version="1.0" encoding="UTF-8"?>
<schema name="bieming" version="1.7">
  <uniqueKey>id</uniqueKey>

  <field name="id" type="string" required="true"/>
  <field name="title" type="text_bieming"/>
  <field name="text" type="text_bieming"/>

  <!-- What a review hangs on: the crawl's own value, usually a listing's id, and then the product as the catalogue has it.
       Only the name is searched by default. A listing's title would match every review of it by its sales talk. -->
  <field name="product" type="string"/>
  <field name="product_name" type="text_bieming"/>
  <field name="brand" type="string"/>
  <field name="model" type="string"/>
  <field name="rating" type="double"/>
  <field name="date" type="date"/>

  <field name="_version_" type="long" indexed="false" stored="false"/>

  <dynamicField name="*_t" type="text_bieming"/>
  <dynamicField name="*_txt" type="text_bieming" multiValued="true"/>
  <dynamicField name="*_s" type="string"/>
  <dynamicField name="*_ss" type="string" multiValued="true"/>
  <dynamicField name="*_l" type="long"/>
  <dynamicField name="*_d" type="double"/>
  <dynamicField name="*_dt" type="date"/>

  <!-- The index does not depend on the lexicon, so a new lexicon needs no reindexing.
       The bieming parser uses only the index analyzer. The query analyzer is for edismax and the other parsers. -->
  <fieldType name="text_bieming" class="solr.TextField" positionIncrementGap="100" autoGeneratePhraseQueries="true">
    <analyzer type="index">
      <tokenizer name="bieming"/>
    </analyzer>
    <analyzer type="query">
      <tokenizer name="bieming"/>
      <filter name="biemingLiveAlias"/>
    </analyzer>
    <analyzer type="multiterm">
      <tokenizer name="keyword"/>
      <filter name="cjkWidth"/>
      <filter name="lowercase"/>
    </analyzer>
  </fieldType>

  <fieldType name="string" class="solr.StrField" docValues="true" sortMissingLast="true"/>
  <fieldType name="long" class="solr.LongPointField" docValues="true"/>
  <fieldType name="double" class="solr.DoublePointField" docValues="true"/>
  <fieldType name="date" class="solr.DatePointField" docValues="true"/>
</schema>
