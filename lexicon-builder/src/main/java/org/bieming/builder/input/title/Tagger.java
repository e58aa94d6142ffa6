package org.bieming.builder.input.title;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.bieming.text.TermKey;

/** Reads all the titles of a catalogue together: first every brand, and then each model and type. */
public record Tagger(Map<TitleSlot, Picker> pickers) {
    /** The least probabilities. They are higher where a wrong answer would give a product a name that is not its own. */
    private static final double LEAST_FOR_BRAND = 0.45;

    private static final double LEAST_FOR_SECOND_BRAND = 0.5;
    private static final double LEAST_FOR_CODE = 0.3;
    private static final double LEAST_FOR_TYPE = 0.2;

    /** Most codes in an accessory's title are those of what it fits. */
    private static final double LEAST_FOR_ACCESSORY_CODE = 0.6;

    /** Where this share of a shop's titles have a brand, the rest most likely have one too. */
    private static final double NEARLY_ALL = 0.85;

    private static final double LEAST_AMONG_BRANDS = 0.1;

    /** In characters. Without a brand, a shorter code would put unrelated listings together. */
    private static final int SHORTEST_LONE_CODE = 4;

    /** Takes, for each title, the spellings of its brand if the user has said what it is. */
    public List<Tags> tag(List<String> texts, List<List<String>> givenBrands) {
        List<Title> titles = Titles.scan(each(texts.size(), i -> withBrandInFront(texts.get(i), givenBrands.get(i))));
        int size = titles.size();
        List<List<TitleSpan>> sure =
                each(size, i -> pickBrand(titles.get(i), size, givenBrands.get(i), LEAST_FOR_BRAND));
        boolean allBranded = sure.stream().filter(brand -> !brand.isEmpty()).count() >= NEARLY_ALL * size;
        List<List<TitleSpan>> picked = each(
                size,
                i -> allBranded && sure.get(i).isEmpty()
                        ? pickBrand(titles.get(i), size, givenBrands.get(i), LEAST_AMONG_BRANDS)
                        : sure.get(i));
        BrandReview review = new BrandReview(TitleContext.ofAll(titles, picked));
        List<TitleContext> contexts = TitleContext.ofAll(
                titles,
                each(size, i -> givenBrands.get(i).isEmpty() ? review.brandOf(i) : review.paired(picked.get(i))));
        NamedModels names = new NamedModels(contexts);
        UsualSpellings usual = new UsualSpellings(contexts);
        FittedNames fitted = new FittedNames(contexts, names);
        return each(size, i -> tagsOf(contexts.get(i), names, fitted, usual));
    }

    /** A shop with a brand column often leaves the brand out of its titles, or puts it last. */
    private static String withBrandInFront(String title, List<String> brand) {
        if (brand.isEmpty()) {
            return title;
        }
        String key = TermKey.of(title);
        boolean inFront = brand.stream()
                .mapToInt(spelling -> key.indexOf(TermKey.of(spelling)))
                .anyMatch(at -> at >= 0 && 3 * at < key.length());
        return inFront ? title : brand.get(0) + " " + title;
    }

    Picker picker(TitleSlot slot) {
        return Objects.requireNonNull(pickers.get(slot));
    }

    private List<TitleSpan> pickBrand(Title title, int catalogSize, List<String> given, double leastProbability) {
        Optional<TitleSpan> brand = given.isEmpty()
                ? pick(TitleSlot.BRAND, TitleContext.alone(title, catalogSize, List.of()), leastProbability)
                : title.find(given).stream().findFirst();
        return brand.map(first -> pick(
                                TitleSlot.SECOND_BRAND,
                                TitleContext.alone(title, catalogSize, List.of(first)),
                                LEAST_FOR_SECOND_BRAND)
                        .map(second -> List.of(first, second))
                        .orElse(List.of(first)))
                .orElse(List.of());
    }

    private Tags tagsOf(TitleContext read, NamedModels names, FittedNames fitted, UsualSpellings usual) {
        Optional<TitleSpan> seriesOwner = names.ownerOfLeadingSeries(read);
        TitleContext context = seriesOwner.isPresent() ? read.withoutBrand() : read;
        boolean ofDevice = names.isFittedSeries(read) || fitted.hasDevicesBrand(read);
        List<TitleSpan> brand = seriesOwner.map(List::of).orElse(ofDevice ? List.of() : read.brands());
        Optional<TitleSpan> code = pick(
                        TitleSlot.CODE, context, context.isAccessory() ? LEAST_FOR_ACCESSORY_CODE : LEAST_FOR_CODE)
                .map(Tagger::firstOfList)
                .filter(found -> !fitted.isDevicesCode(found, context))
                .filter(found -> !brand.isEmpty() || found.length() >= SHORTEST_LONE_CODE);
        List<TitleSpan> model = brand.stream()
                .findFirst()
                .flatMap(owner -> names.believedIn(context, owner))
                .map(name -> name.withCode(code.orElse(name.span()), context))
                .orElse(code.stream().toList());
        List<TitleSpan> type = pick(TitleSlot.TYPE, context, LEAST_FOR_TYPE).stream()
                .filter(found -> model.stream().noneMatch(found::overlaps))
                .toList();
        return new Tags(texts(usual.of(brand)), texts(model), texts(type));
    }

    /** A slash before another code or an amount ends a code, unlike those in HX6730/02 and MD101LL/A. */
    private static TitleSpan firstOfList(TitleSpan code) {
        for (int at = code.from() + 1; at < code.to(); at++) {
            TitleToken token = code.title().token(at);
            TitleSpan before = new TitleSpan(code.title(), code.from(), at);
            boolean another = token.wordClass() == WordClass.QUANTITY
                    || (new TitleSpan(code.title(), at, code.to()).hasDigit()
                            && !token.shape().isNumber());
            if (token.before() == TitleToken.Separator.SLASH && another && before.hasDigit()) {
                return before;
            }
        }
        return code;
    }

    /** The likeliest candidate, if it is likely enough. Its repeats, and its longer and shorter forms, count for it. */
    private Optional<TitleSpan> pick(TitleSlot slot, TitleContext context, double leastProbability) {
        List<TitleSpan> candidates = slot.candidates(context);
        double[] probabilities = picker(slot)
                .probabilities(candidates.stream()
                        .map(candidate -> Traits.of(candidate, context))
                        .toList());
        int best = 0;
        for (int i = 0; i < probabilities.length; i++) {
            best = probabilities[i] > probabilities[best] ? i : best;
        }
        double sure = 0;
        for (int i = 0; i < probabilities.length; i++) {
            TitleSpan one = candidates.get(i);
            boolean agrees = one.overlaps(candidates.get(best))
                    || one.phrase().equals(candidates.get(best).phrase());
            sure += agrees ? probabilities[i] : 0;
        }
        return sure >= leastProbability ? Optional.of(candidates.get(best)) : Optional.empty();
    }

    private static <T> List<T> each(int count, IntFunction<T> result) {
        return IntStream.range(0, count).parallel().mapToObj(result).toList();
    }

    private static List<String> texts(List<TitleSpan> spans) {
        return spans.stream().map(TitleSpan::text).toList();
    }
}
