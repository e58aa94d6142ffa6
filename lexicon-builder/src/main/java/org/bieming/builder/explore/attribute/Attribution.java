package org.bieming.builder.explore.attribute;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bieming.BadInputException;
import org.bieming.builder.input.crawl.Documents;
import org.bieming.builder.mine.baseline.WordShare;
import org.bieming.builder.vectors.cooccurrence.Cooccurrence;
import org.bieming.builder.work.Progress;
import org.bieming.lexicon.Entry;
import org.bieming.lexicon.Lexicon;

/**
 * Learns what the posts about each name sound like from those that use exactly one name, with the name masked, and
 * applies that to posts that use none.
 */
public final class Attribution {
    private static final int LEAST_POSTS = 20;
    private static final int SET_SIZE = 3000;
    private static final int CALIBRATING_EVERY = 5;

    /** The likeliest name of a post, and the estimated chance that it is right. */
    public record Guess(String id, String name, double confidence) {}

    /**
     * How posts with one name fare once it is masked.
     *
     * @param errors when every post must get a name, as are {@code wordShareErrors} under the paper's rule
     * @param answered how many reach the confidence asked for, and {@code answeredErrors} how many of those are wrong
     */
    public record Trial(int posts, int errors, int wordShareErrors, int answered, int answeredErrors) {}

    private final List<String> names;
    private final Posts posts;
    private final List<Post> named;
    private final Classifier classifier;
    private final double temperature;
    private final Relevance relevance;

    private Attribution(List<String> names, Posts posts) {
        this.names = names;
        this.posts = posts;
        named = posts.training().stream().filter(post -> post.label() >= 0).toList();
        if (named.size() < LEAST_POSTS
                || named.stream().mapToInt(Post::label).distinct().count() < 2) {
            throw new BadInputException(
                    "attribution learns from posts that use exactly one name. It needs at least " + LEAST_POSTS
                            + ", about two names or more, and found " + named.size() + ". Give a crawl as --train.");
        }
        temperature = calibrate(fit(part(false)), part(true));
        classifier = fit(named);
        relevance = new Relevance(posts.training(), posts.vocabularySize());
    }

    /** With no {@code training} documents, it learns from the {@code asked} ones. */
    public static Attribution learn(
            Lexicon lexicon, Documents training, Documents asked, PostVectors vectors, int threads, Progress progress) {
        return new Attribution(
                lexicon.names().stream().map(Entry::spelling).toList(),
                Posts.read(lexicon, training, asked, vectors, threads, progress));
    }

    /** One guess for each asked post that uses no name, in their order. */
    public List<Guess> guesses() {
        return posts.asked().stream()
                .filter(post -> post.label() == Masker.NO_NAME)
                .map(this::guess)
                .toList();
    }

    /** Tries the asked posts that use one name. That is only fair if they were not learned from. */
    public Trial trial(double leastConfidence) {
        List<Post> tried =
                posts.asked().stream().filter(post -> post.label() >= 0).toList();
        int errors = 0;
        int answered = 0;
        int answeredErrors = 0;
        for (Post post : tried) {
            Guess guess = guess(post);
            int wrong = guess.name().equals(names.get(post.label())) ? 0 : 1;
            errors += wrong;
            if (guess.confidence() >= leastConfidence) {
                answered++;
                answeredErrors += wrong;
            }
        }
        return new Trial(tried.size(), errors, wordShareErrors(tried), answered, answeredErrors);
    }

    private Guess guess(Post post) {
        float[] chances = Classifier.softmax(classifier.scores(post), temperature);
        int best = Classifier.best(chances);
        return new Guess(post.id(), names.get(best), chances[best] * relevance.of(post));
    }

    private List<Post> part(boolean calibrating) {
        return IntStream.range(0, named.size())
                .filter(i -> (i % CALIBRATING_EVERY == 0) == calibrating)
                .mapToObj(named::get)
                .toList();
    }

    private Classifier fit(List<Post> examples) {
        int words = posts.vocabularySize();
        Cooccurrence counts = posts.withNames(examples, names.size());
        int[][] sets = new int[names.size()][];
        Arrays.setAll(sets, label -> counts.companions(words + label, SET_SIZE));
        return new Classifier(examples, sets, words);
    }

    /** The temperature, from ¼ to 4, under which unseen posts' true names are likeliest. */
    private static double calibrate(Classifier model, List<Post> unseen) {
        double[] temperatures = IntStream.rangeClosed(-16, 16)
                .mapToDouble(i -> Math.pow(2, i / 8.0))
                .toArray();
        float[] likelihoods = new float[temperatures.length];
        for (Post post : unseen) {
            float[] scores = model.scores(post);
            for (int i = 0; i < temperatures.length; i++) {
                likelihoods[i] += (float) Math.log(1e-6 + Classifier.softmax(scores, temperatures[i])[post.label()]);
            }
        }
        return temperatures[Classifier.best(likelihoods)];
    }

    /** The paper's rule at its best: with the size of set that suits these very posts, and no threshold. */
    private int wordShareErrors(List<Post> tried) {
        Cooccurrence counts = posts.withNames(named, names.size());
        return IntStream.of(100, 300, 1000, 3000)
                .map(size -> wordShareErrors(tried, counts, size))
                .min()
                .orElseThrow();
    }

    private int wordShareErrors(List<Post> tried, Cooccurrence counts, int setSize) {
        double[] highest = new double[tried.size()];
        int[] chosen = new int[tried.size()];
        for (int label = 0; label < names.size(); label++) {
            WordShare share = new WordShare(counts, posts.vocabularySize() + label, setSize);
            for (int i = 0; i < tried.size(); i++) {
                double part = share.of(tried.get(i).words(), 0, tried.get(i).words().length);
                if (part > highest[i]) {
                    highest[i] = part;
                    chosen[i] = label;
                }
            }
        }
        return (int) IntStream.range(0, tried.size())
                .filter(i -> chosen[i] != tried.get(i).label())
                .count();
    }
}
