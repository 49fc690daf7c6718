package dev.murmurlab.workbench.internal.foreign.jvm;

import static java.lang.invoke.MethodType.methodType;

import dev.murmurlab.workbench.internal.blame.HashFailedException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A static field or method that gives a Guava {@code HashFunction} or a hash4j hasher. These are
 * known by their methods and not by their classes, since the user's copy of a library is not ours.
 *
 * @param source the field, or the method, which may take a seed
 * @param hashBytes the hasher's method for a slice of an array
 */
record HasherBinding(Member source, int seedBits, Method hashBytes) implements Binding {
  private static final String GUAVA = "hashBytes";
  private static final String HASH4J_128 = "hashBytesTo128Bits";

  /** The widest first, since a hash4j hasher has the narrower ones' methods too. */
  private static final List<String> METHODS =
      List.of(GUAVA, HASH4J_128, "hashBytesToLong", "hashBytesToInt");

  /** The way to hash with what a member gives, if that is a hasher. */
  static Optional<Binding> of(Member source, Class<?> type, List<Class<?>> parameters) {
    int seedBits = Binding.seedBitsOf(parameters);
    if (seedBits < 0 || !Modifier.isStatic(source.getModifiers())) {
      return Optional.empty();
    }
    return Arrays.stream(type.getMethods())
        .filter(method -> METHODS.contains(method.getName()))
        .filter(method -> List.of(method.getParameterTypes()).equals(KeyForm.SLICE.parameters))
        .min(Comparator.comparingInt(method -> METHODS.indexOf(method.getName())))
        .map(method -> new HasherBinding(source, seedBits, method));
  }

  @Override
  public String signature() {
    return source instanceof Method method
        ? Binding.signatureOf(method)
        : ((Field) source).getType().getSimpleName() + " " + source.getName();
  }

  @Override
  public Class<?> codeClass() {
    return make(0).getClass();
  }

  @Override
  public KeyForm form() {
    return KeyForm.SLICE;
  }

  @Override
  public int width() throws ReflectiveOperationException {
    if (!hashBytes.getName().equals(GUAVA)) {
      return hashBytes.getName().equals(HASH4J_128)
          ? 128
          : hashBytes.getReturnType() == int.class ? 32 : 64;
    }
    int bits = (int) hashBytes.getDeclaringClass().getMethod("bits").invoke(make(0));
    return bits >= 128 ? 128 : Math.min(bits, Long.SIZE);
  }

  @Override
  public MethodHandle handle(OptionalLong onlySeed) throws ReflectiveOperationException {
    MethodHandle call = MethodHandles.publicLookup().unreflect(hashBytes);
    if (!call.type().returnType().isPrimitive()) {
      call = MethodHandles.filterReturnValue(call, reader(call.type().returnType()));
    }
    return Binding.onPrepared(call, this::make, seedBits == 0 ? OptionalLong.of(0) : onlySeed);
  }

  /** Reads Guava's {@code HashCode} or hash4j's {@code HashValue128}. Both are little-endian. */
  private MethodHandle reader(Class<?> value) throws ReflectiveOperationException {
    if (width() <= Long.SIZE) {
      return MethodHandles.publicLookup().unreflect(value.getMethod("padToLong"));
    }
    Method bytes = value.getMethod(hashBytes.getName().equals(GUAVA) ? "asBytes" : "toByteArray");
    return MethodHandles.filterReturnValue(
        MethodHandles.publicLookup().unreflect(bytes),
        MethodHandles.lookup()
            .findStatic(HasherBinding.class, "words", methodType(long[].class, byte[].class)));
  }

  static long[] words(byte[] bytes) {
    return new long[] {
      KeyForm.number(bytes, 0, Long.BYTES), KeyForm.number(bytes, Long.BYTES, Long.BYTES)
    };
  }

  private Object make(long seed) {
    Object hasher;
    try {
      if (source instanceof Method method) {
        hasher =
            switch (seedBits) {
              case 0 -> method.invoke(null);
              case Integer.SIZE -> method.invoke(null, (int) seed);
              default -> method.invoke(null, seed);
            };
      } else {
        hasher = ((Field) source).get(null);
      }
    } catch (ReflectiveOperationException e) {
      throw HashFailedException.threw(e);
    }
    if (hasher == null) {
      throw new HashFailedException("the hash is null");
    }
    return hasher;
  }
}
