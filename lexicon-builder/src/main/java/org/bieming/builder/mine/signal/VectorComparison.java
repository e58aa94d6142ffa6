package org.bieming.builder.mine.signal;

import java.util.List;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.vectors.VectorMath;

/** Describes a term by its Word2Vec vector, which is zero if the term is no word of its own. */
record VectorComparison(PreparedCrawl crawl) implements Comparison<float[]> {
    @Override
    public List<Fit> fits() {
        return List.of(Fit.VECTOR);
    }

    @Override
    public float[] describe(Term term) {
        return crawl.space().vectorOf(crawl.words().idOf(term.key()));
    }

    @Override
    public float[] describe(List<Anchor> members) {
        float[] sum = new float[crawl.space().dimension()];
        for (Anchor anchor : members) {
            int word = crawl.words().idOf(anchor.key());
            crawl.space().add(word, (float) Math.sqrt(crawl.words().count(word)), sum);
        }
        VectorMath.normalize(sum, 0, sum.length);
        return sum;
    }

    @Override
    public Against<float[]> against(List<float[]> names) {
        return (term, chosen) -> new float[][] {cosines(term, names, chosen)};
    }

    /** For vectors of length one. */
    static float[] cosines(float[] term, List<float[]> names, Contest chosen) {
        float[] cosines = new float[chosen.size()];
        for (int i = 0; i < cosines.length; i++) {
            cosines[i] = VectorMath.dot(term, names.get(chosen.nameAt(i)));
        }
        return cosines;
    }
}
