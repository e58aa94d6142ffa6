package org.bieming.builder.work;

/** Where a long job says how far it has come. */
public interface Progress {
    /** The total of a stage whose size is not known in advance. */
    long UNKNOWN = -1;

    Progress SILENT = new Progress() {
        @Override
        public Stage start(String name, long total) {
            return steps -> {};
        }

        @Override
        public void note(String message) {}
    };

    Stage start(String name, long total);

    /** Tells the user something that they should see whether or not bars are drawn. */
    void note(String message);

    /** One stage of a job. Any thread may advance it. */
    interface Stage extends AutoCloseable {
        void advance(long steps);

        @Override
        default void close() {}
    }
}
