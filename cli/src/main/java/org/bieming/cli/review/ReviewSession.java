package org.bieming.cli.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bieming.BadInputException;
import org.bieming.builder.folder.FileStamp;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.folder.RuledPair;
import org.bieming.builder.folder.Ruling;
import org.bieming.builder.folder.StoredFindings;
import org.bieming.builder.input.catalog.Catalog;
import org.bieming.builder.input.table.Tsv;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.mine.findings.Verdict;
import org.bieming.builder.mine.findings.Verdict.Decision;
import org.bieming.builder.review.Gains;
import org.bieming.builder.review.Item;
import org.bieming.builder.review.ReviewQueue;
import org.bieming.builder.vectors.space.Space;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/**
 * A lexicon folder under review. The files are the only truth: each call first catches up with whatever another tab, an
 * editor or a build has done to them.
 */
final class ReviewSession {
    private static final int SUGGESTIONS = 12;

    /**
     * Which pairs to list.
     *
     * @param text a name, or part of a name or alias
     * @param status null for all
     */
    record Filter(String text, @Nullable Status status, boolean onlyFresh, int limit) {}

    /**
     * The top of the queue.
     *
     * @param counts the pairs of each status that pass the rest of the filter
     * @param unapplied how many verdicts the lexicon does not yet follow
     */
    record Page(List<Card> cards, int total, Map<String, Integer> counts, int fresh, int unapplied) {}

    /**
     * One change of verdict. An empty decision is none.
     *
     * @param expected if given, the decision that the pair must have now
     */
    record Edit(String name, String alias, String decision, @Nullable String expected) {}

    /** What one build mined, in the forms that reviewing needs. */
    private record Edition(
            FileStamp stamp, StoredFindings mined, Space space, Set<PairKey> fresh, CandidateMap atlas) {}

    private final LexiconFolder folder;
    private Edition edition;
    private FileStamp lexiconStamp = FileStamp.ABSENT;
    private List<RuledPair> handWritten;
    private Map<PairKey, Verdict> applied = Map.of();
    private Ruling ruling;
    private ReviewQueue queue;
    private @Nullable FileStamp decisionsStamp;
    private Map<PairKey, Verdict> verdicts = Map.of();
    private List<Item> items = List.of();
    private Map<String, List<String>> live = Map.of();

    ReviewSession(LexiconFolder folder) {
        this.folder = folder;
        this.edition = edition(folder);
        this.handWritten = folder.handWritten(folder.keptRules(), edition.mined.names());
        this.ruling = new Ruling(edition.mined, handWritten);
        this.queue = new ReviewQueue(ruling, edition.space);
        catchUp();
    }

    private static Edition edition(LexiconFolder folder) {
        FileStamp stamp = FileStamp.of(folder.findingsFile());
        StoredFindings mined = folder.mined();
        Space space = folder.space();
        return new Edition(stamp, mined, space, folder.newcomers(), new CandidateMap(mined, space));
    }

    synchronized Page page(Filter filter) {
        catchUp();
        String key = TermKey.of(filter.text);
        boolean isName = ruling.names().containsKey(key);
        int[] counts = new int[Status.values().length];
        List<Card> cards = new ArrayList<>();
        int total = 0;
        for (Item item : items) {
            PairKey pair = item.pair();
            boolean named = isName
                    ? pair.name().equals(key)
                    : pair.name().contains(key) || pair.alias().contains(key);
            if (named && (!filter.onlyFresh || edition.fresh.contains(pair))) {
                Status status = item.candidate().status();
                counts[status.ordinal()]++;
                if ((filter.status == null || filter.status == status) && total++ < filter.limit) {
                    cards.add(Card.of(
                            item,
                            verdicts.get(pair),
                            edition.fresh.contains(pair),
                            live.getOrDefault(pair.name(), List.of())));
                }
            }
        }
        Map<String, Integer> byStatus =
                Arrays.stream(Status.values()).collect(Collectors.toMap(Tsv::word, status -> counts[status.ordinal()]));
        long unapplied = Stream.concat(verdicts.keySet().stream(), applied.keySet().stream())
                .distinct()
                .filter(pair -> !wordOf(verdicts.get(pair)).equals(wordOf(applied.get(pair))))
                .count();
        return new Page(cards, total, byStatus, edition.fresh.size(), (int) unapplied);
    }

    /** The names that hold the text, the shortest first. */
    synchronized List<String> names(String text) {
        String key = TermKey.of(text);
        return ruling.names().entrySet().stream()
                .filter(name -> name.getKey().contains(key))
                .sorted(Comparator.comparingInt(
                        name -> key.isEmpty() ? 0 : name.getKey().length()))
                .limit(SUGGESTIONS)
                .map(Map.Entry::getValue)
                .toList();
    }

    /** Makes all the edits or none. Returns, once they are on the disk, the edits that undo them. */
    synchronized List<Edit> decide(List<Edit> edits) {
        catchUp();
        Map<PairKey, @Nullable Verdict> changes = new LinkedHashMap<>();
        List<Edit> undo = new ArrayList<>();
        for (Edit edit : edits) {
            PairKey pair = PairKey.of(edit.name, edit.alias);
            String before = wordOf(verdicts.get(pair));
            if (edit.expected != null && !edit.expected.equals(before)) {
                throw new BadInputException(
                        "\"" + edit.alias + "\" has been decided again elsewhere, and was left so.");
            }
            changes.put(pair, edit.decision.isEmpty() ? null : verdictOf(edit, pair));
            undo.add(new Edit(edit.name, edit.alias, before, edit.decision));
        }
        folder.decisions().update(changes);
        decisionsStamp = null;
        return undo;
    }

    private Verdict verdictOf(Edit edit, PairKey pair) {
        Verdict earlier = verdicts.get(pair);
        String name = ruling.names().getOrDefault(pair.name(), earlier == null ? "" : earlier.name());
        String alias = Catalog.tidy(edit.alias);
        if (name.isEmpty()
                && items.stream().noneMatch(item -> item.pair().name().equals(pair.name()))) {
            throw new BadInputException(
                    "\"" + edit.name + "\" is not one of the names. Add it to the catalogue first.");
        }
        if (pair.alias().isEmpty() || alias.length() > Catalog.LONGEST_NAME) {
            throw new BadInputException("\"" + alias + "\" cannot be searched for.");
        }
        if (!pair.isMeaningful()) {
            throw new BadInputException("A search for \"" + edit.name + "\" already finds \"" + alias + "\".");
        }
        return new Verdict(
                name.isEmpty() ? Catalog.tidy(edit.name) : name,
                alias,
                ReviewServer.constant(Decision.class, edit.decision));
    }

    synchronized CandidateMap.View map(String name, String alias) {
        catchUp();
        String key = TermKey.of(name);
        return edition.atlas.around(
                name,
                alias,
                items.stream().filter(item -> item.pair().name().equals(key)).toList(),
                verdicts);
    }

    private void catchUp() {
        FileStamp lexicon = folder.stamp();
        if (!lexicon.equals(lexiconStamp)) {
            boolean rebuilt = !FileStamp.of(folder.findingsFile()).equals(edition.stamp);
            Edition current = rebuilt ? edition(folder) : edition;
            List<RuledPair> written = folder.handWritten(folder.keptRules(), current.mined.names());
            if (rebuilt || !written.equals(handWritten)) {
                edition = current;
                handWritten = written;
                ruling = new Ruling(current.mined, written);
                queue = new ReviewQueue(ruling, current.space);
                decisionsStamp = null;
            }
            applied = byPair(folder.appliedVerdicts());
            lexiconStamp = lexicon;
        }
        FileStamp decisions = FileStamp.of(folder.decisions().file());
        if (!decisions.equals(decisionsStamp)) {
            List<Verdict> read = folder.decisions().read();
            verdicts = byPair(read);
            items = queue.under(read, Gains.NONE);
            live = items.stream()
                    .filter(item -> item.listing().isAccepted())
                    .collect(Collectors.groupingBy(
                            item -> item.pair().name(),
                            Collectors.mapping(item -> item.candidate().alias(), Collectors.toList())));
            decisionsStamp = decisions;
        }
    }

    private static Map<PairKey, Verdict> byPair(List<Verdict> verdicts) {
        return verdicts.stream().collect(Collectors.toMap(PairKey::of, verdict -> verdict, (earlier, later) -> later));
    }

    private static String wordOf(@Nullable Verdict verdict) {
        return verdict == null ? "" : Tsv.word(verdict.decision());
    }
}
