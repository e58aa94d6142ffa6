package org.bieming.builder.input.title;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A title with what is known around it at one stage of reading.
 *
 * @param brands the spellings of its brand that have been found, the surest first
 */
public record TitleContext(Title title, int catalogSize, BrandWords brandWords, List<TitleSpan> brands) {
    /** For the time before the brands of the other titles are known. */
    public static TitleContext alone(Title title, int catalogSize, List<TitleSpan> brands) {
        return new TitleContext(title, catalogSize, BrandWords.NONE, brands);
    }

    /** The contexts of a catalogue's titles, given where each writes its brand. */
    public static List<TitleContext> ofAll(List<Title> titles, List<List<TitleSpan>> brands) {
        BrandWords words = new BrandWords(brands);
        return IntStream.range(0, titles.size())
                .mapToObj(i -> new TitleContext(titles.get(i), titles.size(), words, brands.get(i)))
                .toList();
    }

    TitleContext withoutBrand() {
        return new TitleContext(title, catalogSize, brandWords, List.of());
    }

    /** Whether a phrase is the brand in most of the titles that have it. */
    boolean isBrand(TitleSpan span) {
        return 2 * brandWords.titlesOf(span) > span.phrase().titles;
    }

    /** Whether most of the other titles that have a token's word, and at least two, are those of other brands. */
    boolean isSharedWithOtherBrands(int at) {
        TitleSpan brand = brand();
        int titles = new TitleSpan(title, at, at + 1).phrase().titles;
        int own = brand == null ? titles : brandWords.titlesWith(brand, title.token(at));
        return titles - own >= Math.max(2, own);
    }

    boolean isChinese() {
        return title.landmarks().chinese;
    }

    boolean isAccessory() {
        return title.landmarks().accessory;
    }

    @Nullable
    TitleSpan brand() {
        return brands.isEmpty() ? null : brands.get(0);
    }

    /** The token after the brand's spellings; the title's lead where it has none. */
    int afterBrand() {
        int end = brands.isEmpty() ? title.lead() : 0;
        for (TitleSpan brand : brands) {
            end = Math.max(end, brand.to());
        }
        // The com of a brand that is an address.
        return title.separator(end) == TitleToken.Separator.JOINT && title.classAt(end) == WordClass.COMPANY
                ? end + 1
                : end;
    }

    /** Whether a phrase is neither the brand nor what an accessory fits. */
    boolean isFree(TitleSpan span) {
        if (title.landmarks().isFitted(span.from()) || title.landmarks().isFitted(span.to() - 1)) {
            return false;
        }
        for (TitleSpan brand : brands) {
            if (brand.overlaps(span)) {
                return false;
            }
        }
        return true;
    }
}
