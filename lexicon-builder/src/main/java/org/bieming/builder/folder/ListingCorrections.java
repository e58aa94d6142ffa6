package org.bieming.builder.folder;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.bieming.builder.input.catalog.Correction;
import org.bieming.builder.input.catalog.Listing;
import org.bieming.builder.input.table.Tsv;
import org.jspecify.annotations.Nullable;

/** The brands and models that the user has corrected, in {@code corrected-listings.tsv}. A build only reads it. */
public final class ListingCorrections {
    private static final String ID = "id";
    private static final String TITLE = "title";
    private static final String BRAND = "brand";
    private static final String MODEL = "model";

    private final UserTable<String> table;

    ListingCorrections(Path file, FolderFiles folder, @Nullable String encoding) {
        table = new UserTable<>(
                file,
                folder,
                List.of(ID, TITLE, BRAND, MODEL),
                () -> Tsv.read(file, encoding, ID, BRAND, MODEL),
                row -> row.get(ID));
    }

    public Path file() {
        return table.file();
    }

    /** By the listing's id. Of two rows on one listing, the later holds. */
    public Map<String, Correction> read() {
        Map<String, Correction> corrections = new LinkedHashMap<>();
        for (Tsv.Entry row : table.rows()) {
            Listing listing = new Listing(row.get(ID), row.get(TITLE));
            corrections.put(listing.id(), Correction.of(listing, row.get(BRAND), row.get(MODEL), row.place()));
        }
        corrections.remove("");
        return corrections;
    }

    /** Sets the correction of each listing, by its id, or with null removes it. Returns once that is on the disk. */
    public void update(Map<String, @Nullable Correction> changes) {
        Map<String, @Nullable Map<String, String>> rows = new LinkedHashMap<>();
        changes.forEach((id, correction) -> rows.put(id, correction == null ? null : cells(correction)));
        table.update(rows);
    }

    private static Map<String, String> cells(Correction correction) {
        return Map.of(
                ID, correction.listing().id(),
                TITLE, correction.listing().title(),
                BRAND, String.join("|", correction.brand()),
                MODEL, String.join("|", correction.model()));
    }
}
