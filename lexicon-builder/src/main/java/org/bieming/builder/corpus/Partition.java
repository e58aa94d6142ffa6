package org.bieming.builder.corpus;

/** Finds which of some consecutive parts of a corpus holds a position, in about two reads of memory. */
final class Partition {
    private final int[] starts;

    /** A block is about as long as a part. */
    private final int blockBits;

    private final int[] partOfBlock;

    /** {@code starts} has one more entry, for the end of the last part. Parts may be empty. */
    Partition(int[] starts) {
        this.starts = starts;
        int end = starts[starts.length - 1];
        blockBits = Integer.numberOfTrailingZeros(Integer.highestOneBit(Math.max(1, end / starts.length)));
        partOfBlock = new int[(end >> blockBits) + 1];
        for (int block = 0, part = 0; block < partOfBlock.length; block++) {
            while (part + 2 < starts.length && starts[part + 1] <= block << blockBits) {
                part++;
            }
            partOfBlock[block] = part;
        }
    }

    int partAt(int position) {
        int part = partOfBlock[position >> blockBits];
        while (starts[part + 1] <= position) {
            part++;
        }
        return part;
    }
}
