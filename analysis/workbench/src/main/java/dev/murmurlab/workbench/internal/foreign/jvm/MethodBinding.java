package dev.murmurlab.workbench.internal.foreign.jvm;

import dev.murmurlab.workbench.internal.blame.HashFailedException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * A method that computes the hash itself.
 *
 * @param owner the class that the user named
 * @param keyIsReceiver whether the method is the key's own, as {@code String.hashCode} is
 */
record MethodBinding(
    Class<?> owner, Method method, KeyForm form, int seedBits, boolean keyIsReceiver)
    implements Binding {
  private static final Map<Class<?>, Integer> WIDTHS =
      Map.of(int.class, 32, long.class, 64, long[].class, 128, void.class, 128);

  /** The ways to call a method: none if it is no hash, and two if an int may mean two things. */
  static List<Binding> of(Class<?> owner, Method method) {
    List<Class<?>> parameters = List.of(method.getParameterTypes());
    if (method.getReturnType() == void.class) {
      return parameters.equals(
              List.of(byte[].class, int.class, int.class, long.class, long[].class))
          ? takingAKey(owner, method, parameters.subList(0, parameters.size() - 1))
          : List.of();
    }
    if (!WIDTHS.containsKey(method.getReturnType())) {
      return List.of();
    }
    if (Modifier.isStatic(method.getModifiers()) || !parameters.isEmpty()) {
      return takingAKey(owner, method, parameters);
    }
    return Arrays.stream(KeyForm.values())
        .filter(
            form ->
                owner == String.class ? form == KeyForm.STRING : canMake(owner, form.parameters))
        .limit(1)
        .<Binding>map(form -> new MethodBinding(owner, method, form, 0, true))
        .toList();
  }

  /** The constructor for want of which an instance method is no hash, if that is the reason. */
  static Optional<String> missingConstructor(Class<?> owner, Method method) {
    if (Modifier.isStatic(method.getModifiers()) || !WIDTHS.containsKey(method.getReturnType())) {
      return Optional.empty();
    }
    String name = owner.getSimpleName();
    if (method.getParameterCount() == 0) {
      return method.getReturnType() == void.class
          ? Optional.empty()
          : Optional.of(
              "that takes the key, such as %1$s(String), %1$s(byte[]) or %1$s(long)"
                  .formatted(name));
    }
    return canMake(owner, List.of())
        ? Optional.empty()
        : Optional.of("%1$s() or %1$s(long seed)".formatted(name));
  }

  private static List<Binding> takingAKey(
      Class<?> owner, Method method, List<Class<?>> parameters) {
    List<Binding> found = new ArrayList<>();
    for (KeyForm form : KeyForm.values()) {
      int count = form.parameters.size();
      if (parameters.size() >= count && parameters.subList(0, count).equals(form.parameters)) {
        int seedBits = Binding.seedBitsOf(parameters.subList(count, parameters.size()));
        if (Modifier.isStatic(method.getModifiers()) || canMake(owner, List.of())) {
          if (seedBits >= 0) {
            found.add(new MethodBinding(owner, method, form, seedBits, false));
          }
        } else if (seedBits == 0) {
          Stream.<List<Class<?>>>of(List.of(long.class), List.of(int.class))
              .filter(seed -> canMake(owner, seed))
              .limit(1)
              .forEach(
                  seed ->
                      found.add(
                          new MethodBinding(owner, method, form, Binding.seedBitsOf(seed), false)));
        }
      }
    }
    return found;
  }

  @Override
  public String signature() {
    return Binding.signatureOf(method);
  }

  @Override
  public Class<?> codeClass() {
    return method.getDeclaringClass();
  }

  @Override
  public int width() {
    return Objects.requireNonNull(WIDTHS.get(method.getReturnType()));
  }

  @Override
  public MethodHandle handle(OptionalLong onlySeed) throws ReflectiveOperationException {
    MethodHandle call = MethodHandles.publicLookup().unreflect(method).asFixedArity();
    if (keyIsReceiver && owner != String.class) {
      MethodHandle make =
          MethodHandles.publicLookup()
              .unreflectConstructor(owner.getConstructor(form.parameters.toArray(Class<?>[]::new)));
      call =
          MethodHandles.filterReturnValue(
              make, call.asType(call.type().changeParameterType(0, owner)));
    } else if (keyIsReceiver) {
      call = call.asType(call.type().changeParameterType(0, owner));
    } else if (!Modifier.isStatic(method.getModifiers()) && !canMake(owner, List.of())) {
      return Binding.onPrepared(form.adapt(call, 1), this::prepared, onlySeed);
    } else if (!Modifier.isStatic(method.getModifiers())) {
      call = call.bindTo(owner.getConstructor().newInstance());
    }
    return Binding.withLongSeed(form.adapt(call, 0), KeyForm.SLICE.parameters.size(), seedBits);
  }

  /** An object that has prepared its seed, in its constructor. */
  private Object prepared(long seed) {
    try {
      return seedBits == Long.SIZE
          ? owner.getConstructor(long.class).newInstance(seed)
          : owner.getConstructor(int.class).newInstance((int) seed);
    } catch (ReflectiveOperationException e) {
      throw HashFailedException.threw(e);
    }
  }

  private static boolean canMake(Class<?> type, List<Class<?>> parameters) {
    return !Modifier.isAbstract(type.getModifiers())
        && Arrays.stream(type.getConstructors())
            .anyMatch(each -> List.of(each.getParameterTypes()).equals(parameters));
  }
}
