package org.bieming.builder.mine.signal;

import java.util.List;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.bieming.builder.mine.anchor.PreparedCrawl;
import org.bieming.builder.vectors.VectorMath;

/** Where Word2Vec puts the term among the names. A term that is no word of its own has the zero vector. */
final class VectorSignal implements Signal {
    private final PreparedCrawl study;
    private final Anchors anchors;
    private final float[][] names;

    /** The direction that all the catalogue's names share. */
    private final float[] shared;

    VectorSignal(PreparedCrawl study, Anchors anchors) {
        this.study = study;
        this.anchors = anchors;
        names = new float[anchors.nameCount()][];
        shared = new float[study.space().dimension()];
        for (int name = 0; name < names.length; name++) {
            names[name] = vectorOf(anchors.of(name));
            VectorMath.axpy(1, names[name], 0, shared, 0, shared.length);
        }
        VectorMath.normalize(shared, 0, shared.length);
    }

    @Override
    public Reading read(Term term) {
        float[] vector = vectorOf(term.key());
        float[] fits = new float[names.length];
        for (int name = 0; name < fits.length; name++) {
            fits[name] = VectorMath.dot(vector, names[name]);
        }
        Anchor itself = anchors.withKey(term.key());
        if (itself != null) {
            fits[itself.name()] = VectorMath.dot(vector, vectorOf(anchors.without(itself.name(), term.key())));
        }
        NameFits cosine = new NameFits(fits);
        Reading reading = (name, sheet) -> {
            double nearest = 0;
            for (Anchor anchor : anchors.without(name, term.key())) {
                nearest = Math.max(nearest, VectorMath.dot(vector, vectorOf(anchor.key())));
            }
            sheet.set(Measure.VECTOR, cosine.fit(name));
            sheet.set(Measure.VECTOR_NEAREST, nearest);
            sheet.set(Measure.VECTOR_MARGIN, cosine.margin(name));
            sheet.set(Measure.VECTOR_Z, cosine.standardScore(name));
            sheet.set(Measure.VECTOR_NAME_LIKE, VectorMath.dot(vector, shared));
        };
        return Reading.favouring(reading, cosine);
    }

    private float[] vectorOf(List<Anchor> members) {
        float[] sum = new float[study.space().dimension()];
        for (Anchor anchor : members) {
            int word = study.words().idOf(anchor.key());
            study.space().add(word, (float) Math.sqrt(study.words().count(word)), sum);
        }
        VectorMath.normalize(sum, 0, sum.length);
        return sum;
    }

    private float[] vectorOf(String key) {
        return study.space().vectorOf(study.words().idOf(key));
    }
}
