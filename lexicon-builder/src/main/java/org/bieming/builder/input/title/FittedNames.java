package org.bieming.builder.input.title;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.bieming.builder.input.title.TitleToken.Separator;
import org.bieming.text.Folding;

/** Finds what an accessory fits where its title has no "for", as in 华为P60手机壳. */
final class FittedNames {
    /** The endings of cases, films and bags, which are cut to one device and seldom have a model of their own. */
    private static final String CUT_TO_FIT = Folding.fold("壳膜套贴包");

    private final NamedModels names;

    /** The names in the titles that are not an accessory's. */
    private final Set<TitlePhrase> models = new HashSet<>();

    FittedNames(List<TitleContext> contexts, NamedModels names) {
        this.names = names;
        for (TitleContext context : contexts) {
            TitleSpan brand = context.brand();
            if (brand != null) {
                names.believedIn(context, brand)
                        .filter(ModelName::marked)
                        .flatMap(FittedNames::phraseOf)
                        .ifPresent(models::add);
            }
        }
    }

    /** Whether the supposed brand is that of the device, whose name follows it. */
    boolean hasDevicesBrand(TitleContext context) {
        TitleSpan brand = context.brand();
        return brand != null
                && deviceIn(context)
                        .filter(name -> name.span().from() == context.afterBrand())
                        .filter(name -> names.makesNamedGoods(brand) || isWrittenAsOne(brand, name.span()))
                        .isPresent();
    }

    /** Whether a code is the device's. A title that names one device before the goods goes on to list others. */
    boolean isDevicesCode(TitleSpan code, TitleContext context) {
        Landmarks marks = context.title().landmarks();
        boolean listed = marks.codes(0, Math.max(0, marks.firstAccessory)) > 0
                && code.first().inside() == TitleToken.Bracket.NONE;
        return (isCutToFit(context) && (code.from() < marks.firstAccessory || listed))
                || deviceIn(context)
                        .filter(name -> name.span().overlaps(code)
                                || name.span()
                                        .first()
                                        .word()
                                        .equals(code.first().word()))
                        .isPresent();
    }

    private Optional<ModelName> deviceIn(TitleContext context) {
        if (!context.isAccessory()) {
            return Optional.empty();
        }
        return ModelName.in(context)
                .filter(name ->
                        name.marked() && name.span().from() < context.title().landmarks().firstAccessory)
                .filter(name -> isCutToFit(context)
                        || phraseOf(name).filter(models::contains).isPresent());
    }

    /** Only in Chinese, since English titles put a case's own code in the same place. */
    private static boolean isCutToFit(TitleContext context) {
        if (!context.isAccessory()) {
            return false;
        }
        Title title = context.title();
        int at = title.landmarks().firstAccessory;
        String goods = title.token(at).word().key();
        boolean describesOther = title.separator(at + 1) == Separator.NONE && title.classAt(at + 1) == WordClass.THING;
        return !describesOther && CUT_TO_FIT.indexOf(goods.charAt(goods.length() - 1)) >= 0;
    }

    /** The maker of a case sets its name apart from the device's, or else other titles have the device without it. */
    private static boolean isWrittenAsOne(TitleSpan brand, TitleSpan name) {
        TitlePhrase together = brand.title().phrase(brand.from(), name.from() + 1);
        TitlePhrase alone = new TitleSpan(name.title(), name.from(), name.from() + 1).phrase();
        return together != null && name.first().before() != Separator.SPACE && 3 * together.titles >= alone.titles;
    }

    private static Optional<TitlePhrase> phraseOf(ModelName name) {
        return Optional.ofNullable(
                name.span().title().phrase(name.span().from(), name.span().to()));
    }
}
