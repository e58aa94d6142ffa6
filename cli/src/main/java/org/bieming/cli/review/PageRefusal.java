package org.bieming.cli.review;

import java.util.List;

/** Says why a request was not carried out. It has no words of its own: the page has them, in each of its languages. */
final class PageRefusal extends RuntimeException {
    /** Each is a label of the page, with the HTTP status of the answer. */
    enum Cause {
        BAD_REQUEST(400),
        UNKNOWN_NAME(400),
        UNKNOWN_LISTING(400),
        UNSEARCHABLE(400),
        SAME_AS_NAME(400),
        OTHER_NAME(400),
        SAME_PAIR_TWICE(400),
        BAD_QUERY(400),
        NO_CRAWLS(400),
        BAD_FILE(400),
        FOREIGN(403),
        NOT_FOUND(404),
        /** The pair has a verdict that the page had not seen. */
        CONFLICT(409),
        /** The term is live for another product. */
        TAKEN(409),
        /** The folder has changed since the page showed what an apply would do. */
        OUTDATED(409),
        FAILED(500);

        private final int status;

        Cause(int status) {
            this.status = status;
        }

        int status() {
            return status;
        }
    }

    /** What the page is sent. The values fill the gaps of the cause's label. */
    record Answer(Cause cause, List<Object> values) {}

    private final transient Answer answer;

    PageRefusal(Cause cause, Object... values) {
        super(cause + " " + List.of(values));
        answer = new Answer(cause, List.of(values));
    }

    Answer answer() {
        return answer;
    }
}
