package org.bieming.cli.console;

import java.io.PrintWriter;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.bieming.builder.work.Progress;
import picocli.CommandLine.Model.CommandSpec;

/** Reports to standard error: notes always, and on a terminal a bar that is wiped when its stage ends. */
public final class ConsoleProgress implements Progress {
    private static final String WIPE_LINE = "\r\u001b[K";
    private static final int WIDTH = 79;

    private final PrintWriter err;
    private final boolean terminal;

    public ConsoleProgress(PrintWriter err, boolean terminal) {
        this.err = err;
        this.terminal = terminal;
    }

    /** Java cannot tell whether standard error is a terminal, so the launcher says. */
    public static Progress of(CommandSpec command) {
        return new ConsoleProgress(command.commandLine().getErr(), Boolean.getBoolean("bieming.terminal"));
    }

    @Override
    public Stage start(String name, long total) {
        if (!terminal) {
            return steps -> {};
        }
        ProgressBar bar = new ProgressBarBuilder()
                .setTaskName(name)
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.UNICODE_BLOCK)
                .setUpdateIntervalMillis(150)
                .continuousUpdate()
                .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                .build();
        return new Stage() {
            @Override
            public void advance(long steps) {
                bar.stepBy(steps);
            }

            @Override
            public void close() {
                bar.close();
                draw("");
            }
        };
    }

    @Override
    public void note(String message) {
        err.println(terminal ? WIPE_LINE + message : message);
    }

    private void draw(String bar) {
        err.print(WIPE_LINE + bar);
        err.flush();
    }
}
