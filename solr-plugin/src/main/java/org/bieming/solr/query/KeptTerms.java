package org.bieming.solr.query;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.lucene.index.IndexReaderContext;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.util.BytesRef;

/**
 * Where one query's terms lie in the dictionaries of one index, as Lucene's {@code TermStates} has it for one term. It
 * fills as the query runs, on any threads, and does not keep the index open.
 */
record KeptTerms(Object index, List<Map<BytesRef, SegmentTerms.Found>> bySegment) {
    static final KeptTerms NONE = new KeptTerms(new Object(), List.of());

    static KeptTerms of(IndexReaderContext index) {
        return new KeptTerms(
                index.id(),
                Stream.<Map<BytesRef, SegmentTerms.Found>>generate(ConcurrentHashMap::new)
                        .limit(index.leaves().size())
                        .toList());
    }

    /** For a segment of any other index, a map that starts empty and is not kept. */
    Map<BytesRef, SegmentTerms.Found> in(LeafReaderContext leaf) {
        return ReaderUtil.getTopLevelContext(leaf).id().equals(index) ? bySegment.get(leaf.ord) : new HashMap<>();
    }
}
