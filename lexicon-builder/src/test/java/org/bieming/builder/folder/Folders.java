package org.bieming.builder.folder;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.bieming.builder.folder.LexiconFolder.Outcome;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.builder.mine.findings.Evidence;
import org.bieming.builder.mine.findings.Findings;
import org.bieming.builder.mine.findings.Status;
import org.bieming.builder.work.Progress;

/** Makes, copies and looks at lexicon folders. */
final class Folders {
    private Folders() {}

    /** A build that finds these aliases of 麥當勞. */
    static Outcome build(Path folder, String... aliases) {
        List<Candidate> found = Stream.of(aliases)
                .map(alias -> new Candidate("麥當勞", alias, 0.9, Status.ACCEPTED, Evidence.NONE))
                .toList();
        return new LexiconFolder(folder)
                .publish(List.of("麥當勞"), new Findings(found, List.of(), List.of()), null, Progress.SILENT);
    }

    /** As "name=alias". */
    static List<String> live(Path folder) {
        return CandidatesFile.read(new LexiconFolder(folder).candidatesFile()).stream()
                .filter(pair -> pair.status() == Status.ACCEPTED)
                .map(pair -> pair.name() + "=" + pair.alias())
                .toList();
    }

    /** Follows links, as zip does. */
    static Path copy(Path from, Path to) throws IOException {
        try (Stream<Path> paths = Files.walk(from, FileVisitOption.FOLLOW_LINKS)) {
            for (Path path : paths.toList()) {
                Files.copy(path, to.resolve(from.relativize(path).toString()));
            }
        }
        return to;
    }

    static Map<Path, FileStamp> stamps(Path folder) throws IOException {
        Map<Path, FileStamp> stamps = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            paths.forEach(path -> stamps.put(path, FileStamp.of(path)));
        }
        return stamps;
    }
}
