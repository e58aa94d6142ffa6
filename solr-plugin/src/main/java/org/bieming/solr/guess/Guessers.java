package org.bieming.solr.guess;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import org.apache.solr.core.CoreContainer;
import org.bieming.BadInputException;
import org.bieming.encoder.Encoder;
import org.bieming.lexicon.Lexicon;
import org.bieming.plan.Guesser;
import org.jspecify.annotations.Nullable;

/** Gives a core's requests their guessers. Nothing here loads a class of the encoder unless that is installed. */
public final class Guessers {
    private static final String OFF = "off";

    private record Tables(SoundKeys sounds, NameWords words) {}

    /** The tables hold no lexicon, so one that has been replaced can be collected. */
    private final Cache<Lexicon, Tables> tables =
            Caffeine.newBuilder().weakKeys().executor(Runnable::run).build();

    private final SoundAlikes.Chooser chooser;

    /**
     * A node loads each model once, keeps it over reloads, and closes it when it stops.
     *
     * @param model {@code off}, {@code bge-small-zh} or a model's folder; null for the bundled model if it is installed
     */
    public Guessers(@Nullable String model, CoreContainer node) {
        boolean installed = Guessers.class.getResource("/org/bieming/encoder/Encoder.class") != null;
        if (OFF.equals(model) || (model == null && !installed)) {
            chooser = (typed, names) -> names.get(0);
        } else if (installed) {
            String chosen = model == null ? Encoder.BGE_SMALL_ZH : model;
            chooser = node.getObjectCache()
                    .computeIfAbsent(
                            "bieming.encoder." + chosen, EncoderChooser.class, key -> new EncoderChooser(chosen));
        } else {
            throw new BadInputException("The parser's setting encoder=" + model
                    + " needs the encoder bundle. Unzip it in Solr's home and restart, or remove the setting.");
        }
    }

    /** A guesser for one request. */
    public Guesser of(Lexicon lexicon, SearchedTerms indexed) {
        Tables made = tables.get(lexicon, key -> new Tables(new SoundKeys(key), new NameWords(key)));
        Guesser bySound = new SoundAlikes(lexicon, made.sounds(), made.words(), indexed, chooser);
        Guesser byLetters = new Typos(lexicon, made.words(), indexed);
        return typed -> bySound.meant(typed).or(() -> byLetters.meant(typed));
    }
}
