package dev.murmurlab.variants.internal.emit;

import com.google.common.collect.Lists;
import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.variants.Mixer;
import dev.murmurlab.variants.internal.program.Expression;
import dev.murmurlab.variants.internal.program.MixerSteps;
import dev.murmurlab.variants.internal.program.Program;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import org.codehaus.commons.compiler.CompileException;
import org.codehaus.janino.SimpleCompiler;

/** Puts a program's methods into a class: to run now, to export or to promote. */
public final class JavaEmitter {
  /** One name for all, since a parent class loader remembers every name that it was asked for. */
  private static final String COMPILED_CLASS = "CompiledVariant";

  private static final int MIXER_STEPS_A_METHOD = 64;

  // With the loads, these are an exported class's own copy of HandleCalls.
  private static final String HIGH_HALF_FIELDS =
      """
      private static final boolean HIGH_IS_UNSIGNED = Runtime.version().feature() >= 18;
      private static final MethodHandle HIGH_HALF = findHighHalf();
      """;

  private static final String HIGH_HALF_METHODS =
      """
      private static long highHalf(long x, long y) {
        try {
          return (long) HIGH_HALF.invokeExact(x, y);
        } catch (Throwable e) {
          throw new IllegalStateException(e);
        }
      }

      private static MethodHandle findHighHalf() {
        String name = HIGH_IS_UNSIGNED ? "unsignedMultiplyHigh" : "multiplyHigh";
        MethodType type = MethodType.methodType(long.class, long.class, long.class);
        try {
          return MethodHandles.publicLookup().findStatic(Math.class, name, type);
        } catch (ReflectiveOperationException e) {
          throw new IllegalStateException(e);
        }
      }
      """;

  private JavaEmitter() {}

  public static Hash64 compile(Program program) {
    String source =
        """
        import static %1$s.HIGH_IS_UNSIGNED;
        import static %1$s.highHalf;
        import static %1$s.load32;
        import static %1$s.load64;
        public final class %2$s implements %3$s {
        %4$s}
        """
            .formatted(
                HandleCalls.class.getName(),
                COMPILED_CLASS,
                interfaceOf(program).getName(),
                JavaMethods.forInterface(program, false));
    return instance(source, Hash64.class);
  }

  /** Each method takes few enough steps for HotSpot to compile it. */
  public static LongUnaryOperator compile(Mixer mixer) {
    JavaWriter writer = new JavaWriter(mixer.width());
    String word = writer.type();
    List<List<Expression>> parts =
        Lists.partition(MixerSteps.of(mixer, new Expression.Variable("x")), MIXER_STEPS_A_METHOD);
    String value = "(" + word + ") value";
    for (int i = 0; i < parts.size(); i++) {
      writer.open("private static %1$s part%2$s(%1$s x)".formatted(word, i));
      parts.get(i).forEach(step -> writer.line("x = " + writer.expression(step) + ";"));
      writer.line("return x;");
      writer.close();
      value = "part" + i + "(" + value + ")";
    }
    writer.open("public long applyAsLong(long value)");
    writer.line("return " + value + (mixer.width() == 32 ? " & 0xffffffffL;" : ";"));
    writer.close();
    return instance(
        "public final class %s implements %s {%s}"
            .formatted(COMPILED_CLASS, LongUnaryOperator.class.getName(), writer.text()),
        LongUnaryOperator.class);
  }

  private static <T> T instance(String source, Class<T> type) {
    SimpleCompiler compiler = new SimpleCompiler();
    compiler.setParentClassLoader(HandleCalls.class.getClassLoader());
    try {
      compiler.cook(source);
      Class<?> compiled = compiler.getClassLoader().loadClass(COMPILED_CLASS);
      return compiled.asSubclass(type).getConstructor().newInstance();
    } catch (CompileException | ReflectiveOperationException | RuntimeException | LinkageError e) {
      throw new IllegalStateException("generated code does not compile: " + e.getMessage(), e);
    }
  }

  public static String export(Program program, String header, String className) {
    return header
        + "\n"
        + classText(
            program,
            "public final class " + className,
            "  private " + className + "() {}\n",
            JavaMethods.forExport(program));
  }

  public static String promote(
      Program program, String header, String packageName, String className) {
    boolean samePackage = packageName.equals(Hash64.class.getPackageName());
    return header
        + "package "
        + packageName
        + ";\n\n"
        + (samePackage ? "" : "import " + interfaceOf(program).getName() + ";\n")
        + classText(
            program,
            "final class " + className + " implements " + interfaceOf(program).getSimpleName(),
            "  " + className + "() {}\n",
            JavaMethods.forInterface(program, samePackage));
  }

  /** {@code murmur3-32} becomes {@code Murmur3_32Hash}, which can hide no class of the JDK. */
  public static String className(String variantName) {
    String joined =
        Arrays.stream(variantName.replaceAll("(?<=\\d)[^A-Za-z0-9]+(?=\\d)", "_").split("\\W+", -1))
            .filter(part -> !part.isEmpty())
            .map(part -> Character.toUpperCase(part.charAt(0)) + part.substring(1))
            .collect(Collectors.joining());
    return (joined.matches("[A-Z].*") ? "" : "Variant") + joined + "Hash";
  }

  private static Class<?> interfaceOf(Program program) {
    return program.outputWidth() > Long.SIZE ? Hash128.class : Hash64.class;
  }

  private static String classText(
      Program program, String head, String constructor, String methods) {
    StringBuilder fields = new StringBuilder();
    StringBuilder handleCalls = new StringBuilder();
    for (int bits : new int[] {32, 64}) {
      if (SourceWriter.calls(methods, "load" + bits)) {
        String type = bits == 32 ? "int" : "long";
        String handle = bits == 32 ? "INTS" : "LONGS";
        fields.append(
            """
              private static final VarHandle %s =
                  MethodHandles.byteArrayViewVarHandle(%s[].class, ByteOrder.LITTLE_ENDIAN);
            """
                .formatted(handle, type));
        handleCalls.append(
            """

              private static %1$s load%2$s(byte[] key, int at) {
                return (%1$s) %3$s.get(key, at);
              }
            """
                .formatted(type, bits, handle));
      }
    }
    boolean multiplies = SourceWriter.calls(methods, "highHalf");
    if (multiplies) {
      fields.append(HIGH_HALF_FIELDS.indent(2));
      handleCalls.append("\n" + HIGH_HALF_METHODS.indent(2).replace("\n  \n", "\n\n"));
    }
    return (multiplies ? "import java.lang.invoke.MethodHandle;\n" : "")
        + "import java.lang.invoke.MethodHandles;\n"
        + (multiplies ? "import java.lang.invoke.MethodType;\n" : "")
        + "import java.lang.invoke.VarHandle;\nimport java.nio.ByteOrder;\n"
        + (methods.contains("LongUnaryOperator")
            ? "import java.util.function.LongUnaryOperator;\n"
            : "")
        + "\n/** A %s-bit hash with a %s-bit seed. */\n%s {\n%s\n%s\n%s%s}\n"
            .formatted(
                program.outputWidth(),
                program.seedWidth(),
                head,
                fields,
                constructor,
                methods,
                handleCalls);
  }
}
