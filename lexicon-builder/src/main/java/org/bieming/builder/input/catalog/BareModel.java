package org.bieming.builder.input.catalog;

import java.util.ArrayList;
import java.util.List;
import org.bieming.product.NameReading;
import org.bieming.text.TermKey;
import org.bieming.text.Units;
import org.bieming.text.Units.Kind;

/** A model's spelling without its brand, cut into runs of letters, of digits and of CJK characters. */
record BareModel(String spelling, List<Run> runs) {
    /** Shorter codes, such as S3, belong to many makers, and to chips and sizes too. */
    private static final int LEAST_CODE = 3;

    /** The run is the spelling from {@code start} up to {@code end}. */
    record Run(Kind kind, int start, int end) {}

    /** Takes off a brand that the spelling starts with. */
    static BareModel of(String spelling, List<String> brand) {
        List<String> brandKeys = brand.stream().map(TermKey::of).toList();
        List<Run> runs = new ArrayList<>();
        StringBuilder before = new StringBuilder();
        for (Units units = new Units().reset(spelling); units.next(); TermKey.append(units, before)) {
            if (brandKeys.contains(before.toString())) {
                return of(spelling.substring(units.start()), List.of());
            }
            boolean continues = units.kind() == Kind.CJK && units.continuesKind() && units.gap() == Units.Gap.NONE;
            int start = continues ? runs.remove(runs.size() - 1).start() : units.start();
            runs.add(new Run(units.kind(), start, units.end()));
        }
        return new BareModel(spelling, runs);
    }

    /** The first run: 游匣 in 游匣G15. */
    String series() {
        return written(runs.get(0));
    }

    /**
     * What follows the series, if that is a code: G15 in 游匣G15, XR in iPhone XR, 920 in Lumia 920. It is empty for a
     * short number, which after a brand is as often a count or a price.
     */
    String code() {
        if (runs.size() < 2 || runs.get(0).kind() == Kind.DIGITS || runs.get(1).kind() == Kind.SYMBOL) {
            return "";
        }
        if (runs.get(0).kind() == Kind.LETTERS
                && runs.get(0).end() == runs.get(1).start()) {
            return "";
        }
        String code = spelling.substring(runs.get(1).start());
        boolean coded =
                hasNumber() ? !code.matches("\\d{1,2}") : written(runs.get(1)).matches("\\p{Lu}{2,}");
        return coded ? code : "";
    }

    /**
     * Whether a text that has it, and no brand, means this model. A number or an edition in front does not (8X, Pro 15),
     * and neither do plain words (One, 红烧牛肉面) unless they start with a series (Droid Turbo, MacBook Air).
     */
    boolean standsAlone(boolean seriesHasOtherModels) {
        if (runs.size() < 2 || runs.get(0).kind() == Kind.DIGITS || NameReading.isEdition(TermKey.of(series()))) {
            return false;
        }
        if (hasNumber()) {
            return TermKey.of(spelling).length() >= LEAST_CODE;
        }
        return seriesHasOtherModels || series().matches(".*\\p{Ll}\\p{Lu}.*");
    }

    private boolean hasNumber() {
        return runs.stream().anyMatch(run -> run.kind() == Kind.DIGITS);
    }

    private String written(Run run) {
        return spelling.substring(run.start(), run.end());
    }
}
