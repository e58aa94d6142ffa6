package org.bieming.builder.explore.map;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import org.bieming.builder.explore.map.TermMap.Point;

/** Draws a {@link TermMap} beside the heat map of its cosines, as SVG. */
public final class MapPicture {
    private static final double MARGIN = 16;
    private static final double HEADING = 44;
    private static final double INSET = 48;
    private static final int LONGEST_LABEL = 16;
    private static final int MOST_TERMS_WITH_FIGURES = 20;
    private static final String GREY = "#8c959f";
    private static final String BLUE = "#0b4f9e";
    private static final String ORANGE = "#c2410c";

    private final TermMap map;
    private final Set<String> marked;
    private final List<String> labels;
    private final int size;
    private final double cell;
    private final double labelWidth;
    private final double side;

    private MapPicture(TermMap map, Set<String> marked) {
        this.map = map;
        this.marked = marked;
        labels = map.terms().stream().map(MapPicture::shortened).toList();
        size = labels.size();
        cell = size <= MOST_TERMS_WITH_FIGURES ? 32 : 18;
        labelWidth = labels.stream().mapToDouble(Svg::width).max().orElse(0) + 8;
        side = Math.max(420, size * cell + labelWidth);
    }

    /** The {@code marked} terms stand out in another colour. */
    public static String svg(TermMap map, Set<String> marked) {
        try {
            return new MapPicture(map, marked).draw();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    private String draw() throws XMLStreamException {
        double heatLeft = side + 3 * MARGIN;
        // The last column's label leans out to the right.
        double width = heatLeft + Math.max(240, 1.5 * labelWidth + size * cell) + MARGIN;
        Svg svg = new Svg(width, HEADING + side + MARGIN, "A map of " + size + " terms, and their cosines");
        String shown = String.format(Locale.ROOT, "Near is alike (%.0f%% of the variance shown)", 100 * map.shown());
        svg.add("text", shown, "x", MARGIN, "y", HEADING - MARGIN, "font-weight", "bold");
        svg.add("text", "Cosine: darker is more alike", "x", heatLeft, "y", HEADING - MARGIN, "font-weight", "bold");
        svg.open("g", "transform", translate(MARGIN, HEADING));
        drawPlane(svg);
        svg.close();
        svg.open("g", "transform", translate(heatLeft + labelWidth, HEADING + labelWidth));
        drawHeat(svg);
        svg.close();
        return svg.finish();
    }

    private void drawPlane(Svg svg) throws XMLStreamException {
        svg.add("rect", "", "width", side, "height", side, "fill", "none", "stroke", GREY);
        List<Point> points = fitted();
        List<Labels.Box> boxes = Labels.place(labels, points, side);
        for (int i = 0; i < size; i++) {
            Point from = points.get(i);
            Point to = boxes.get(i).nearestTo(from);
            svg.add("line", "", "x1", from.x(), "y1", from.y(), "x2", to.x(), "y2", to.y(), "stroke", GREY);
        }
        for (int i = 0; i < size; i++) {
            Labels.Box box = boxes.get(i);
            String colour = marked.contains(map.terms().get(i)) ? ORANGE : BLUE;
            svg.add("circle", "", "cx", points.get(i).x(), "cy", points.get(i).y(), "r", 4, "fill", colour);
            svg.add("text", labels.get(i), "x", box.x(), "y", box.y() + 5, "text-anchor", "middle", "fill", colour);
        }
    }

    /** One scale for both axes, or distances would lie. */
    private List<Point> fitted() {
        DoubleSummaryStatistics xs = map.points().stream().mapToDouble(Point::x).summaryStatistics();
        DoubleSummaryStatistics ys = map.points().stream().mapToDouble(Point::y).summaryStatistics();
        double extent = Math.max(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
        double scale = (side - 2 * INSET) / Math.max(extent, 0.01);
        return map.points().stream()
                .map(point -> new Point(
                        side / 2 + scale * (point.x() - (xs.getMin() + xs.getMax()) / 2),
                        side / 2 - scale * (point.y() - (ys.getMin() + ys.getMax()) / 2)))
                .toList();
    }

    private void drawHeat(Svg svg) throws XMLStreamException {
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        for (int row = 0; row < size; row++) {
            double middle = (row + 0.5) * cell + 5;
            svg.add("text", labels.get(row), "x", -6, "y", middle, "text-anchor", "end");
            svg.add("text", labels.get(row), "transform", translate(middle - 2, -6) + " rotate(-60)");
            for (int column = 0; column < row; column++) {
                range.accept(map.cosines()[row][column]);
            }
        }
        // Shades span the cosines at hand, since those of co-occurrence rows are all small.
        double lowest = Math.min(range.getMin(), range.getMax() - 0.01);
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                drawCell(svg, row, column, (map.cosines()[row][column] - lowest) / (range.getMax() - lowest));
            }
        }
    }

    private void drawCell(Svg svg, int row, int column, double heat) throws XMLStreamException {
        String figure = String.format(Locale.ROOT, "%.2f", map.cosines()[row][column]);
        double x = column * cell;
        double y = row * cell;
        svg.open("g");
        svg.add("title", map.terms().get(row) + " · " + map.terms().get(column) + ": " + figure);
        String fill = row == column ? "#d8dee4" : shade(heat);
        svg.add("rect", "", "x", x, "y", y, "width", cell - 1, "height", cell - 1, "fill", fill);
        if (size <= MOST_TERMS_WITH_FIGURES && row != column) {
            String ink = heat > 0.68 ? "white" : "black";
            svg.add(
                    "text",
                    figure,
                    "x",
                    x + cell / 2,
                    "y",
                    y + 20,
                    "font-size",
                    11,
                    "text-anchor",
                    "middle",
                    "fill",
                    ink);
        }
        svg.close();
    }

    /** From nearly white to the blue of the points. */
    private static String shade(double heat) {
        return String.format(
                "#%02x%02x%02x", (int) (246 - 235 * heat), (int) (250 - 171 * heat), (int) (255 - 97 * heat));
    }

    private static String translate(double x, double y) {
        return String.format(Locale.ROOT, "translate(%.1f %.1f)", x, y);
    }

    private static String shortened(String term) {
        return term.codePointCount(0, term.length()) <= LONGEST_LABEL
                ? term
                : term.substring(0, term.offsetByCodePoints(0, LONGEST_LABEL - 1)) + "…";
    }
}
