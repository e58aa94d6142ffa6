package org.bieming.builder.mine.signal;

/**
 * One input of the model.
 *
 * @param trend 1 if more of it may never lower a score, -1 if it may never raise one, 0 if it may do either. Holding
 *     the model to these keeps it from learning the accidents of one domain.
 */
public record Measure(String name, int trend, MeasureGroup reason) {}
