package org.bieming.cli.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bieming.cli.solr.Lexicons.NAME;
import static org.bieming.cli.solr.Lexicons.hits;
import static org.bieming.cli.solr.Lexicons.hitsOf;
import static org.bieming.cli.solr.Lexicons.version;
import static org.bieming.cli.solr.Lexicons.versionOf;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A lexicon stays with the name that users search, through aliases and backups. */
@OnRealSolr
class CloudNamesIT {
    private final RealSolr.Cloud cloud;

    CloudNamesIT(RealSolr.Cloud cloud) {
        this.cloud = cloud;
    }

    @Test
    void reindexingAsTheManualSaysKeepsTheLexiconAndItsHistory() throws IOException {
        cloud.create("weekly", "replicationFactor=2");
        cloud.makeLive("weekly", 20);

        Manual.run("deploy.md", "Reindexing, aliases and backups", cloud, "weekly");
        cloud.collections("DELETE", "name=weekly");
        cloud.index("weekly_2");

        assertThat(hitsOf(search("shop"))).isEqualTo(hits(Manual.LEXICON));
        assertThat(cloud.api(1).rollBack("shop").path("version").asText()).isEqualTo(version(20));
        cloud.create("weekly");
        assertThat(versionOf(search("weekly"))).as("created again").isEqualTo("none");
        delete("shop", "weekly", "weekly_2");
    }

    @Test
    void anAliasThatTakesOverACollectionsNameBringsItsLexiconToAnotherNode() throws IOException {
        cloud.create("first", cloud.on(0));
        cloud.create("second", cloud.on(1));
        cloud.makeLive("first", 21);
        assertThat(versionOf(search("second"))).isEqualTo("none");

        cloud.collections("CREATEALIAS", "name=first", "collections=second");

        assertThat(versionOf(search("first"))).isEqualTo(version(21));
        delete("first", "first", "second");
    }

    @Test
    void aDeployToAnAliasReachesAllItsCollections() throws IOException {
        cloud.create("north", cloud.on(0));
        cloud.create("south", cloud.on(1));
        cloud.makeLive("north", 22);
        cloud.makeLive("south", 23);
        cloud.collections("CREATEALIAS", "name=everywhere", "collections=north,south");

        for (int node = 0; node < 2; node++) {
            Command deploy = cloud.deploy(node, "everywhere", Lexicons.folder(cloud.folder, 24));
            assertThat(deploy.out()).as(deploy.err()).contains("live in north and south, confirmed by 2 of 2");
        }
        assertThat(List.of(search("north"), search("south")))
                .allMatch(one -> versionOf(one).equals(version(24)));

        assertThat(cloud.deploy(1, "everywhere", "--rollback").out())
                .contains(version(22) + " is live in north; " + version(23) + " is live in south");
        cloud.index("north");
        assertThat(hitsOf(search("everywhere"))).as("each with its own").isEqualTo(hits(22));
        delete("everywhere", "north", "south");
    }

    @Test
    void aRestoredCollectionHasItsLexiconOrSaysThatItLacksIt() throws IOException {
        cloud.create("saved", cloud.on(0));
        cloud.index("saved");
        cloud.makeLive("saved", 25);
        cloud.collections("BACKUP", "name=backup", "collection=saved", "location=" + cloud.backups());
        cloud.collections("DELETE", "name=saved");

        restore("restored", 0);
        assertThat(hitsOf(search("restored"))).isEqualTo(hits(25));
        cloud.collections("DELETE", "name=restored");

        restore("elsewhere", 1);
        assertThatThrownBy(() -> search("elsewhere")).hasMessageContainingAll(version(25), "Deploy it again");
        cloud.makeLive("elsewhere", 25);
        assertThat(hitsOf(search("elsewhere"))).isEqualTo(hits(25));
        cloud.collections("DELETE", "name=elsewhere");
    }

    private void restore(String name, int node) throws IOException {
        cloud.collections(
                "RESTORE", "name=backup", "collection=" + name, "location=" + cloud.backups(), cloud.on(node));
        cloud.awaitReady();
    }

    private JsonNode search(String name) throws IOException {
        return cloud.api(1).get(name + "/select", Map.of("q", NAME));
    }

    private void delete(String alias, String... collections) throws IOException {
        cloud.collections("DELETEALIAS", "name=" + alias);
        for (String collection : collections) {
            cloud.collections("DELETE", "name=" + collection);
        }
    }
}
