package org.bieming.cli.solr;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.ExtendWith;

/** Marks the tests that take a {@link RealSolr}. Only {@code .ci/other-solr} runs them. */
@Retention(RetentionPolicy.RUNTIME)
@Tag("real-solr")
@EnabledIfSystemProperty(named = SolrNode.DISTRIBUTION, matches = ".+")
@ExtendWith(RealSolr.Shared.class)
@interface OnRealSolr {}
