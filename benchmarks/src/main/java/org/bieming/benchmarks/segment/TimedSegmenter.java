package org.bieming.benchmarks.segment;

import com.huaban.analysis.jieba.JiebaSegmenter;
import java.util.List;
import java.util.function.Function;
import org.bieming.benchmarks.harness.Meters;
import org.bieming.segment.Jieba;

/** A segmenter through its plainest interface: a string in, a list with a string for each word out. */
enum TimedSegmenter {
    BIEMING,
    PEER;

    Function<String, List<?>> load() {
        if (this == BIEMING) {
            return Jieba.standard()::words;
        }
        JiebaSegmenter peer = new JiebaSegmenter();
        return text -> peer.process(text, JiebaSegmenter.SegMode.SEARCH);
    }

    /** Prints the seconds to the named contender's first words and the megabytes it then holds. Needs a fresh JVM. */
    public static void main(String[] args) throws Exception {
        double[] seconds = new double[1];
        double megabytes = Meters.retainedMegabytes(() -> {
            seconds[0] = Meters.seconds(() -> {
                if (valueOf(args[0]).load().apply("一杯珍奶").isEmpty()) {
                    throw new AssertionError("no words");
                }
            });
            // Both keep their dictionaries in static fields.
            return seconds;
        });
        System.out.println("\n" + seconds[0] + " " + megabytes);
    }
}
