package org.bieming.builder.folder;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.bieming.BadInputException;
import org.bieming.builder.mine.findings.Candidate;
import org.bieming.lexicon.Guard;
import org.bieming.text.TermKey;

/**
 * Which of a name's candidates find which of the crawl's reviews. From this, with no crawl at hand, follows what a search
 * gains or loses with any set of aliases. For a name that was not counted, as in a folder of format 1, a candidate is
 * credited with every review that holds it and lacks the name.
 */
public final class Coverage {
    public static final Coverage NONE = new Coverage(List.of());

    private static final String GUARDED = " if ";

    /**
     * One name's reviews.
     *
     * @param byName how many a search finds by the name alone
     * @param terms the candidates that find any other review
     * @param groups those other reviews
     */
    record OfName(String name, long byName, List<String> terms, List<Group> groups) {
        /** A guard that was written after the count is taken to admit every use. */
        String nearest(String term) {
            return terms.contains(term) ? term : term.split(GUARDED, 2)[0];
        }
    }

    /** The reviews that are found through just these of the name's terms. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Group(long reviews, List<Integer> terms) {}

    private record Stored(List<OfName> names) {}

    private final Map<String, OfName> names = new LinkedHashMap<>();

    Coverage(List<OfName> counted) {
        counted.forEach(name -> names.put(TermKey.of(name.name), name));
    }

    static Coverage read(Path file) {
        try {
            return new Coverage(JsonFiles.JSON.readValue(file.toFile(), Stored.class).names);
        } catch (JsonProcessingException e) {
            throw new BadInputException(file + " is damaged. Run build again.", e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void write(OutputStream out) throws IOException {
        JsonFiles.write(new Stored(List.copyOf(names.values())), out);
    }

    /**
     * The reviews that a search for its name finds through this candidate, under its guard, and through no other alias:
     * what accepting it would win, or rejecting it would lose.
     *
     * @param live the name's live aliases, with or without the candidate
     */
    public long gain(Candidate candidate, Collection<Candidate> live) {
        PairKey pair = PairKey.of(candidate);
        return gain(
                pair.name(),
                List.of(candidate),
                live.stream().filter(other -> !PairKey.of(other).equals(pair)).toList());
    }

    /** What accepting all these candidates would add to the other aliases of the name with this key. */
    public long gain(String name, List<Candidate> candidates, Collection<Candidate> others) {
        return shares(name, others.stream().map(Coverage::term).collect(Collectors.toSet()), candidates).stream()
                .mapToLong(Long::longValue)
                .sum();
    }

    /** An alias is counted as one term under its guard, and as another without. */
    static String term(String alias, Guard guard) {
        return TermKey.of(alias) + (guard.isNone() ? "" : GUARDED + guard);
    }

    static String term(Candidate candidate) {
        return term(candidate.alias(), candidate.guard());
    }

    /**
     * What these candidates of a name add to a search that already has some terms. A review that several of them find is
     * credited to the first, so that the shares add up to the true total.
     */
    List<Long> shares(String name, Set<String> given, List<Candidate> candidates) {
        OfName counted = names.get(name);
        if (counted == null) {
            return candidates.stream().map(candidate -> (long) candidate.gain()).toList();
        }
        Map<String, Integer> places = new HashMap<>();
        for (int i = 0; i < candidates.size(); i++) {
            places.put(counted.nearest(term(candidates.get(i))), i);
        }
        Set<String> had = given.stream().map(counted::nearest).collect(Collectors.toSet());
        int[] ranks = counted.terms.stream()
                .mapToInt(term -> had.contains(term) ? -1 : places.getOrDefault(term, candidates.size()))
                .toArray();
        long[] shares = new long[candidates.size()];
        for (Group group : counted.groups) {
            int first = candidates.size();
            for (int term : group.terms) {
                first = Math.min(first, ranks[term]);
            }
            if (first >= 0 && first < shares.length) {
                shares[first] += group.reviews;
            }
        }
        return Arrays.stream(shares).boxed().toList();
    }

    /** Whether the name with this key was counted. */
    public boolean counts(String name) {
        return names.containsKey(name);
    }

    /** Whether the alias finds any review that the name does not. */
    public boolean finds(PairKey pair) {
        OfName counted = names.get(pair.name());
        return counted != null && counted.terms.contains(pair.alias());
    }

    /** Those of the names that no review holds. */
    List<String> absent(List<String> catalogue) {
        return catalogue.stream()
                .map(name -> names.get(TermKey.of(name)))
                .filter(name -> name != null && name.byName == 0)
                .map(OfName::name)
                .toList();
    }
}
