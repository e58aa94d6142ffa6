<?xml version="1.0" encoding="UTF-8"?>
<schema name="bieming" version="1.7">
  <uniqueKey>id</uniqueKey>

  <field name="id" type="string" required="true"/>
  <field name="title" type="text_bieming"/>
  <field name="text" type="text_bieming"/>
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
