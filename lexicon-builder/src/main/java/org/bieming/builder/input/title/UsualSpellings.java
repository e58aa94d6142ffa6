package org.bieming.builder.input.title;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Shops put a series in a brand's brackets too: 联想(ThinkPad) beside 联想(Lenovo). Only the usual pair is an alias. */
final class UsualSpellings {
    /** For each spelling of a brand, the titles that have each other one beside it. */
    private final Map<TitlePhrase, Map<TitlePhrase, Integer>> partners = new HashMap<>();

    UsualSpellings(List<TitleContext> contexts) {
        contexts.stream()
                .map(TitleContext::brands)
                .filter(brand -> brand.size() == 2)
                .forEach(brand -> {
                    count(brand.get(0), brand.get(1));
                    count(brand.get(1), brand.get(0));
                });
    }

    private void count(TitleSpan spelling, TitleSpan other) {
        partners.computeIfAbsent(spelling.phrase(), none -> new HashMap<>()).merge(other.phrase(), 1, Integer::sum);
    }

    /** Only the first spelling, where either of the two has a commoner partner. */
    List<TitleSpan> of(List<TitleSpan> brand) {
        boolean unusual = brand.size() == 2
                && (isOutnumbered(brand.get(0), brand.get(1)) || isOutnumbered(brand.get(1), brand.get(0)));
        return unusual ? brand.subList(0, 1) : brand;
    }

    private boolean isOutnumbered(TitleSpan spelling, TitleSpan partner) {
        Map<TitlePhrase, Integer> titles = partners.getOrDefault(partner.phrase(), Map.of());
        int own = titles.getOrDefault(spelling.phrase(), 0);
        return titles.values().stream().anyMatch(other -> other > own);
    }
}
