package org.bieming.builder.explore.map;

import java.util.ArrayList;
import java.util.List;
import org.bieming.builder.explore.map.TermMap.Point;

/** Places each label as near to its point as it can without covering a point or another label. */
final class Labels {
    private static final double HEIGHT = Svg.FONT_SIZE + 4;
    private static final double DOT = 5;
    private static final int DIRECTIONS = 16;

    /** A rectangle, given by its centre. */
    record Box(double x, double y, double width, double height) {
        boolean overlaps(Box other) {
            return 2 * Math.abs(x - other.x) < width + other.width && 2 * Math.abs(y - other.y) < height + other.height;
        }

        boolean liesWithin(double side) {
            return Math.min(x, side - x) >= width / 2 && Math.min(y, side - y) >= height / 2;
        }

        Point nearestTo(Point point) {
            return new Point(
                    Math.max(x - width / 2, Math.min(x + width / 2, point.x())),
                    Math.max(y - height / 2, Math.min(y + height / 2, point.y())));
        }
    }

    private Labels() {}

    /** The labels' boxes, inside a square of the given side. */
    static List<Box> place(List<String> labels, List<Point> points, double side) {
        List<Box> taken = new ArrayList<>();
        points.forEach(point -> taken.add(new Box(point.x(), point.y(), 2 * DOT, 2 * DOT)));
        for (int i = 0; i < labels.size(); i++) {
            taken.add(freeBox(points.get(i), Svg.width(labels.get(i)), taken, side));
        }
        return taken.subList(points.size(), taken.size());
    }

    private static Box freeBox(Point point, double width, List<Box> taken, double side) {
        for (double gap = DOT + 1; gap < side; gap += DOT) {
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                double angle = 2 * Math.PI * direction / DIRECTIONS;
                double x = point.x() + Math.cos(angle) * (gap + width / 2);
                double y = point.y() + Math.sin(angle) * (gap + HEIGHT / 2);
                Box box = new Box(x, y, width, HEIGHT);
                if (box.liesWithin(side) && taken.stream().noneMatch(box::overlaps)) {
                    return box;
                }
            }
        }
        return new Box(point.x(), point.y(), width, HEIGHT);
    }
}
