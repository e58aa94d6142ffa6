package org.bieming.builder.mine.signal;

/** The inputs of the scorer, under the signals that write them. None names a word of any domain. */
public enum Measure {
    // TermSignal
    /** The log of the documents that hold the term. */
    DOCUMENTS(MeasureGroup.FREQUENCY, Trend.FREE),
    /** Its mentions for each of those documents. */
    BURSTINESS(MeasureGroup.FREQUENCY, Trend.FREE),
    /** The log of the mentions of the name and its aliases. */
    NAME_COUNT(MeasureGroup.FREQUENCY, Trend.FREE),
    /** The log of the term's mentions over those. */
    COUNT_RATIO(MeasureGroup.FREQUENCY, Trend.FREE),
    /** In syllables. */
    LENGTH(MeasureGroup.WHOLE, Trend.FREE),
    /** The part of it that is letters. */
    LETTERS(MeasureGroup.NAME_LIKE, Trend.FREE),
    /** How varied its neighbours are, on its less free side. */
    EDGE_VARIETY(MeasureGroup.WHOLE, Trend.RISING),
    /** The part of its mentions that cut through no dictionary word. */
    ALIGNED(MeasureGroup.WHOLE, Trend.RISING),
    /** The part that are a word of their own. */
    AS_WORD(MeasureGroup.WHOLE, Trend.RISING),
    /** The part of its occurrences that are outside any name. */
    FREE(MeasureGroup.WHOLE, Trend.FREE),
    /** The part of its mentions that a number follows. */
    NUMBERED(MeasureGroup.NAME_LIKE, Trend.FREE),
    /** The log odds that a name fills its places. */
    NAME_LIKE(MeasureGroup.NAME_LIKE, Trend.RISING),
    /** The part of its mentions that have a capital; a half where there are no letters. */
    CAPITALISED(MeasureGroup.NAME_LIKE, Trend.RISING),
    /** The log of its frequency in the Chinese dictionary. */
    LISTED(MeasureGroup.NAME_LIKE, Trend.FALLING),
    /** The log of how much commoner it is here than there. */
    OVERUSE(MeasureGroup.NAME_LIKE, Trend.RISING),
    /** Whether it is an English word. */
    ENGLISH(MeasureGroup.NAME_LIKE, Trend.FALLING),

    // SpellingSignal: "a spelling" is the name or any of its known aliases.
    /** The name's length in syllables. */
    NAME_LENGTH(MeasureGroup.FORM, Trend.FREE),
    /** How many aliases of the name are known. */
    ALIASES(MeasureGroup.ALIAS_FORM, Trend.FREE),
    /** Whether only one of the two is Chinese. */
    OTHER_SCRIPT(MeasureGroup.FORM, Trend.FREE),
    /** How alike they sound, in any script. */
    SOUND(MeasureGroup.FORM, Trend.RISING),
    /** The fewest edits between them, for each character. */
    TYPOS(MeasureGroup.FORM, Trend.FALLING),
    /** The length of a spelling that is one edit from the term. */
    ONE_TYPO(MeasureGroup.FORM, Trend.RISING),
    /** Whether that spelling is long, and the term no word. */
    MISSPELT(MeasureGroup.FORM, Trend.RISING),
    /** Whether a spelling holds the term. */
    INSIDE(MeasureGroup.FORM, Trend.FREE),
    /** Whether the term holds a spelling. */
    WRAPS(MeasureGroup.FORM, Trend.FREE),
    /** Whether it holds the name itself. */
    WRAPS_NAME(MeasureGroup.FORM, Trend.FALLING),
    /** Whether it begins or ends with another name. */
    HOLDS_OTHER(MeasureGroup.MARGIN, Trend.FALLING),
    /** From 0 to 4, how directly the glossary gives the term. */
    TRANSLATION(MeasureGroup.NAMING, Trend.RISING),
    /** Whether it is the name's pinyin, or its translation in full. */
    SAME_NAME(MeasureGroup.FORM, Trend.RISING),

    // ModelSignal
    /** Whether its number or suffix makes it another product. */
    CONFLICT(MeasureGroup.FORM, Trend.FALLING),
    /** Whether it is the name with the model's number written otherwise. */
    OTHER_NOTATION(MeasureGroup.FORM, Trend.RISING),
    /** Whether it has the name's number. */
    NUMBER_KEPT(MeasureGroup.FORM, Trend.RISING),
    /** Whether it is the model's code alone: 9X, XR, 870. */
    CODE(MeasureGroup.FORM, Trend.RISING),

    // DerivationSignal
    /** The log odds that it was derived from the name. */
    NAME_EVIDENCE(MeasureGroup.FORM, Trend.RISING),
    /** The same for the likeliest alias. */
    ALIAS_EVIDENCE(MeasureGroup.ALIAS_FORM, Trend.RISING),
    /** The better of those two, whose source the rest describe. */
    EVIDENCE(MeasureGroup.FORM, Trend.RISING),
    /** The part of the term that comes from the source. */
    EXPLAINS(MeasureGroup.FORM, Trend.RISING),
    /** The same, where a translation or a nickname template explains it too. */
    DERIVABLE(MeasureGroup.FORM, Trend.RISING),
    /** The part of the source that is in the term. */
    KEPT(MeasureGroup.FORM, Trend.RISING),
    /** The same, with the pieces that many names share counting less. */
    DISTINCTIVE(MeasureGroup.MARGIN, Trend.RISING),
    /** How many characters became others of the same sound. */
    HOMOPHONE(MeasureGroup.FORM, Trend.FREE),
    /** Whether they share their start. */
    STARTS_ALIKE(MeasureGroup.FORM, Trend.RISING),
    /** Whether they share their end. */
    ENDS_ALIKE(MeasureGroup.FORM, Trend.RISING),
    /** Whether it is the source's initials. */
    INITIALS(MeasureGroup.FORM, Trend.RISING),
    /** Whether it follows a nickname template: 老X, X厂. */
    AFFIX(MeasureGroup.FORM, Trend.RISING),
    /** Whether it hides a character: 某宝. */
    MASKED(MeasureGroup.FORM, Trend.RISING),
    /** Whether it names the fans or the family: X粉, X系列. */
    DERIVED(MeasureGroup.FORM, Trend.FALLING),
    /** Whether it is the part of the name that says what kind of thing it is, or whose. */
    GENERAL_PART(MeasureGroup.NAME_LIKE, Trend.FALLING),
    /** Whether it is any other part of the name, or its initials, and is commoner than the name. */
    SHORT_FORM(MeasureGroup.FORM, Trend.RISING),
    /** How much commoner the part kept of the name is than the name or the term. */
    KEPT_SPREAD(MeasureGroup.FORM, Trend.FALLING),
    /** How much commoner the part dropped is than the part kept. */
    DROPPED_SPREAD(MeasureGroup.FORM, Trend.RISING),
    /** The log of the kept part's frequency in the dictionary. */
    KEPT_LISTED(MeasureGroup.FORM, Trend.FALLING),

    // MeetingSignal
    /** How much oftener than chance the name is near the term's mentions. */
    NEARBY(MeasureGroup.COMPANY, Trend.RISING),
    /** The same as the log of a ratio. */
    NEARBY_LIFT(MeasureGroup.COMPANY, Trend.RISING),
    /** Its lead over the best other name. */
    NEARBY_LEAD(MeasureGroup.MARGIN, Trend.RISING),
    /** The part of its documents that have the name as their title or product. */
    TITLE(MeasureGroup.COMPANY, Trend.RISING),
    /** The part that have it in a nearby reply. */
    REPLY(MeasureGroup.COMPANY, Trend.RISING),
    /** The part that have it in the same sentence. */
    SENTENCE(MeasureGroup.CONTRAST, Trend.FALLING),
    /** The log of that part, among those that have it near. */
    SENTENCE_OF_NEARBY(MeasureGroup.CONTRAST, Trend.FALLING),
    /** The same for one paragraph, among those that have it at all. */
    PARAGRAPH_OF_DOCUMENT(MeasureGroup.CONTRAST, Trend.FALLING),
    /** The part that have it right beside the term. */
    ADJACENT(MeasureGroup.CONTRAST, Trend.FREE),
    /** The part that list or compare the two. */
    CONTRASTED(MeasureGroup.CONTRAST, Trend.FALLING),
    /** The log of how many do. */
    CONTRASTED_TIMES(MeasureGroup.CONTRAST, Trend.FALLING),
    /** The log of the name's share of all that the term is listed with. */
    CONTRASTED_SHARE(MeasureGroup.CONTRAST, Trend.FALLING),
    /** The part that list it with other names. */
    CONTRASTED_WITH_OTHERS(MeasureGroup.NAME_LIKE, Trend.RISING),
    /** The part that have it right beside another name. */
    ADJACENT_TO_OTHERS(MeasureGroup.NAME_LIKE, Trend.FREE),
    /** The part that give one as a name for the other. */
    NAMED(MeasureGroup.NAMING, Trend.RISING),

    // ComparisonSignal: Fit says what each is. Every fit comes plain, scaled, as a lead over
    // other names, and as a standing among other terms.
    SLOT(MeasureGroup.USAGE, Trend.RISING),
    SLOT_SCALED(MeasureGroup.USAGE, Trend.RISING),
    SLOT_LEAD(MeasureGroup.MARGIN, Trend.RISING),
    SLOT_STANDING(MeasureGroup.USAGE, Trend.RISING),
    WORDS(MeasureGroup.USAGE, Trend.RISING),
    WORDS_SCALED(MeasureGroup.USAGE, Trend.RISING),
    WORDS_LEAD(MeasureGroup.MARGIN, Trend.RISING),
    WORDS_STANDING(MeasureGroup.USAGE, Trend.RISING),
    TOPIC(MeasureGroup.TOPIC, Trend.RISING),
    TOPIC_SCALED(MeasureGroup.TOPIC, Trend.RISING),
    TOPIC_LEAD(MeasureGroup.MARGIN, Trend.RISING),
    TOPIC_STANDING(MeasureGroup.USAGE, Trend.RISING),
    VECTOR(MeasureGroup.USAGE, Trend.RISING),
    VECTOR_SCALED(MeasureGroup.USAGE, Trend.RISING),
    VECTOR_LEAD(MeasureGroup.MARGIN, Trend.RISING),
    VECTOR_STANDING(MeasureGroup.USAGE, Trend.RISING),
    THREADS(MeasureGroup.COMPANY, Trend.RISING),
    THREADS_SCALED(MeasureGroup.COMPANY, Trend.RISING),
    THREADS_LEAD(MeasureGroup.MARGIN, Trend.RISING),
    THREADS_STANDING(MeasureGroup.USAGE, Trend.RISING),
    THREAD_LIFT(MeasureGroup.COMPANY, Trend.RISING),
    THREAD_LIFT_SCALED(MeasureGroup.COMPANY, Trend.RISING),
    THREAD_LIFT_LEAD(MeasureGroup.MARGIN, Trend.RISING),
    THREAD_LIFT_STANDING(MeasureGroup.USAGE, Trend.RISING),
    /** How alike two halves of the term's mentions are, in the word on each side. */
    SLOT_AGREEMENT(MeasureGroup.NAME_LIKE, Trend.FREE),
    /** The same in the words around. */
    WORDS_AGREEMENT(MeasureGroup.NAME_LIKE, Trend.FREE);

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
