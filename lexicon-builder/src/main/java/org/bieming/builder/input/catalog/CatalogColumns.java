package org.bieming.builder.input.catalog;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bieming.builder.input.crawl.Cleaner;
import org.bieming.builder.input.crawl.Headers;
import org.bieming.builder.input.table.Row;
import org.bieming.builder.input.table.Tsv;
import org.bieming.text.Folding;

/** Which column of a catalogue's table holds what, by the usual English and Chinese headers. */
final class CatalogColumns {
    /** A header belongs to the first field that knows it. Within a field, the earlier pattern is preferred. */
    enum Field {
        ID("(listing|product|item|goods|sku|商品|产品)(id|no|number|code|编号|编码|代码|序号)", "id|skus?|asin|编号|货号|料号|品号"),
        BRAND("(brands?|品牌|厂牌)(name|名称?)?", "make|maker|manufacturer|company|厂商|公司"),
        MODEL("(models?|型号|车型|机型)(name|number|no|名称)?"),
        TYPE("(product|商品|产品)?(type|类型|品类)"),
        TITLE("(listing|product|item|goods|sku|商品|产品|宝贝)?(titles?|标题)"),
        NAME(
                "(product|item|goods|official|canonical)names?|(商品|产品|标准|正式)名称?|品名",
                "names?|名称|名字",
                "products?|商品|产品|items?"),
        /** Taken for the name only when the table has nothing better, since it may be a shop's or a colour's. */
        SOME_NAME(".{0,10}name|.{1,4}名称");

        @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list.
        private final List<Pattern> headers;

        Field(String... headers) {
            this.headers = Arrays.stream(headers)
                    .map(header -> Pattern.compile(Folding.fold(header)))
                    .toList();
        }

        /** 0 for a header of another field. */
        private int preference(String cell) {
            String header = cell.matches("(?s).*[,;|\t].*") ? "" : Headers.plain(cell);
            return IntStream.range(0, headers.size())
                    .filter(i -> headers.get(i).matcher(header).matches())
                    .map(i -> headers.size() - i)
                    .findFirst()
                    .orElse(0);
        }
    }

    private final Map<Field, Integer> columns = new EnumMap<>(Field.class);

    private CatalogColumns() {}

    static CatalogColumns of(List<String> header) {
        CatalogColumns found = new CatalogColumns();
        for (Field field : Field.values()) {
            int best = 0;
            for (int i = 0; i < header.size(); i++) {
                int preference = field.preference(header.get(i));
                if (preference > best && !found.columns.containsValue(i)) {
                    best = preference;
                    found.columns.put(field, i);
                }
            }
        }
        Integer someName = found.columns.remove(Field.SOME_NAME);
        if (someName != null && !found.has(Field.NAME) && !found.has(Field.TITLE) && !found.has(Field.MODEL)) {
            found.columns.put(Field.NAME, someName);
        }
        return found;
    }

    /** For a list, whose one column has no header. */
    static CatalogColumns namesIn(int column) {
        CatalogColumns list = new CatalogColumns();
        list.columns.put(Field.NAME, column);
        return list;
    }

    /**
     * Shops head their titles "product name" too, and a list of games may be headed "title". So beside ids, names that
     * are mostly long and hold numbers are titles; and a lone column of titles that are mostly short holds names.
     */
    CatalogColumns correctedBy(List<Row> rows) {
        if (has(Field.ID) && !has(Field.TITLE) && mostly(rows, Field.NAME, CatalogColumns::looksLikeTitle)) {
            columns.put(Field.TITLE, columns.remove(Field.NAME));
        } else if (columns.keySet().equals(Set.of(Field.TITLE))
                && mostly(rows, Field.TITLE, Catalog::isAsShortAsName)) {
            columns.put(Field.NAME, columns.remove(Field.TITLE));
        }
        return this;
    }

    private boolean mostly(List<Row> rows, Field field, Predicate<String> test) {
        return 2 * rows.stream().map(row -> cell(row, field)).filter(test).count() > rows.size();
    }

    private static boolean looksLikeTitle(String cell) {
        return !Catalog.isAsShortAsName(cell) && cell.chars().anyMatch(Character::isDigit);
    }

    /** How surely a cell heads a catalogue. An id or a type alone makes none. */
    static int familiarity(String cell) {
        return Arrays.stream(Field.values())
                .filter(field -> field != Field.ID && field != Field.TYPE)
                .mapToInt(field ->
                        field.preference(cell) == 0 ? 0 : field.preference(cell) + (field == Field.NAME ? 2 : 0))
                .max()
                .orElse(0);
    }

    boolean has(Field field) {
        return columns.containsKey(field);
    }

    /** Empty if the table has no such column. A title loses its markup, as in a crawl, and so does a name that is one. */
    String cell(Row row, Field field) {
        Integer column = columns.get(field);
        if (column == null) {
            return "";
        }
        String cell = row.cell(column);
        Integer title = columns.get(Field.TITLE);
        boolean isTitle = title != null && cell.equals(row.cell(title));
        return Tsv.unguarded(isTitle ? Cleaner.line(cell) : Catalog.tidy(cell));
    }

    /** For a message: "ids from SKU, names from Product Name". */
    String describe(List<String> header) {
        return columns.entrySet().stream()
                .map(column -> Folding.fold(column.getKey().name()) + "s from " + header.get(column.getValue()))
                .collect(Collectors.joining(", "));
    }
}
