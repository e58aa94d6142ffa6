package org.bieming.builder.mine.signal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.bieming.builder.corpus.Alphabet.Script;
import org.bieming.builder.corpus.Corpus;
import org.bieming.builder.corpus.Spans;
import org.bieming.builder.corpus.term.Connective;
import org.bieming.builder.corpus.term.MentionMap;
import org.bieming.builder.corpus.term.Term;
import org.bieming.builder.mine.anchor.Anchor;
import org.bieming.builder.mine.anchor.Anchors;
import org.jspecify.annotations.Nullable;

/** In what part of a term's documents it meets each of its contenders, in each way. */
final class Meetings {
    static final int NEARBY_UNITS = 200;

    private static final int KINDS = Meeting.values().length;

    private final Corpus corpus;
    private final Anchors anchors;
    private final Subjects subjects;
    private final Contest contenders;

    /** The term as an anchor, which does not meet itself. */
    private final @Nullable Anchor itself;

    private final int documents;

    /** By place and then by kind. One more place stands for all other names, which count only right beside the term. */
    private final float[] rates;

    /** By place, the bits of one mention's meetings; and the places that have any. */
    private final int[] bits;

    private final IntArrayList met = new IntArrayList();

    Meetings(Corpus corpus, Anchors anchors, Subjects subjects, Term term, Contest contenders) {
        this.corpus = corpus;
        this.anchors = anchors;
        this.subjects = subjects;
        this.contenders = contenders;
        itself = anchors.withKey(term.key());
        bits = new int[contenders.size() + 1];
        rates = new float[bits.length * KINDS];
        long[] mentions = term.mentions();
        int[] all = corpus.documentsOf(mentions);
        documents = all.length;
        int from = 0;
        for (int document : all) {
            int to = from;
            while (to < mentions.length && Spans.start(mentions[to]) < corpus.documentStart(document + 1)) {
                to++;
            }
            for (int i = from; i < to; i++) {
                meetAround(mentions[i], document);
                count(1f / (to - from) / documents);
            }
            from = to;
        }
    }

    int documents() {
        return documents;
    }

    float rate(int name, Meeting meeting) {
        return rates[contenders.placeOf(name) * KINDS + meeting.ordinal()];
    }

    /** The sum over all names, for a way to meet that needs the two side by side. */
    double rateOfAll(Meeting meeting) {
        double sum = 0;
        for (int at = meeting.ordinal(); at < rates.length; at += KINDS) {
            sum += rates[at];
        }
        return sum;
    }

    private void meetAround(long span, int document) {
        int subject = subjects.of(document);
        if (subject != Subjects.UNKNOWN && contenders.placeOf(subject) >= 0) {
            note(contenders.placeOf(subject), Meeting.TITLE.bit());
        }
        MentionMap known = anchors.mentions();
        int sentence = corpus.sentenceAt(Spans.start(span));
        int last = known.firstEndingAfter(corpus.documentStart(document + 1));
        for (int i = known.firstEndingAfter(corpus.documentStart(document)); i < last; i++) {
            long other = known.span(i);
            int place = contenders.placeOf(anchors.nameOf(i));
            int gap = Math.max(Spans.start(other) - Spans.end(span), Spans.start(span) - Spans.end(other));
            if ((place >= 0 || gap <= Connective.MAX_GAP) && gap >= 0 && !isItself(i)) {
                int found = Meeting.DOCUMENT.bit()
                        | (Spans.start(other) < corpus.bodyStart(document) ? Meeting.TITLE.bit() : 0);
                note(
                        place >= 0 ? place : contenders.size(),
                        found | (gap <= NEARBY_UNITS ? nearby(span, sentence, other) : 0));
            }
        }
    }

    private boolean isItself(int mention) {
        return itself != null
                && anchors.all().get(anchors.mentions().owner(mention)).key().equals(itself.key());
    }

    private int nearby(long span, int sentence, long other) {
        int otherSentence = corpus.sentenceAt(Spans.start(other));
        if (otherSentence == sentence) {
            return Meeting.NEARBY.bit() | Meeting.PARAGRAPH.bit() | Meeting.SENTENCE.bit() | joint(span, other);
        }
        boolean oneWriter = corpus.paragraphOf(otherSentence) == corpus.paragraphOf(sentence);
        return Meeting.NEARBY.bit() | (oneWriter ? Meeting.PARAGRAPH : Meeting.NEARBY_REPLY).bit();
    }

    private int joint(long span, long other) {
        int from = Math.min(Spans.end(span), Spans.end(other));
        int to = Math.max(Spans.start(span), Spans.start(other));
        return switch (Connective.between(corpus, from, to)) {
            case ADJACENT -> (isGloss(span, other) ? Meeting.NAMED : Meeting.ADJACENT).bit();
            case CONTRAST -> Meeting.CONTRASTED.bit();
            case NAMING -> Meeting.NAMED.bit();
            case OTHER -> 0;
        };
    }

    /** A Chinese name with its Latin one straight after it, or the reverse. */
    private boolean isGloss(long span, long other) {
        if ((corpus.script(Spans.start(span)) == Script.HAN) == (corpus.script(Spans.start(other)) == Script.HAN)) {
            return false;
        }
        int length = corpus.key(span).length();
        int otherLength = corpus.key(other).length();
        return Math.min(length, otherLength) > 1 && Math.max(length, otherLength) > 4;
    }

    private void note(int place, int found) {
        if (bits[place] == 0) {
            met.add(place);
        }
        bits[place] |= found;
    }

    private void count(float weight) {
        while (!met.isEmpty()) {
            int place = met.popInt();
            for (; bits[place] != 0; bits[place] &= bits[place] - 1) {
                rates[place * KINDS + Integer.numberOfTrailingZeros(bits[place])] += weight;
            }
        }
    }
}
