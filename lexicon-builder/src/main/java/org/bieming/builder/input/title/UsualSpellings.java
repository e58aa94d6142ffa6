package org.bieming.builder.input.title;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Shops put a series in a brand's brackets too: 联想(ThinkPad) beside 联想(Lenovo). Only the usual pair is an alias. */
final class UsualSpellings {
    /** For a brand's first spelling, the titles that have each second one. */
    private final Map<TitlePhrase, Map<TitlePhrase, Integer>> seconds = new HashMap<>();

    UsualSpellings(List<TitleContext> contexts) {
        contexts.stream()
                .map(TitleContext::brands)
                .filter(brand -> brand.size() == 2)
                .forEach(brand -> seconds.computeIfAbsent(brand.get(0).phrase(), none -> new HashMap<>())
                        .merge(brand.get(1).phrase(), 1, Integer::sum));
    }

    /** The brand without a second spelling that is rarer than another. */
    List<TitleSpan> of(List<TitleSpan> brand) {
        if (brand.size() < 2) {
            return brand;
        }
        Map<TitlePhrase, Integer> titles = seconds.getOrDefault(brand.get(0).phrase(), Map.of());
        int own = titles.getOrDefault(brand.get(1).phrase(), 0);
        return titles.values().stream().anyMatch(other -> other > own) ? brand.subList(0, 1) : brand;
    }
}
