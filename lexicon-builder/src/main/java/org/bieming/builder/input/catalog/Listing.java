package org.bieming.builder.input.catalog;

import java.io.Serializable;

/**
 * One thing for sale.
 *
 * @param id what reviews name it by; the title where the catalogue has no ids
 * @param title as the shop wrote it; the product's name where the catalogue has ids and no titles
 */
public record Listing(String id, String title) implements Serializable {}
