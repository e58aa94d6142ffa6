package org.bieming.solr.release;

import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PROTECTED;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Says how a class would link on a class path, by reading class files, which may be too new for this JVM to load. */
final class Linkage {
    private final ClassLoader path;
    private final Map<String, Optional<ClassNode>> types = new HashMap<>();

    Linkage(ClassLoader path) {
        this.path = path;
    }

    /** A class runs on two class paths if these are the same on both. */
    Set<String> facts(String name) {
        ClassNode type = find(name).orElseThrow();
        Set<String> facts = new TreeSet<>();
        parentsOf(type).forEach(parent -> facts.add(describe(parent)));
        for (MethodNode method : type.methods) {
            String signature = method.name + method.desc;
            parentsOf(type)
                    .flatMap(this::methodsOf)
                    .filter(other -> !method.name.startsWith("<") && signature.equals(other.name + other.desc))
                    .forEach(other -> facts.add("overrides " + signature + flag(other.access, ACC_FINAL, " final")));
            method.instructions.forEach(instruction -> uses(instruction).forEach(facts::add));
        }
        if ((type.access & ACC_ABSTRACT) == 0) {
            List<MethodNode> all = methodsOf(name).toList();
            for (MethodNode method : all) {
                if ((method.access & ACC_ABSTRACT) != 0 && all.stream().noneMatch(one -> implement(one, method))) {
                    facts.add("lacks " + method.name + method.desc);
                }
            }
        }
        return facts;
    }

    private Stream<String> uses(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return Stream.of(describe(call.owner, call.name + call.desc));
        } else if (instruction instanceof FieldInsnNode field) {
            return Stream.of(describe(field.owner, field.name + field.desc));
        } else if (instruction instanceof TypeInsnNode type) {
            return Stream.of(describe(type.desc));
        } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
            return Stream.of(lambda.bsmArgs)
                    .filter(Handle.class::isInstance)
                    .map(Handle.class::cast)
                    .map(target -> describe(target.getOwner(), target.getName() + target.getDesc()));
        }
        return Stream.empty();
    }

    private String describe(String name) {
        return find(name)
                .map(type -> name + flag(type.access, ACC_INTERFACE, " (interface)"))
                .orElse(name + " (missing)");
    }

    private String describe(String owner, String member) {
        return describe(owner) + " " + member
                + (member.startsWith("<") ? find(owner).stream() : lineage(owner))
                        .flatMap(type -> Stream.concat(
                                type.methods.stream()
                                        .filter(method -> member.equals(method.name + method.desc))
                                        .map(method -> method.access),
                                type.fields.stream()
                                        .filter(field -> member.equals(field.name + field.desc))
                                        .map(field -> field.access)))
                        .findFirst()
                        .map(access -> flag(access, ACC_STATIC, " static")
                                + flag(access, ACC_PUBLIC | ACC_PROTECTED, " visible"))
                        .orElse(" missing");
    }

    private static boolean implement(MethodNode one, MethodNode wanted) {
        return (one.access & ACC_ABSTRACT) == 0 && one.name.equals(wanted.name) && one.desc.equals(wanted.desc);
    }

    private static String flag(int access, int mask, String word) {
        return (access & mask) != 0 ? word : "";
    }

    private Stream<MethodNode> methodsOf(String name) {
        return lineage(name).flatMap(type -> type.methods.stream());
    }

    private Stream<ClassNode> lineage(String name) {
        return find(name).stream()
                .flatMap(type -> Stream.concat(Stream.of(type), parentsOf(type).flatMap(this::lineage)));
    }

    private static Stream<String> parentsOf(ClassNode type) {
        return Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream());
    }

    private Optional<ClassNode> find(String name) {
        return types.computeIfAbsent(name, unused -> {
            try (InputStream file = path.getResourceAsStream(name + ".class")) {
                if (file == null) {
                    return Optional.empty();
                }
                ClassNode type = new ClassNode();
                new ClassReader(file).accept(type, name.startsWith("org/bieming/") ? 0 : ClassReader.SKIP_CODE);
                return Optional.of(type);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
