package org.bieming.builder.input.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bieming.builder.input.catalog.Product.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** None of these titles is among those that the tagger was fitted to. */
class TitleReaderTest {
    private static final List<String> LAPTOPS = List.of(
            "联想(Lenovo)拯救者Y7000P 16英寸游戏笔记本电脑(i7-13620H 16G 1T RTX4060)",
            "【官方补贴】联想 拯救者Y7000P 2024款 电竞笔记本电脑 32G 1T 灰色",
            "联想Lenovo小新14 Pro 14英寸轻薄笔记本电脑(R7-7840H 32G 1T)",
            "联想(Lenovo)小新14 14英寸轻薄笔记本电脑(i5-1340P 16G 512G RTX4050)",
            "微软 Surface Laptop 5 13.5英寸 轻薄笔记本电脑 16G 512G 亮铂金",
            "微星(MSI)泰坦17 17英寸游戏笔记本电脑(i9-13980HX 32G 1T RTX4070)",
            "绿巨能 适用于联想拯救者Y7000P 键盘膜 透明防尘 2片装");

    private static final List<String> PHONES = List.of(
            "Samsung Galaxy S10 SM-G973U 128GB Unlocked Smartphone - Prism White (Renewed)",
            "Samsung Galaxy S10, 512GB, Flamingo Pink - For Verizon",
            "Samsung Galaxy S10+ 128GB Unlocked Phone - Black",
            "SAMSUNG Galaxy S10 Plus, 1TB, Ceramic White",
            "Galaxy S20 Ultra 128GB Unlocked Smartphone - Cosmic Gray",
            "LG Stylo 5 32GB Unlocked Smartphone - Silvery White",
            "OtterBox Defender Case for Samsung Galaxy S10 - Black");

    @TempDir
    Path folder;

    @Test
    void groupsListingsThatDifferInCapacityOrColourOnly() {
        assertThat(read(PHONES).rows())
                .extracting(CatalogRow::name)
                .containsExactly(
                        "Samsung Galaxy S10",
                        "Samsung Galaxy S10",
                        "Samsung Galaxy S10+",
                        "Samsung Galaxy S10+",
                        "Samsung Galaxy S20 Ultra",
                        "LG Stylo 5",
                        PHONES.get(6));
    }

    @Test
    void takesBrandPairsAndNeitherASeriesNorAChipForOne() {
        Catalog catalog = read(LAPTOPS);

        assertThat(catalog.products())
                .filteredOn(product -> product.kind() == Kind.BRAND)
                .extracting(Product::brand)
                .containsExactly(List.of("联想", "Lenovo"), List.of("微软"), List.of("微星", "MSI"), List.of("绿巨能"));
        assertThat(catalog.products())
                .filteredOn(product -> product.kind() == Kind.MODEL)
                .flatExtracting(Product::model)
                .containsExactly("拯救者Y7000P", "小新14 Pro", "小新14", "Surface Laptop 5", "泰坦17");
        assertThat(catalog.rows().get(0).type()).containsExactly("笔记本电脑");
    }

    @Test
    void anAccessoryIsAProductOfItsOwnAndNotWhatItFits() {
        for (List<String> shop : List.of(LAPTOPS, PHONES)) {
            Catalog catalog = read(shop);
            Product accessory = catalog.products().get(catalog.products().size() - 1);

            assertThat(accessory.kind()).isEqualTo(Kind.UNREAD);
            assertThat(accessory.brandName()).isIn("绿巨能", "OtterBox");
            assertThat(accessory.listings()).containsExactly(new Listing("6", shop.get(6)));
            assertThat(catalog.names()).doesNotContain(accessory.name());
        }
    }

    @Test
    void anAccessoryWithoutForGetsNeitherTheBrandNorTheModelThatItFits() {
        List<CatalogRow> added = readAfter(LAPTOPS, "联想拯救者Y9000X键盘膜 透明防尘", "微星 泰坦17 保护壳 磨砂", "绿巨能 Y7000P电脑包 防水 黑色");

        assertThat(added).flatExtracting(CatalogRow::model).isEmpty();
        assertThat(added).flatExtracting(CatalogRow::brand).containsExactly("绿巨能");
        assertThat(readAfter(PHONES, "Samsung Galaxy S10 Case, Clear").get(0).brand())
                .isEmpty();
        assertThat(readAfter(List.of(), "荣耀X50手机壳 全包防摔").get(0).name()).isEqualTo("荣耀X50手机壳 全包防摔");
    }

    @Test
    void aSloganInBracketsIsNoSpellingOfTheBrand() {
        assertThat(readAfter(List.of(), "MORIA《晨霧花園》雙人純棉床包-淺粉", "MORIA《晨霧花園》加大純棉床包-灰藍", "MORIA《晨霧花園》單人純棉床包-米白"))
                .flatExtracting(CatalogRow::brand)
                .containsOnly("MORIA");
    }

    @Test
    void aVersionOrAKindOfGoodsIsNoSpellingOfTheBrand() {
        assertThat(readAfter(List.of(), "MORIA(B款)投影機遙控器", "【MORIA 首飾收納盒】雙層 胡桃木", "【MORIA 首飾收納盒】單層 橡木"))
                .flatExtracting(CatalogRow::brand)
                .containsOnly("MORIA");
    }

    @Test
    void aBrandFillsTheBracketsThatItOpens() {
        assertThat(readAfter(List.of(), "【Le Bois】實木砧板 大號", "【森林好朋友】兒童雨傘 黃色"))
                .flatExtracting(CatalogRow::brand)
                .containsExactly("Le Bois", "森林好朋友");
    }

    @Test
    void aNameKeepsANumberOrAnAdjectiveThatDescribesNothing() {
        assertThat(readAfter(
                        PHONES,
                        "Nokia Asha 304, Black 2GB",
                        "LG Optimus Slim 16GB - Silver",
                        "LG Pre-Owned Cell Phone - Black"))
                .extracting(CatalogRow::model)
                .containsExactly(List.of("Asha 304"), List.of("Optimus Slim"), List.of());
    }

    @Test
    void aSeriesOfTheBrandIsFoundLateInATitle() {
        assertThat(readAfter(PHONES, "Samsung G960F - Black/Gold Galaxy S9 Accessory Bundle")
                        .get(0)
                        .name())
                .isEqualTo("Samsung Galaxy S9");
    }

    @Test
    void aCodeEndsBeforeAnotherCodeOrAnAmount() {
        assertThat(readAfter(List.of(), "【山水】藍牙喇叭 SB-2200/SB-2300 黑色", "【星辰】經典石英腕錶-BM7462305/40mm"))
                .flatExtracting(CatalogRow::model)
                .containsExactly("SB-2200", "BM7462305");
    }

    @Test
    void aModelIsOneProductInAnyNotationAndWithoutItsSeries() throws IOException {
        Catalog catalog = read(
                """
                title,brand,model
                a,Orbit,Comet K Plus (3rd Gen)
                b,Orbit,Comet K3 Plus
                k,Orbit,Comet K3+ Plus
                c,Orbit,Dot 1st Generation
                d,Orbit,Dot
                e,Orbit,Comet Blaze 2
                f,Orbit,Blaze 2
                g,Orbit,星云NebulaBook Pro 14
                h,Orbit,NebulaBook Pro 14
                i,Orbit,Pro 14
                j,Orbit,Buds Pro (2nd Gen)
                """);

        assertThat(catalog.names())
                .containsExactly(
                        "Orbit",
                        "Orbit Comet K3 Plus",
                        "Orbit Dot",
                        "Orbit Comet Blaze 2",
                        "Orbit 星云NebulaBook Pro 14",
                        "Orbit Pro 14",
                        "Orbit Buds Pro (2nd Gen)");
        assertThat(new ProductTerms(catalog.products())
                        .aliasesOf(catalog.products().get(6)))
                .contains("Buds Pro 2");
    }

    @Test
    void theUsersColumnsOutrankTheTitle() throws IOException {
        Catalog catalog = read(
                """
                SKU,Title,Brand,Model
                1,%s,三星|Samsung,S10 Classic
                2,%s,,
                """
                        .formatted(PHONES.get(0), PHONES.get(2)));

        assertThat(catalog.names()).containsExactly("Samsung", "Samsung S10 Classic", "Samsung Galaxy S10+");
        assertThat(catalog.products().get(0).brand()).containsExactly("Samsung", "三星");
    }

    @Test
    void theModelIsReadWhereverAGivenBrandStandsInTheTitle() throws IOException {
        Catalog catalog = read(
                """
                id,title,brand
                1,Pixel 7 Pro 128GB Unlocked Phone - Hazel,Google
                2,Pixel 7 Pro 256GB Unlocked Phone by Google,Google
                3,%s,联想
                """
                        .formatted(LAPTOPS.get(0)));

        assertThat(catalog.names()).containsExactly("Google", "Google Pixel 7 Pro", "联想", "联想 拯救者Y7000P");
    }

    @Test
    void aBrandThatOtherTitlesOpenWithIsCutFromItsModel() {
        Catalog catalog =
                read(List.of("vivo X90 8GB+256GB 5G手机 至黑", "vivo S17 12GB+256GB 5G手机", "vivoX90 12GB+512GB 5G手机"));

        assertThat(catalog.names()).containsExactly("vivo", "vivo X90", "vivo S17");
    }

    @Test
    void aTitleLosesItsMarkup() throws IOException {
        Catalog catalog = read("id,title\n1,<b>B&amp;O</b> Beosound A1 Portable Speaker 5&quot; Grey\n");

        assertThat(catalog.rows().get(0).title()).isEqualTo("B&O Beosound A1 Portable Speaker 5\" Grey");
    }

    @Test
    void aBrandsOtherSpellingIsNeverPartOfItsModel() {
        Catalog catalog = read(List.of("惠普(HP)光影精灵8 16.1英寸游戏本 16G", "宏碁ACER暗影骑士5 15.6英寸游戏本 16G"));

        assertThat(catalog.rows()).flatExtracting(CatalogRow::model).containsExactly("光影精灵8", "暗影骑士5");
        assertThat(catalog.rows().get(0).brand()).containsExactly("惠普", "HP");
    }

    @Test
    void aSeriesInABrandsBracketsIsNoSpellingOfIt() {
        Catalog catalog = read(List.of(LAPTOPS.get(0), LAPTOPS.get(3), "联想(ThinkPad)E14 14英寸商务笔记本电脑 16G 512G"));

        assertThat(catalog.products().get(0).brand()).containsExactly("联想", "Lenovo");
        assertThat(catalog.rows().get(2).name()).isEqualTo("联想 E14");
    }

    @Test
    void aPairInBracketsIsKnownInOtherTitlesToo() {
        Catalog catalog = read(List.of("惠普(HP)光影精灵8 16.1英寸游戏本 16G", "惠普HP 15.6英寸办公轻薄本 16G 512G"));

        assertThat(catalog.rows().get(1).brand()).containsExactly("惠普", "HP");
        assertThat(catalog.rows().get(1).model()).isEmpty();
    }

    @Test
    void aSizeIsCutFromTheModelThatItIsGluedTo() {
        Catalog catalog = read(List.of("华为 MatePad Air 11.5英寸 平板电脑 8G+128G", "华为MatePadAir11.5 平板电脑 8G+256G"));

        assertThat(catalog.rows()).extracting(CatalogRow::name).containsOnly("华为 MatePad Air");
    }

    @Test
    void brandAndModelColumnsNeedNoTitles() throws IOException {
        Catalog catalog = read("品牌,型號\n惠普|HP,战66四代\nHP,战66 4代\n戴尔,\n");

        assertThat(catalog.names()).containsExactly("HP", "HP 战66四代", "戴尔");
    }

    @Test
    void aNameThatSpellsABrandIsThatBrand() throws IOException {
        Catalog catalog = read("name,brand\nHP,\n暗影精灵,惠普|HP\n");

        assertThat(catalog.products()).extracting(Product::kind).containsExactly(Kind.BRAND, Kind.NAME);
        assertThat(catalog.names()).containsExactly("惠普", "暗影精灵");
    }

    @Test
    void aColumnOfLongNamesWithIdsHoldsTitles() throws IOException {
        String table = IntStream.range(0, LAPTOPS.size())
                .mapToObj(i -> i + "," + LAPTOPS.get(i))
                .collect(Collectors.joining("\n", "商品编号,商品名称\n", "\n"));

        assertThat(read(table)).isEqualTo(read(LAPTOPS));
    }

    @Test
    void aCorrectedCellOutranksTheCellsThatWereLeft() throws IOException {
        String printed = printed(read(PHONES));

        Catalog byModel = read(printed.replace("\tGalaxy S10 Plus\t", "\tGalaxy S10 Ceramic\t"));
        Catalog byName = read(printed.replace("\tSamsung Galaxy S20 Ultra\n", "\tSamsung Galaxy S10\n"));
        Catalog cleared = read(printed.replace("\tStylo 5\t", "\t\t"));

        assertThat(byModel.rows().get(3).name()).isEqualTo("Samsung Galaxy S10 Ceramic");
        assertThat(byName.rows().get(4).name()).isEqualTo("Samsung Galaxy S10");
        assertThat(byName.names()).doesNotContain("Samsung Galaxy S20 Ultra");
        assertThat(cleared.rows().get(5).name()).isEqualTo(PHONES.get(5));
    }

    @Test
    void anyTitlesAreReadAndTheirTableReadsBackTheSame() throws IOException {
        List<String> pieces = List.of(
                " ", " ", "-", "/", "(", ")", "【", "】", "\"", "'", "=", "|", "+", ".", "Acme", "Nova", "Pro", "X", "12",
                "1.5", "GB", "for", "Case", "2nd", "Gen", "惠普", "四代", "手机", "适用", "专用", "Ⅱ", "㎖", "🐶", "𠮷",
                "AB-1234");
        Random random = new Random(1);
        List<String> titles = IntStream.range(0, 2000)
                .mapToObj(i -> random.ints(1 + random.nextInt(12), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(Collectors.joining()))
                .map(Catalog::tidy)
                .filter(title -> title.matches(".*[A-Za-z\\d].*"))
                .toList();

        Catalog catalog = read(titles);

        assertThat(catalog.products().stream().flatMap(product -> product.listings().stream()))
                .extracting(Listing::title)
                .containsExactlyInAnyOrderElementsOf(titles);
        assertThat(read(printed(catalog)).rows()).containsExactlyElementsOf(catalog.rows());
    }

    /** The rows of some titles, when they are read together with a shop's. */
    private static List<CatalogRow> readAfter(List<String> shop, String... titles) {
        List<CatalogRow> rows =
                read(Stream.concat(shop.stream(), Stream.of(titles)).toList()).rows();
        return rows.subList(shop.size(), rows.size());
    }

    private static Catalog read(List<String> titles) {
        return Catalog.of(IntStream.range(0, titles.size())
                .mapToObj(i -> CatalogRow.ofListing(String.valueOf(i), titles.get(i)))
                .toList());
    }

    private Catalog read(String table) throws IOException {
        return Catalog.read(Files.writeString(folder.resolve(table.contains("\t") ? "a.tsv" : "a.csv"), table));
    }

    private static String printed(Catalog catalog) throws IOException {
        StringWriter out = new StringWriter();
        catalog.write(out);
        return out.toString();
    }
}
