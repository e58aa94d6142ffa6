package org.bieming.cli.review;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import org.bieming.builder.count.ProductCount;
import org.bieming.builder.count.ReviewCounts;
import org.bieming.builder.folder.LexiconFolder;
import org.bieming.builder.folder.PairKey;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.work.Progress;
import org.bieming.cli.review.PageRefusal.Cause;
import org.bieming.lexicon.Lexicon;
import org.bieming.text.TermKey;
import org.jspecify.annotations.Nullable;

/** Answers the page's calls, each from one snapshot of the folder. Those that write take turns. */
final class ReviewApi {
    private static final int USUAL_LIMIT = 50;
    private static final int SUGGESTIONS = 12;

    /** Whether the page has crawls to count and search, and whether Solr has indexed them. */
    private record About(String folder, boolean searchable, boolean indexed) {}

    private record Revision(String revision) {}

    private final LexiconFolder folder;
    private final ReviewedFolder reviewed;
    private final @Nullable TrialSolr solr;
    private final @Nullable TrialSearch trial;
    private final Progress progress;
    private final Latest<Lexicon> lexicons = new Latest<>();
    private final Latest<List<ProductCount>> counts = new Latest<>();

    /** Reads the folder now, so that a bad one is refused at once. */
    ReviewApi(LexiconFolder folder, @Nullable TrialSolr solr, Executor threads, Progress progress) {
        this.folder = folder;
        this.solr = solr;
        this.progress = progress;
        reviewed = new ReviewedFolder(folder, solr == null ? null : new Recount(folder, solr.crawls(), threads));
        trial = solr == null ? null : new TrialSearch(solr, this::lexiconOf);
        reviewed.now();
    }

    /** What to send as JSON. */
    Object answer(PageCall call) throws IOException {
        return switch (call.route()) {
            case "GET /api/about" -> about();
            case "GET /api/queue" -> queue(call);
            case "GET /api/counted" -> new Revision(reviewed.counted().revision());
            case "GET /api/names" -> names(call.text("text"));
            case "GET /api/map" -> map(call.text("name"), call.text("alias"));
            case "GET /api/sentences" -> trial().textsWith(call.text("term"));
            case "GET /api/search" -> search(call);
            case "GET /api/products" ->
                ProductList.of(
                        call.text("text"),
                        call.constant("order", ProductList.Order.TO_WIN),
                        call.number("limit", USUAL_LIMIT),
                        figures());
            case "GET /api/product" -> ProductDetail.of(call.text("name"), figures());
            case "GET /api/changes" -> ApplyPreview.of(reviewed.counted(), folder);
            case "POST /api/verdicts" -> decide(call.body(VerdictEditor.Request.class));
            case "POST /api/corrections" -> correct(call.body(ListingEdit.class));
            case "POST /api/apply" -> apply(call.body(Revision.class));
            default -> throw new PageRefusal(Cause.NOT_FOUND, call.route());
        };
    }

    private About about() {
        return new About(
                String.valueOf(folder.path().toAbsolutePath().normalize().getFileName()),
                solr != null,
                solr != null && solr.isReady());
    }

    private QueuePage queue(PageCall call) {
        Snapshot now = reviewed.now();
        QueuePage.Filter filter = new QueuePage.Filter(
                call.text("text"),
                call.constant("subset", QueuePage.Subset.ALIASES),
                call.text("status").isEmpty() ? null : call.constant("status", Status.PENDING),
                call.number("limit", USUAL_LIMIT));
        return QueuePage.of(filter, PairKey.of(call.text("name"), call.text("alias")), now, reviewed.isCounting(now));
    }

    /** The names that hold the text, the shortest first. */
    private List<String> names(String text) {
        String key = TermKey.of(text);
        return reviewed.now().ruling().names().entrySet().stream()
                .filter(name -> name.getKey().contains(key))
                .sorted(Comparator.comparingInt(
                        name -> key.isEmpty() ? 0 : name.getKey().length()))
                .limit(SUGGESTIONS)
                .map(Map.Entry::getValue)
                .toList();
    }

    private CandidateMap.View map(String name, String alias) {
        Snapshot now = reviewed.now();
        return now.edition().map().around(name, alias, now);
    }

    private TrialSearch.Result search(PageCall call) {
        Choice tried = new Choice(call.text("decision"), call.text("guard"));
        TrialSearch.Request request = new TrialSearch.Request(
                call.text("query"),
                call.constant("scope", TrialQuery.Scope.ALL),
                call.text("term"),
                call.number("start", 0),
                tried.on(call.text("name"), call.text("alias")));
        return trial().search(request, reviewed.now());
    }

    private TrialSearch trial() {
        if (trial == null) {
            throw new PageRefusal(Cause.NO_CRAWLS);
        }
        return trial;
    }

    private Lexicon lexiconOf(Snapshot now) {
        return lexicons.from(now.revision(), now.ruling()::lexicon);
    }

    private ProductFigures figures() {
        Snapshot now = reviewed.counted();
        List<ProductCount> counted = counts.from(
                now.revision(),
                () -> solr == null
                        ? List.of()
                        : ReviewCounts.of(
                                lexiconOf(now),
                                now.edition().mined().products(),
                                solr.crawls().whole(),
                                Progress.SILENT));
        return new ProductFigures(now, counted, folder.corrections().read());
    }

    private synchronized List<VerdictEditor.Edit> decide(VerdictEditor.Request request) {
        return VerdictEditor.write(request, reviewed.now(), folder.decisions());
    }

    private synchronized ListingEdit correct(ListingEdit edit) {
        folder.corrections()
                .update(edit.changes(reviewed.now().edition().mined().products()));
        return edit;
    }

    /** Writes only what the reviewer was shown. */
    private synchronized Revision apply(Revision shown) {
        if (!shown.revision.equals(reviewed.now().revision())) {
            throw new PageRefusal(Cause.OUTDATED);
        }
        folder.apply(progress);
        return shown;
    }
}
