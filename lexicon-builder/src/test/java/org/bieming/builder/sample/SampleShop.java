package org.bieming.builder.sample;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Generates the files of {@code conf/sample} from the sentence parts in {@code shop.json}. A part is a choice among
 * texts, parted by bars, in which {@code {name}} stands for another part. A brand's parts hide its department's, and
 * those hide the shop's.
 */
final class SampleShop {
    private static final int REVIEWS = 4000;
    private static final long SEED = 1;
    private static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);
    private static final int DAYS = 182;
    private static final Pattern SLOT = Pattern.compile("\\{(\\w+)}");
    private static final ObjectMapper JSON = new ObjectMapper();

    /** How often a kind of alias is written, beside the name's own 10. */
    private static final Map<String, Integer> USES = Map.of("typo", 1, "latin", 2);

    private static final int USUAL_USES = 3;
    private static final int NAME_USES = 10;

    record Shop(
            Map<String, String> parts,
            Map<String, String> traditionalParts,
            List<Department> departments,
            String otherSenses) {}

    record Department(boolean traditional, Map<String, String> parts, List<Brand> brands) {}

    /** Each alias has its kind. A brand without models is talked about, but not sold. */
    record Brand(String name, Map<String, String> aliases, Map<String, String> parts, List<Model> models) {
        Brand {
            models = models == null ? List.of() : models;
        }
    }

    /** The ways in which reviewers write it, if any, and the titles of its listings. */
    record Model(String written, List<String> titles) {}

    private final Random random = new Random(SEED);
    private final Shop shop;
    private final List<Brand> brands;
    private final List<String> titles;

    private SampleShop(Shop shop) {
        this.shop = shop;
        brands = shop.departments.stream()
                .flatMap(department -> department.brands.stream())
                .toList();
        titles = brands.stream()
                .flatMap(brand -> brand.models.stream())
                .flatMap(model -> model.titles.stream())
                .toList();
    }

    /** The lines of each file, by its name. */
    static Map<String, List<String>> files() throws IOException {
        return new SampleShop(JSON.readValue(SampleShop.class.getResource("shop.json"), Shop.class)).generate();
    }

    private Map<String, List<String>> generate() throws IOException {
        List<String> reviews = new ArrayList<>();
        while (reviews.size() < REVIEWS) {
            Map<String, Object> review = new LinkedHashMap<>(Map.of("id", "r" + (reviews.size() + 1)));
            write(review);
            review.put("date", FIRST_DAY.plusDays(random.nextInt(DAYS)).toString());
            reviews.add(JSON.writeValueAsString(review));
        }
        List<String> listings = new ArrayList<>(List.of("id,title"));
        titles.forEach(title -> listings.add(idOf(title) + "," + title));
        List<String> gold = new ArrayList<>(List.of("name\tterm\tlabel\tkind\tdocuments"));
        for (Brand brand : brands) {
            brand.aliases.forEach((alias, kind) -> gold.add(
                    String.join("\t", brand.name, alias, "alias", kind, String.valueOf(count(alias, brand, reviews)))));
        }
        return Map.of(
                "reviews.jsonl", reviews,
                "listings.csv", listings,
                "catalog.txt", brands.stream().map(Brand::name).toList(),
                "gold.tsv", gold);
    }

    private static long count(String alias, Brand brand, List<String> reviews) {
        return reviews.stream()
                .filter(review ->
                        (brand.name.contains(alias) ? review.replace(brand.name, "") : review).contains(alias))
                .count();
    }

    private String idOf(String title) {
        return "sku" + (101 + titles.indexOf(title));
    }

    private void write(Map<String, Object> review) {
        Map<String, Supplier<String>> parts = new HashMap<>();
        add(shop.parts, parts);
        if (chance(0.01)) {
            review.put("text", fill(choose(shop.otherSenses) + "{stop}{closing}{end}", parts));
            return;
        }
        Brand brand = pick(brands);
        Department department = shop.departments.stream()
                .filter(one -> one.brands.contains(brand))
                .findAny()
                .orElseThrow();
        add(department.traditional ? shop.traditionalParts : Map.of(), parts);
        add(department.parts, parts);
        add(brand.parts, parts);
        List<Brand> rivals =
                department.brands.stream().filter(other -> other != brand).toList();
        String habit = spellingOf(brand);
        parts.put("name", () -> chance(0.85) ? habit : spellingOf(brand));
        parts.put("rival", () -> spellingOf(pick(rivals)));
        parts.put("brand", brand::name);
        parts.put("alias", () -> pick(List.copyOf(brand.aliases.keySet())));
        Model model = brand.models.isEmpty() ? null : pick(brand.models);
        boolean namesModel = model != null && !model.written.isEmpty() && chance(0.4);
        if (namesModel) {
            parts.put("model", () -> (chance(0.3) ? habit : "") + choose(model.written));
        }
        if (model != null && chance(0.3)) {
            review.put("text", fill(text(namesModel ? "{ownership}" : "{opinion}", "{unnamed}", false), parts));
        } else {
            review.put("title", fill("{title}", parts));
            review.put("text", fill(text(namesModel ? "{ownership}" : "{sentence}", "{sentence}", true), parts));
        }
        if (model != null) {
            review.put("product", idOf(pick(model.titles)));
            review.put("rating", pick(List.of(1, 2, 3, 4, 4, 5, 5, 5)));
        }
    }

    /** The plan of a text: some sentences in any order, and in a post perhaps an opening, a comparison and a closing. */
    private String text(String first, String others, boolean isPost) {
        List<String> sentences = new ArrayList<>(List.of(first));
        Stream.generate(() -> others).limit(1L + random.nextInt(2)).forEach(sentences::add);
        if (isPost) {
            insert("{opinion}", 0.9, sentences);
            insert("{opinion}", 0.4, sentences);
            insert("{comparison}", 0.3, sentences);
            insert("{naming}", 0.04, sentences);
        }
        return (isPost && chance(0.25) ? "{opening}{stop}" : "")
                + String.join("{stop}", sentences)
                + (chance(0.4) ? "{stop}{closing}{end}" : "{end}");
    }

    private void insert(String sentence, double chance, List<String> sentences) {
        if (chance(chance)) {
            sentences.add(random.nextInt(sentences.size() + 1), sentence);
        }
    }

    private String spellingOf(Brand brand) {
        List<String> lots = new ArrayList<>(Collections.nCopies(NAME_USES, brand.name));
        brand.aliases.forEach(
                (alias, kind) -> lots.addAll(Collections.nCopies(USES.getOrDefault(kind, USUAL_USES), alias)));
        return pick(lots);
    }

    private void add(Map<String, String> choices, Map<String, Supplier<String>> parts) {
        choices.forEach((name, texts) -> parts.put(name, () -> choose(texts)));
    }

    private static String fill(String text, Map<String, Supplier<String>> parts) {
        return SLOT.matcher(text)
                .replaceAll(slot ->
                        Matcher.quoteReplacement(fill(parts.get(slot.group(1)).get(), parts)));
    }

    private String choose(String texts) {
        return pick(List.of(texts.split("\\|", -1)));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }
}
