package org.bieming.builder.input.title;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.bieming.builder.input.glossary.Glossary;
import org.bieming.builder.input.title.TitleToken.Separator;
import org.bieming.text.Pinyin;
import org.bieming.text.TermKey;

/**
 * Settles which two spellings in a title are one brand. A pair becomes an alias, so a wrong one is a wrong search
 * result, and 微软 Surface Pro looks much like 大疆 DJI Mini. Such a pair needs another title, its sound or the glossary to confirm it.
 */
final class BrandPairs {
    private final Set<Set<TitlePhrase>> sure = new HashSet<>();

    BrandPairs(List<TitleContext> contexts) {
        Map<Set<TitlePhrase>, List<TitleContext>> picked = contexts.stream()
                .filter(context -> context.brands().size() == 2)
                .collect(Collectors.groupingBy(context -> Set.of(
                        context.brands().get(0).phrase(),
                        context.brands().get(1).phrase())));
        picked.forEach((pair, titles) -> {
            if (titles.stream().anyMatch(context -> isSure(context, titles.size()))) {
                sure.add(pair);
            }
        });
        contexts.forEach(context -> context.brands().forEach(brand -> neighbours(brand).stream()
                .filter(other -> isInBracketsAfter(other, brand))
                .forEach(other -> sure.add(Set.of(brand.phrase(), other.phrase())))));
    }

    /** The brand, and its other spelling if the title has that just before or after it. */
    List<TitleSpan> withOtherSpelling(TitleSpan brand) {
        return neighbours(brand).stream()
                .filter(other -> isPair(brand, other))
                .findFirst()
                .map(other -> other.from() < brand.from() ? List.of(other, brand) : List.of(brand, other))
                .orElse(List.of(brand));
    }

    /** The phrases in the other script that touch a brand, the longest first. */
    private static List<TitleSpan> neighbours(TitleSpan brand) {
        List<TitleSpan> found = new ArrayList<>();
        for (int size = Title.LONGEST_PHRASE; size > 0; size--) {
            for (int from : new int[] {brand.to(), brand.from() - size}) {
                TitleSpan other = new TitleSpan(brand.title(), from, from + size);
                if (brand.title().phrase(from, from + size) != null && other.isChinese() != brand.isChinese()) {
                    found.add(other);
                }
            }
        }
        return found;
    }

    private boolean isPair(TitleSpan brand, TitleSpan other) {
        return sure.contains(Set.of(brand.phrase(), other.phrase()))
                || isInBracketsAfter(other, brand)
                || (brand.isChinese() ? isSameName(other, brand) : isSameName(brand, other));
    }

    /** As HP is in 惠普(HP), and nothing is in 惠普(USB) or HP(黑色). */
    private static boolean isInBracketsAfter(TitleSpan other, TitleSpan brand) {
        return other.from() == brand.to()
                && other.first().before() == Separator.OPENING
                && other.first().inside() == TitleToken.Bracket.ROUND
                && other.title().separator(other.to()) == Separator.CLOSING
                && (other.first().wordClass() == WordClass.OTHER
                        || other.first().wordClass() == WordClass.UNIT)
                && other.length() > 1
                && !other.hasDigit()
                && !isGeneral(other)
                && !other.hasCommonChinese();
    }

    private static boolean isSameName(TitleSpan latin, TitleSpan chinese) {
        String letters = TermKey.of(latin.text());
        String characters = TermKey.of(chinese.text());
        return chinese.length() > 1
                && (spellsOut(letters, characters)
                        || Glossary.shipped().otherNames(characters).stream()
                                .map(TermKey::of)
                                .anyMatch(letters::equals));
    }

    /** Whether letters are the pinyin of some characters. */
    private static boolean spellsOut(String letters, String characters) {
        if (characters.isEmpty()) {
            return letters.isEmpty();
        }
        return Pinyin.readings(characters.charAt(0)).stream()
                .anyMatch(reading -> letters.startsWith(reading)
                        && spellsOut(letters.substring(reading.length()), characters.substring(1)));
    }

    /** 惠普(HP) is a pair by its form. Any other two must be each other's usual company, and little else. */
    private static boolean isSure(TitleContext context, int titles) {
        TitleSpan first = Collections.min(context.brands(), Comparator.comparingInt(TitleSpan::from));
        TitleSpan second = Collections.max(context.brands(), Comparator.comparingInt(TitleSpan::from));
        Separator between = second.first().before();
        Separator after = context.title().separator(second.to());
        if (isInBracketsAfter(second, first)) {
            return true;
        }
        // Other brackets hold a series or a slogan, and what any shop writes is no brand.
        if (between == Separator.OPENING || isGeneral(first) || isGeneral(second)) {
            return false;
        }
        if (between == Separator.SLASH) {
            return true;
        }
        boolean usual = context.brands().stream()
                .allMatch(one -> context.isBrand(one)
                        && 3 * titles >= context.brandWords().titlesOf(one));
        if (after == Separator.CLOSING) {
            return usual;
        }
        boolean couldStartModel = !second.isChinese()
                && after.isWithinName()
                && !context.title().token(second.to()).shape().isChinese();
        return usual
                && between != Separator.CLOSING
                && !couldStartModel
                && !first.hasCommonChinese()
                && !second.hasCommonChinese();
    }

    private static boolean isGeneral(TitleSpan spelling) {
        boolean goods = spelling.hasCommonChinese() && spelling.last().wordClass() == WordClass.THING;
        return goods
                || spelling.has(WordClass.STANDARD)
                || spelling.has(WordClass.SALES)
                || spelling.has(WordClass.QUANTITY)
                || spelling.has(WordClass.VERSION);
    }
}
