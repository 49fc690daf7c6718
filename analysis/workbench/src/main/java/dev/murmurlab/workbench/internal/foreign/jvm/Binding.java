package dev.murmurlab.workbench.internal.foreign.jvm;

import static java.lang.invoke.MethodType.methodType;
import static java.util.stream.Collectors.joining;

import dev.murmurlab.workbench.internal.foreign.PerSeed;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongFunction;

/**
 * One way to call a member of a user's class as a hash. Finding it runs none of the user's code.
 */
sealed interface Binding permits MethodBinding, HasherBinding {
  /** The member, as its source declares it. */
  String signature();

  /** How it takes its key. */
  KeyForm form();

  /** The bits of its seed's type, or 0 if it takes none. */
  int seedBits();

  /** Its output bits. For a {@link HasherBinding}, this runs the user's code. */
  int width() throws ReflectiveOperationException;

  /**
   * A handle from a key, its offset and length, and a seed, to an {@code int}, a {@code long} or
   * two words in a {@code long[]}; or one that takes a {@code long[]} as well, and fills it.
   */
  MethodHandle handle(OptionalLong onlySeed) throws ReflectiveOperationException;

  /** The class that does the hashing. For a {@link HasherBinding}, this runs the user's code. */
  Class<?> codeClass();

  /** The bits of a seed that is given as these parameters, or -1 if they are no seed. */
  static int seedBitsOf(List<Class<?>> parameters) {
    return parameters.isEmpty()
        ? 0
        : parameters.equals(List.of(long.class))
            ? Long.SIZE
            : parameters.equals(List.of(int.class)) ? Integer.SIZE : -1;
  }

  /** A handle that takes a {@code long} at {@code position}, whatever seed {@code target} takes. */
  static MethodHandle withLongSeed(MethodHandle target, int position, int seedBits) {
    return seedBits == 0
        ? MethodHandles.dropArguments(target, position, long.class)
        : MethodHandles.explicitCastArguments(
            target, target.type().changeParameterType(position, long.class));
  }

  /**
   * Turns a handle of an object and a slice into one of a slice and a seed, from which the object
   * is made: once for the only seed, or else whenever a thread's seed changes.
   */
  static MethodHandle onPrepared(
      MethodHandle call, LongFunction<Object> make, OptionalLong onlySeed)
      throws ReflectiveOperationException {
    if (onlySeed.isPresent()) {
      return withLongSeed(call.bindTo(make.apply(onlySeed.getAsLong())), 3, 0);
    }
    MethodHandle forSeed =
        MethodHandles.lookup()
            .findVirtual(PerSeed.class, "get", methodType(Object.class, long.class))
            .bindTo(new PerSeed<>(make))
            .asType(methodType(call.type().parameterType(0), long.class));
    return MethodHandles.permuteArguments(
        MethodHandles.filterArguments(call, 0, forSeed),
        methodType(call.type().returnType(), byte[].class, int.class, int.class, long.class),
        3,
        0,
        1,
        2);
  }

  /** A method as its source declares it, without packages. */
  static String signatureOf(Method method) {
    return Arrays.stream(method.getParameterTypes())
        .map(Class::getSimpleName)
        .collect(
            joining(
                ", ", method.getReturnType().getSimpleName() + " " + method.getName() + "(", ")"));
  }
}
