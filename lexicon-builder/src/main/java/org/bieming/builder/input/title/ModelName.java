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
record ModelName(TitleSpan span, boolean hasSeries, boolean marked) {
    /** In characters. A shorter code beside a name is too often something else. */
    private static final int SHORTEST_CODE = 5;

    static Optional<ModelName> in(TitleContext context) {
        return beforeBrand(context).or(() -> afterBrand(context));
    }

    /** Some titles open with the model, and name the brand later. */
    private static Optional<ModelName> beforeBrand(TitleContext context) {
        TitleSpan brand = context.brand();
        int lead = context.title().lead();
        return brand == null || brand.from() <= lead
                ? Optional.empty()
                : new ModelNameParser(context)
                        .parseFrom(lead)
                        .filter(name -> name.marked && name.hasSeries && name.span.to() < brand.from());
    }

    private static Optional<ModelName> afterBrand(TitleContext context) {
        Optional<ModelName> first = new ModelNameParser(context).parseFrom(context.afterBrand());
        // A Latin word between a Chinese brand and its series, as in 戴尔DELL成就3400, is most likely the brand again.
        return first.filter(name -> context.isChinese() && !name.marked && !name.span.isChinese())
                .flatMap(word -> new ModelNameParser(context).parseFrom(word.span.to()))
                .filter(name -> name.marked
                        && name.hasSeries
                        && name.span.from() == first.orElseThrow().span.to())
                .or(() -> first);
    }

    /**
     * The model's spellings, given the title's code. Each becomes an alias, so a code counts only beside the name or
     * by itself. In a list of parts, or in the titles of other brands too, it is more likely a chip's.
     */
    List<TitleSpan> withCode(TitleSpan code, TitleContext context) {
        Title title = span.title();
        if (code.from() == span.from()) {
            boolean readsFurther = code.to() > span.to() && title.separator(span.to()) != Separator.SPACE;
            return List.of(readsFurther ? code : span);
        }
        boolean placed = code.overlaps(span)
                ? code.to() >= span.to()
                : code.from() == span.to() || code.to() == span.from() || standsAlone(code);
        boolean own = code.first().shape() != Shape.WORD_AND_NUMBER && !context.isSharedWithOtherBrands(code.from());
        return placed && own && code.length() >= SHORTEST_CODE ? List.of(span, code) : List.of(span);
    }

    private static boolean standsAlone(TitleSpan code) {
        Separator after = code.title().separator(code.to());
        boolean endsTitle = after == Separator.EDGE && code.first().inside() == Bracket.NONE;
        return endsTitle || (!code.first().before().isWithinName() && !after.isWithinName());
    }
}
