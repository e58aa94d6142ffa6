package org.bieming.builder.mine.signal;

/** One input of the scorer. */
public enum Measure {
    DOCUMENTS(MeasureGroup.FREQUENCY, Trend.FREE),
    BURSTINESS(MeasureGroup.FREQUENCY, Trend.FREE),
    NAME_COUNT(MeasureGroup.FREQUENCY, Trend.FREE),
    COUNT_RATIO(MeasureGroup.FREQUENCY, Trend.FREE),
    LENGTH(MeasureGroup.WHOLE, Trend.FREE),
    LETTERS(MeasureGroup.NAME_LIKE, Trend.FREE),
    DIGITS(MeasureGroup.NAME_LIKE, Trend.FREE),
    ENTROPY_LEAST(MeasureGroup.WHOLE, Trend.RISING),
    ENTROPY_SUM(MeasureGroup.WHOLE, Trend.RISING),
    TOP_LEFT(MeasureGroup.WHOLE, Trend.FALLING),
    TOP_RIGHT(MeasureGroup.WHOLE, Trend.FALLING),
    MARK_LEFT(MeasureGroup.WHOLE, Trend.RISING),
    MARK_RIGHT(MeasureGroup.WHOLE, Trend.RISING),
    ALIGNED(MeasureGroup.WHOLE, Trend.RISING),
    APART(MeasureGroup.WHOLE, Trend.RISING),
    AS_WORD(MeasureGroup.WHOLE, Trend.RISING),
    FREE(MeasureGroup.WHOLE, Trend.FREE),
    PARTS(MeasureGroup.WHOLE, Trend.FREE),
    COHESION(MeasureGroup.WHOLE, Trend.RISING),
    COMMON_EDGE(MeasureGroup.WHOLE, Trend.FALLING),
    FUNCTION_EDGE(MeasureGroup.WHOLE, Trend.FALLING),
    NUMBERED(MeasureGroup.NAME_LIKE, Trend.FREE),
    NAME_LIKE(MeasureGroup.NAME_LIKE, Trend.RISING),
    CAPITALISED(MeasureGroup.NAME_LIKE, Trend.RISING),
    LISTED(MeasureGroup.NAME_LIKE, Trend.FALLING),
    OVERUSE(MeasureGroup.NAME_LIKE, Trend.RISING),
    NO_NOUN(MeasureGroup.NAME_LIKE, Trend.FALLING),
    CONFLICT(MeasureGroup.FORM, Trend.FALLING),
    NAME_EVIDENCE(MeasureGroup.FORM, Trend.RISING),
    NAME_EXPLAINS(MeasureGroup.FORM, Trend.RISING),
    NAME_KEPT(MeasureGroup.FORM, Trend.RISING),
    ALIASES(MeasureGroup.ALIAS_FORM, Trend.FREE),
    ALIAS_EVIDENCE(MeasureGroup.ALIAS_FORM, Trend.RISING),
    SOUND(MeasureGroup.FORM, Trend.RISING),
    ONE_TYPO(MeasureGroup.FORM, Trend.RISING),
    TYPOS(MeasureGroup.FORM, Trend.FALLING),
    WRAPS(MeasureGroup.FORM, Trend.FREE),
    INSIDE(MeasureGroup.FORM, Trend.FREE),
    OTHER_SCRIPT(MeasureGroup.FORM, Trend.FREE),
    NUMBER(MeasureGroup.FORM, Trend.FREE),
    BRAND_ADDED(MeasureGroup.FORM, Trend.RISING),
    HOLDS_OTHER(MeasureGroup.MARGIN, Trend.FALLING),
    EVIDENCE(MeasureGroup.FORM, Trend.RISING),
    EXPLAINS(MeasureGroup.FORM, Trend.RISING),
    KEPT(MeasureGroup.FORM, Trend.RISING),
    ADDED(MeasureGroup.FORM, Trend.FALLING),
    SAME(MeasureGroup.FORM, Trend.FREE),
    HOMOPHONE(MeasureGroup.FORM, Trend.FREE),
    LOOSE_HOMOPHONE(MeasureGroup.FORM, Trend.FREE),
    STARTS_ALIKE(MeasureGroup.FORM, Trend.RISING),
    ENDS_ALIKE(MeasureGroup.FORM, Trend.RISING),
    STRETCHES(MeasureGroup.FORM, Trend.FREE),
    INITIALS(MeasureGroup.FORM, Trend.RISING),
    GROWTH(MeasureGroup.FORM, Trend.FREE),
    AFFIX(MeasureGroup.FORM, Trend.RISING),
    MASKED(MeasureGroup.FORM, Trend.RISING),
    DERIVED(MeasureGroup.FORM, Trend.FALLING),
    REWRITTEN(MeasureGroup.FORM, Trend.RISING),
    DISTINCTIVE(MeasureGroup.MARGIN, Trend.RISING),
    PIECES_KEPT(MeasureGroup.FORM, Trend.RISING),
    ADDITION_SHARE(MeasureGroup.FORM, Trend.FREE),
    KEPT_SPREAD(MeasureGroup.FORM, Trend.FALLING),
    DROPPED_SPREAD(MeasureGroup.FORM, Trend.RISING),
    KEPT_LISTED(MeasureGroup.FORM, Trend.FALLING),
    VECTOR(MeasureGroup.USAGE, Trend.RISING),
    VECTOR_NEAREST(MeasureGroup.USAGE, Trend.RISING),
    VECTOR_MARGIN(MeasureGroup.MARGIN, Trend.RISING),
    VECTOR_Z(MeasureGroup.MARGIN, Trend.RISING),
    VECTOR_NAME_LIKE(MeasureGroup.NAME_LIKE, Trend.FREE),
    SLOT_COSINE(MeasureGroup.USAGE, Trend.RISING),
    SLOT_COSINE_MARGIN(MeasureGroup.MARGIN, Trend.RISING),
    SLOT_COSINE_Z(MeasureGroup.MARGIN, Trend.RISING),
    SLOT_SAMENESS(MeasureGroup.USAGE, Trend.RISING),
    SLOT_SAMENESS_MARGIN(MeasureGroup.MARGIN, Trend.RISING),
    SLOT_RELIABILITY(MeasureGroup.NAME_LIKE, Trend.FREE),
    SLOT_LIKELIHOOD(MeasureGroup.USAGE, Trend.RISING),
    SLOT_LIKELIHOOD_MARGIN(MeasureGroup.MARGIN, Trend.RISING),
    SLOT_NAME_LIKE(MeasureGroup.NAME_LIKE, Trend.FREE),
    NEAR_COSINE(MeasureGroup.USAGE, Trend.RISING),
    NEAR_COSINE_MARGIN(MeasureGroup.MARGIN, Trend.RISING),
    NEAR_COSINE_Z(MeasureGroup.MARGIN, Trend.RISING),
    NEAR_SAMENESS(MeasureGroup.USAGE, Trend.RISING),
    NEAR_SAMENESS_MARGIN(MeasureGroup.MARGIN, Trend.RISING),
    NEAR_RELIABILITY(MeasureGroup.NAME_LIKE, Trend.FREE),
    NEAR_LIKELIHOOD(MeasureGroup.USAGE, Trend.RISING),
    NEAR_LIKELIHOOD_MARGIN(MeasureGroup.MARGIN, Trend.RISING),
    NEAR_NAME_LIKE(MeasureGroup.NAME_LIKE, Trend.FREE),
    WIDE_COSINE(MeasureGroup.TOPIC, Trend.RISING),
    WIDE_COSINE_MARGIN(MeasureGroup.MARGIN, Trend.RISING),
    WIDE_COSINE_Z(MeasureGroup.MARGIN, Trend.RISING),
    WIDE_SAMENESS(MeasureGroup.TOPIC, Trend.RISING),
    WIDE_SAMENESS_MARGIN(MeasureGroup.MARGIN, Trend.RISING),
    WIDE_RELIABILITY(MeasureGroup.NAME_LIKE, Trend.FREE),
    WIDE_LIKELIHOOD(MeasureGroup.TOPIC, Trend.RISING),
    WIDE_LIKELIHOOD_MARGIN(MeasureGroup.MARGIN, Trend.RISING),
    WIDE_NAME_LIKE(MeasureGroup.NAME_LIKE, Trend.FREE),
    DOCUMENT_EXCESS(MeasureGroup.COMPANY, Trend.RISING),
    DOCUMENT_MARGIN(MeasureGroup.MARGIN, Trend.RISING),
    DOCUMENT_LIFT(MeasureGroup.COMPANY, Trend.RISING),
    NEARBY_EXCESS(MeasureGroup.COMPANY, Trend.RISING),
    NEARBY_MARGIN(MeasureGroup.MARGIN, Trend.RISING),
    NEARBY_LIFT(MeasureGroup.COMPANY, Trend.RISING),
    NEARBY_SURPRISE(MeasureGroup.COMPANY, Trend.RISING),
    TITLE(MeasureGroup.COMPANY, Trend.RISING),
    REPLY(MeasureGroup.COMPANY, Trend.RISING),
    CLOSEST_MARGIN(MeasureGroup.MARGIN, Trend.RISING),
    SENTENCE(MeasureGroup.CONTRAST, Trend.FALLING),
    SENTENCE_OF_NEARBY(MeasureGroup.CONTRAST, Trend.FALLING),
    PARAGRAPH_OF_NEARBY(MeasureGroup.CONTRAST, Trend.FALLING),
    ADJACENT(MeasureGroup.CONTRAST, Trend.FREE),
    CONTRASTED(MeasureGroup.CONTRAST, Trend.FALLING),
    CONTRASTED_SHARE(MeasureGroup.CONTRAST, Trend.FALLING),
    CONTRASTED_WITH_OTHERS(MeasureGroup.NAME_LIKE, Trend.RISING),
    ADJACENT_TO_OTHERS(MeasureGroup.NAME_LIKE, Trend.FREE),
    NAMED(MeasureGroup.NAMING, Trend.RISING),
    NAMED_TIMES(MeasureGroup.NAMING, Trend.RISING),
    TITLE_MARGIN(MeasureGroup.MARGIN, Trend.RISING),
    NEARBY_Z(MeasureGroup.MARGIN, Trend.RISING),
    SLOT_COSINE_STANDING(MeasureGroup.USAGE, Trend.RISING),
    NEAR_COSINE_STANDING(MeasureGroup.USAGE, Trend.RISING),
    NEAR_SAMENESS_STANDING(MeasureGroup.USAGE, Trend.RISING),
    NEAR_LIKELIHOOD_STANDING(MeasureGroup.USAGE, Trend.RISING),
    WIDE_SAMENESS_STANDING(MeasureGroup.USAGE, Trend.RISING),
    VECTOR_STANDING(MeasureGroup.USAGE, Trend.RISING),
    NEARBY_LIFT_STANDING(MeasureGroup.USAGE, Trend.RISING),
    NEARBY_SURPRISE_STANDING(MeasureGroup.USAGE, Trend.RISING);

    /** What more of a measure may do to a score. Holding the scorer to this keeps it from learning the accidents of one domain. */
    public enum Trend {
        RISING,
        FALLING,
        FREE;

        public boolean allows(double change) {
            return this == FREE || (this == RISING ? change >= 0 : change <= 0);
        }
    }

    private final MeasureGroup group;
    private final Trend trend;

    Measure(MeasureGroup group, Trend trend) {
        this.group = group;
        this.trend = trend;
    }

    public MeasureGroup group() {
        return group;
    }

    public Trend trend() {
        return trend;
    }
}
