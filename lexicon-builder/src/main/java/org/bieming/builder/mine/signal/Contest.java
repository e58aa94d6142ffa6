package org.bieming.builder.mine.signal;

import java.util.stream.IntStream;

/** The names that compete for one term. Each has a place, by which the values for it are found in arrays. */
final class Contest {
    private final int[] names;

    /** A bit for each name of the catalogue, and how many contenders come before each 64 of them. */
    private final long[] members;

    private final int[] before;

    /** The names are indexes into the catalogue, in order. */
    Contest(int... names) {
        this.names = names;
        members = new long[names.length == 0 ? 0 : names[names.length - 1] / Long.SIZE + 1];
        before = new int[members.length];
        for (int place = names.length - 1; place >= 0; place--) {
            members[names[place] / Long.SIZE] |= 1L << names[place];
            before[names[place] / Long.SIZE] = place;
        }
    }

    static Contest ofAll(int nameCount) {
        return new Contest(IntStream.range(0, nameCount).toArray());
    }

    int size() {
        return names.length;
    }

    int nameAt(int place) {
        return names[place];
    }

    /** Negative for a name that does not compete. */
    int placeOf(int name) {
        int word = name >> 6;
        return word < members.length && (members[word] & 1L << name) != 0
                ? before[word] + Long.bitCount(members[word] & ((1L << name) - 1))
                : -1;
    }
}
