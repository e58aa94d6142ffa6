package org.bieming.builder.explore.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.bieming.builder.explore.map.TermMap.Point;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class TermMapTest {
    @Test
    void vectorsThatLieInAPlaneKeepTheirDistances() {
        Map<String, Double> angles = Map.of("a", 0.0, "b", 0.3, "c", 1.4, "d", 2.9, "e", 4.0);
        List<String> terms = List.copyOf(angles.keySet());
        TermMap map = TermMap.of(terms, angles::get, (a, b) -> Math.cos(a - b));
        assertThat(map.shown()).isCloseTo(1, within(1e-9));
        for (int i = 0; i < terms.size(); i++) {
            for (int j = 0; j < i; j++) {
                Point p = map.points().get(i);
                Point q = map.points().get(j);
                assertThat(Math.hypot(p.x() - q.x(), p.y() - q.y()))
                        .isCloseTo(Math.sqrt(2 - 2 * map.cosines()[i][j]), within(1e-9));
            }
        }
    }

    @Test
    void labelsOfACrowdNeitherOverlapNorLeaveTheFrame() {
        Random random = new Random(1);
        List<Point> points = IntStream.range(0, 30)
                .mapToObj(i -> new Point(48 + random.nextInt(10), 48 + random.nextInt(10)))
                .toList();
        List<Labels.Box> boxes =
                Labels.place(points.stream().map(point -> "麦当劳").toList(), points, 420);
        assertThat(boxes)
                .allMatch(box -> box.liesWithin(420)
                        && boxes.stream().filter(box::overlaps).count() == 1);
    }

    @Test
    void termsStayTextInThePictureEvenWhenAllAreAlike() throws Exception {
        List<String> terms = List.of("<script>&\"", "🐶东\u0001\ud83d");
        String svg = MapPicture.svg(TermMap.of(terms, term -> term, (a, b) -> 1), Set.of());
        Document picture =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader(svg)));
        assertThat(picture.getElementsByTagName("script").getLength()).isZero();
        assertThat(picture.getDocumentElement().getTextContent()).contains("<script>&\"", "🐶东");
        assertThat(svg).doesNotContain("NaN", "Infinity");
    }
}
