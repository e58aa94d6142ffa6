package org.bieming.plan;

import java.util.Optional;

/** Says what a misspelt text stands for. */
@FunctionalInterface
public interface Guesser {
    /** The spelling that was meant; nothing for a real word or model, or where nothing is near enough. */
    Optional<String> meant(String typed);
}
