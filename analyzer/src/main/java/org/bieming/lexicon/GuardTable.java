package org.bieming.lexicon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** The guards of a lexicon. In its file each is a line of UTF-8: the name's number, the alias's, and the guard's text. */
record GuardTable(Map<Ends, Guard> guards) {
    /** The numbers of a name and its alias. */
    record Ends(int name, int alias) {}

    /** Throws a {@link RuntimeException} if the bytes are not those of a table. */
    static GuardTable read(byte[] bytes) {
        Map<Ends, Guard> guards = new HashMap<>();
        new String(bytes, UTF_8).lines().map(line -> line.split("\t", 3)).forEach(cells -> {
            guards.put(new Ends(Integer.parseInt(cells[0]), Integer.parseInt(cells[1])), Guard.valueOf(cells[2]));
        });
        return new GuardTable(guards);
    }

    Guard of(int name, int alias) {
        return guards.isEmpty() ? Guard.NONE : guards.getOrDefault(new Ends(name, alias), Guard.NONE);
    }

    byte[] bytes() {
        return guards.keySet().stream()
                .sorted(Comparator.comparingInt(Ends::name).thenComparingInt(Ends::alias))
                .map(ends -> ends.name + "\t" + ends.alias + "\t" + guards.get(ends) + "\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8);
    }
}
