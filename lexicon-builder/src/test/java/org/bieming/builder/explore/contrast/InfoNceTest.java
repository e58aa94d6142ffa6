package org.bieming.builder.explore.contrast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InfoNceTest {
    private static final int INPUTS = 11;
    private static final int OUTPUTS = 5;

    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(doubles = {0.07, 0.5})
    void theGradientIsTheSlopeOfTheLoss(double temperature) {
        float[] weights = numbers(INPUTS * OUTPUTS);
        Head head = new Head(INPUTS, OUTPUTS, weights);
        List<InfoNce.Example> batch = Stream.of(0, 1, 2, 0)
                .map(hard -> new InfoNce.Example(numbers(INPUTS), numbers(INPUTS), inputs(hard)))
                .toList();
        float[] gradient = new float[weights.length];
        InfoNce.loss(head, batch, temperature, gradient);
        for (int i = 0; i < weights.length; i++) {
            float weight = weights[i];
            weights[i] = weight + 0.005f;
            double above = InfoNce.loss(head, batch, temperature, new float[weights.length]);
            weights[i] = weight - 0.005f;
            double below = InfoNce.loss(head, batch, temperature, new float[weights.length]);
            weights[i] = weight;
            assertThat((double) gradient[i]).isCloseTo((above - below) / 0.01, within(1e-4 / temperature));
        }
    }

    @Test
    void keysThatCannotBeToldApartCostTheLogarithmOfTheirNumber() {
        float[] nothing = new float[6];
        float[] gradient = new float[18];
        List<InfoNce.Example> batch = List.of(new InfoNce.Example(numbers(6), nothing, List.of(nothing, nothing)));
        assertThat(InfoNce.loss(Head.summing(2, 3), batch, 0.07, gradient)).isCloseTo(Math.log(3), within(1e-9));
        assertThat(gradient).containsOnly(0);
    }

    private List<float[]> inputs(int count) {
        return Stream.generate(() -> numbers(INPUTS)).limit(count).toList();
    }

    private float[] numbers(int count) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = (float) random.nextGaussian();
        }
        return numbers;
    }
}
