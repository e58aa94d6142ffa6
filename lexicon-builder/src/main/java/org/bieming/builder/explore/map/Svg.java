package org.bieming.builder.explore.map;

import java.io.StringWriter;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes an SVG image with no script and no style sheet, so that it also shows under a strict content policy. */
final class Svg {
    static final int FONT_SIZE = 14;

    private static final String FONTS = "'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', sans-serif";

    private final StringWriter text = new StringWriter();
    private final XMLStreamWriter xml;

    Svg(double width, double height, String title) throws XMLStreamException {
        xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
        open("svg", "xmlns", "http://www.w3.org/2000/svg", "width", width, "height", height);
        attributes("viewBox", "0 0 " + format(width) + " " + format(height), "role", "img");
        attributes("font-family", FONTS, "font-size", FONT_SIZE, "fill", "#1f2328");
        add("title", title);
        add("rect", "", "width", "100%", "height", "100%", "fill", "white");
    }

    /** Starts an element. Attributes come as a name, then its value. */
    void open(String element, Object... attributes) throws XMLStreamException {
        xml.writeStartElement(element);
        attributes(attributes);
    }

    void close() throws XMLStreamException {
        xml.writeEndElement();
        xml.writeCharacters("\n");
    }

    void add(String element, String content, Object... attributes) throws XMLStreamException {
        open(element, attributes);
        // XML has no way to write these, escaped or not.
        xml.writeCharacters(content.replaceAll("[\\p{Cc}\\p{Cs}\\x{fffe}\\x{ffff}]", " "));
        close();
    }

    String finish() throws XMLStreamException {
        close();
        xml.flush();
        return text.toString();
    }

    /** About how wide a label is. The reader's fonts decide, so this errs on the wide side. */
    static double width(String label) {
        return label.codePoints()
                        .mapToDouble(c -> c >= 0x2e80 ? 1 : Character.isUpperCase(c) ? 0.74 : 0.6)
                        .sum()
                * FONT_SIZE;
    }

    private void attributes(Object... attributes) throws XMLStreamException {
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i].toString(), format(attributes[i + 1]));
        }
    }

    private static String format(Object value) {
        return value instanceof Double number ? String.format(Locale.ROOT, "%.1f", number) : value.toString();
    }
}
