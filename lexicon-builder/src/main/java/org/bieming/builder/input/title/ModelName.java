package org.bieming.builder.input.title;

import java.util.List;
import java.util.Optional;
import org.bieming.builder.input.title.TitleToken.Bracket;
import org.bieming.builder.input.title.TitleToken.Separator;
import org.bieming.builder.input.title.TitleToken.Shape;

/**
 * What follows a title's brand, read as the name of a model: the words of a series, then marks (a number, a short code,
 * an edition, a generation), then perhaps a word for a variant. Any may be missing: Droid Turbo, 9X, 战66四代, MateBook X
 * Pro, Moto G7 Play.
 *
 * @param marked whether it has a mark, as words that only describe the goods do not
 */
record ModelName(Stretch stretch, boolean hasSeries, boolean marked) {
    /** In characters. A shorter code beside a name is too often something else. */
    private static final int SHORTEST_CODE = 5;

    static Optional<ModelName> in(Setting setting) {
        return new ModelNameParser(setting).parse();
    }

    /**
     * The model's spellings, given the title's code. Each becomes an alias, so a code counts only beside the name or
     * by itself. In a list of parts, or in the titles of other brands too, it is more likely a chip's.
     */
    List<Stretch> withCode(Stretch code, Setting setting) {
        Title title = stretch.title();
        if (code.from() == stretch.from()) {
            boolean readsFurther = code.to() > stretch.to() && title.separator(stretch.to()) != Separator.SPACE;
            return List.of(readsFurther ? code : stretch);
        }
        boolean placed = code.overlaps(stretch)
                ? code.to() >= stretch.to()
                : code.from() == stretch.to() || code.to() == stretch.from() || standsAlone(code);
        boolean own = code.first().shape() != Shape.WORD_AND_NUMBER && !setting.isSharedWithOtherBrands(code.from());
        return placed && own && code.length() >= SHORTEST_CODE ? List.of(stretch, code) : List.of(stretch);
    }

    private static boolean standsAlone(Stretch code) {
        Separator after = code.title().separator(code.to());
        boolean endsTitle = after == Separator.EDGE && code.first().inside() == Bracket.NONE;
        return endsTitle || (!code.first().before().isWithinName() && !after.isWithinName());
    }
}
