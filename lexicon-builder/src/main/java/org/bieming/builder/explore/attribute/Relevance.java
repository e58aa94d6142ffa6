package org.bieming.builder.explore.attribute;

import java.util.List;

/**
 * How likely a post is to be about any of the products at all. Most posts without a name are about none, which a
 * classifier of names cannot know.
 *
 * <p>Only positive examples exist, so this learns the chance that a post uses a name, and divides by the mean of that
 * chance among the posts that do (Elkan and Noto, 2008). It sees no single words, or it would learn the posts by heart.
 */
final class Relevance {
    private final Classifier usesName;
    private final double usual;

    Relevance(List<Post> posts, int vocabularySize) {
        List<Post> labelled = posts.stream()
                .map(post -> post.withLabel(post.label() >= 0 ? 1 : 0))
                .toList();
        usesName = new Classifier(labelled, new int[2][0], vocabularySize);
        usual = labelled.stream()
                .filter(post -> post.label() == 1)
                .mapToDouble(this::chance)
                .average()
                .orElse(1);
    }

    double of(Post post) {
        return post.words().length == 0 ? 0 : Math.min(1, chance(post) / usual);
    }

    private double chance(Post post) {
        return Classifier.softmax(usesName.scores(post), 1)[1];
    }
}
