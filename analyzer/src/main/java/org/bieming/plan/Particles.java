package org.bieming.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.bieming.text.Folding;

/** The words that only hold a query together, and that a document need not have: 的 in 好用的洗面奶, "for" in "case for Pixel". */
public final class Particles {
    /** One of these that starts a query is something else: 和其正, 在家. */
    private static final Set<String> AFTER_A_WORD =
            Set.of("的", "了", "吗", "呢", "吧", "啊", "呀", "嘛", "啦", "哦", "和", "与", "及", "在", "是");

    /** With one more character these also make words that a segmenter may not know: 中杯, 有糖. */
    private static final Set<String> STARTING_WORDS = Set.of("着", "地", "得", "有", "里", "上", "中", "旁", "个");

    private static final Set<String> ENGLISH = Set.of("the", "an", "of", "for", "with", "and", "in", "to");

    private Particles() {}

    /**
     * The plan without them, unless it has no other word. A term of the lexicon is never one.
     *
     * @param inEnglish whether English ones are left out too
     */
    public static Plan leftOut(Plan plan, boolean inEnglish) {
        List<Span> kept = new ArrayList<>();
        for (int at = 0; at < plan.words().size(); at++) {
            Span word = plan.words().get(at);
            if (word.recognised() || !((inEnglish && ENGLISH.contains(folded(word))) || isParticle(plan, at))) {
                kept.add(word);
            }
        }
        return kept.isEmpty() ? plan : new Plan(plan.text(), List.copyOf(kept), plan.joints());
    }

    private static boolean isParticle(Plan plan, int at) {
        Span word = plan.words().get(at);
        String folded = folded(word);
        if (folded.equals("s")) {
            return at > 0 && Folding.fold(plan.text().charAt(word.start() - 1)) == '\'';
        }
        if (STARTING_WORDS.contains(folded) && at + 1 < plan.words().size()) {
            Span next = plan.words().get(at + 1);
            return next.start() > word.end() || next.text().length() > 1 || isListed(folded(next));
        }
        return at > 0 && isListed(folded);
    }

    private static boolean isListed(String folded) {
        return AFTER_A_WORD.contains(folded) || STARTING_WORDS.contains(folded);
    }

    private static String folded(Span word) {
        return Folding.fold(word.text());
    }
}
