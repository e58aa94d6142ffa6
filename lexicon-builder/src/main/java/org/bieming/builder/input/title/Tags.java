package org.bieming.builder.input.title;

import java.util.List;

/** What a title says of its product, in its own spellings. A list is empty where it says nothing. */
public record Tags(List<String> brand, List<String> model, List<String> type) {}
