package org.bieming.builder.input.title;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A title with what is known around it while a slot is being filled. */
public final class Setting {
    final Title title;
    final int catalogSize;
    final BrandWords brandWords;

    /** The spellings of the brand that have been found, the surest first. */
    final List<Stretch> brands;

    /** Tokens of the title; -1 where it has none. */
    final int firstFits;

    final int firstFitted;
    final int firstAccessory;
    final int firstThing;
    final boolean chinese;

    /** The token after the words that say what the goods are. In English, the last of those is their kind. */
    final int firstClauseEnd;

    /** How many tokens before each position could be a model's code. */
    final int[] codesBefore;

    /** Whether the goods are a case, a filter or the like, so that the names in the title are of what they fit. */
    final boolean accessory;

    private final BitSet fitted;

    public Setting(Title title, int catalogSize, BrandWords brandWords, List<Stretch> brands) {
        this.title = title;
        this.catalogSize = catalogSize;
        this.brandWords = brandWords;
        this.brands = brands;
        firstFits = first(WordClass.FITS);
        firstFitted = first(WordClass.FITTED);
        firstAccessory = first(WordClass.ACCESSORY);
        firstThing = first(WordClass.THING);
        firstClauseEnd = firstClauseEnd();
        chinese = IntStream.range(0, title.size())
                .anyMatch(at -> title.token(at).shape().isChinese());
        fitted = fittedTokens();
        accessory = namesAccessory();
        codesBefore = new int[title.size() + 1];
        for (int at = 0; at < title.size(); at++) {
            codesBefore[at + 1] = codesBefore[at] + (isCode(title.token(at)) ? 1 : 0);
        }
    }

    /** The settings of a catalogue's titles, given where each writes its brand. */
    public static List<Setting> ofAll(List<Title> titles, List<List<Stretch>> brands) {
        BrandWords words = new BrandWords(brands);
        return IntStream.range(0, titles.size())
                .mapToObj(i -> new Setting(titles.get(i), titles.size(), words, brands.get(i)))
                .toList();
    }

    Setting withoutBrand() {
        return new Setting(title, catalogSize, brandWords, List.of());
    }

    /** Whether a phrase is the brand in most of the titles that have it. */
    boolean isBrand(Stretch stretch) {
        return 2 * brandWords.titlesOf(stretch) > stretch.phrase().titles;
    }

    /** Whether most of the other titles that have a token's word, and at least two, are those of other brands. */
    boolean isSharedWithOtherBrands(int at) {
        Stretch brand = brand();
        int titles = new Stretch(title, at, at + 1).phrase().titles;
        int own = brand == null ? titles : brandWords.titlesWith(brand, title.token(at));
        return titles - own >= Math.max(2, own);
    }

    boolean isFitted(int at) {
        return fitted.get(at);
    }

    @Nullable
    Stretch brand() {
        return brands.isEmpty() ? null : brands.get(0);
    }

    /** The token after the brand's spellings; the title's lead where it has none. */
    int afterBrand() {
        int end = brands.isEmpty() ? title.lead() : 0;
        for (Stretch brand : brands) {
            end = Math.max(end, brand.to());
        }
        // The com of a brand that is an address.
        return title.separator(end) == TitleToken.Separator.JOINT && title.classAt(end) == WordClass.COMPANY
                ? end + 1
                : end;
    }

    /** Whether a phrase is neither the brand nor what an accessory fits. */
    boolean isFree(Stretch stretch) {
        if (fitted.get(stretch.from()) || fitted.get(stretch.to() - 1)) {
            return false;
        }
        for (Stretch brand : brands) {
            if (brand.overlaps(stretch)) {
                return false;
            }
        }
        return true;
    }

    /** From "for" or 适用于 to the next punctuation or accessory, and from the start of a clause to 专用. */
    private BitSet fittedTokens() {
        BitSet tokens = new BitSet();
        boolean open = false;
        int clause = 0;
        for (int at = 0; at < title.size(); at++) {
            TitleToken token = title.token(at);
            if (!token.before().isWithinName() || token.wordClass() == WordClass.ACCESSORY) {
                open = at > 0 && title.token(at - 1).wordClass() == WordClass.FITS && open;
            }
            open |= token.wordClass() == WordClass.FITS;
            tokens.set(at, open);
            clause = token.before() == TitleToken.Separator.NONE ? clause : at;
            if (token.wordClass() == WordClass.FITTED && at - clause == 1) {
                tokens.set(clause);
            }
        }
        return tokens;
    }

    /** An accessory that comes with the goods is named after a "with", a capacity, or the end of the first clause. */
    private boolean namesAccessory() {
        int things = 0;
        for (int at = 0; at < firstAccessory; at++) {
            TitleToken token = title.token(at);
            things += token.wordClass() == WordClass.THING ? 1 : 0;
            boolean clauseEnds =
                    !chinese && at > title.lead() && !title.separator(at + 1).isWithinName();
            boolean capacity = token.wordClass() == WordClass.QUANTITY && at >= firstAccessory - 2;
            if (clauseEnds || capacity || token.wordClass() == WordClass.LINK || things > 2) {
                return false;
            }
        }
        return firstAccessory >= 0;
    }

    private int firstClauseEnd() {
        int end = afterBrand();
        for (int at = end; at < title.size(); at++) {
            TitleToken token = title.token(at);
            WordClass wordClass = token.wordClass();
            boolean link = wordClass == WordClass.LINK
                    || wordClass == WordClass.FITS
                    || (token.word().key().equals("in") && title.classAt(Math.max(0, at - 1)) != WordClass.QUANTITY);
            boolean stop = (link && token.before() == TitleToken.Separator.SPACE)
                    || !token.before().isWithinName();
            if (stop && end > afterBrand()) {
                break;
            }
            boolean goods = wordClass == WordClass.THING || wordClass == WordClass.ACCESSORY;
            end = goods || (wordClass == WordClass.OTHER && token.word().isInDictionary()) ? at + 1 : end;
        }
        return end;
    }

    private static boolean isCode(TitleToken token) {
        return token.shape().hasDigit() && token.wordClass() == WordClass.OTHER;
    }

    private int first(WordClass wanted) {
        for (int at = 0; at < title.size(); at++) {
            if (title.token(at).wordClass() == wanted) {
                return at;
            }
        }
        return -1;
    }
}
