package org.bieming.builder.input.catalog;

import java.io.Serializable;
import java.util.List;
import org.bieming.text.TermKey;

/**
 * A brand, or one model of a brand, with its listings. Each list of spellings has the usual one first, and is empty
 * where nothing is known.
 *
 * @param name unique within a catalogue: 惠普, or 惠普 战66四代
 * @param brand the brand's spellings, the same list for all of its products: 惠普, HP
 * @param model the model's spellings, without the brand: 战66四代
 * @param type what kind of thing it is: 笔记本电脑
 * @param listings its own, so a brand does not hold those of its models
 */
public record Product(
        Kind kind, String name, List<String> brand, List<String> model, List<String> type, List<Listing> listings)
        implements Serializable {

    /** What the name stands for. */
    public enum Kind {
        BRAND,
        MODEL,
        /** A name that is not split into brand and model: one from a list, or a title that is no more than a name. */
        NAME,
        /** A listing in whose title no model was found. It is a product of its own, and its name is the title. */
        UNREAD
    }

    public Product {
        brand = List.copyOf(brand);
        model = List.copyOf(model);
        type = List.copyOf(type);
        listings = List.copyOf(listings);
    }

    /** A product of which only the name is known. */
    public static Product named(String name) {
        return new Product(Kind.NAME, name, List.of(), List.of(), List.of(), List.of());
    }

    /** The names of some products that people may write, which leaves out the titles that could not be read. */
    public static List<String> namesOf(List<Product> products) {
        return products.stream()
                .filter(product -> product.kind != Kind.UNREAD)
                .map(Product::name)
                .toList();
    }

    /**
     * What a search covers of it in each of its reviews: its brand and its name. A title that could not be read is mostly
     * sales talk, and is left out.
     */
    public String searchedName() {
        if (kind == Kind.UNREAD) {
            return brandName();
        }
        return brand.isEmpty() || TermKey.of(name).startsWith(TermKey.of(brandName()))
                ? name
                : brandName() + " " + name;
    }

    /** The usual spelling of its model, or the empty string. */
    public String modelName() {
        return model.isEmpty() ? "" : model.get(0);
    }

    /** The name of its brand's product, or the empty string. */
    public String brandName() {
        return brand.isEmpty() ? "" : brand.get(0);
    }
}
