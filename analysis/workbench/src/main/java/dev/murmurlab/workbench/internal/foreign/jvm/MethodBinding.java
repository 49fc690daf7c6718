package dev.murmurlab.workbench.internal.foreign.jvm;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;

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

  /** The way to call a method, if it has the shape of a hash. */
  static Optional<Binding> of(Class<?> owner, Method method) {
    List<Class<?>> parameters = List.of(method.getParameterTypes());
    if (method.getReturnType() == void.class) {
      if (!parameters.equals(
          List.of(byte[].class, int.class, int.class, long.class, long[].class))) {
        return Optional.empty();
      }
      parameters = parameters.subList(0, parameters.size() - 1);
    }
    if (!WIDTHS.containsKey(method.getReturnType())) {
      return Optional.empty();
    }
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    for (KeyForm form : KeyForm.values()) {
      int count = form.parameters.size();
      if (parameters.size() >= count && parameters.subList(0, count).equals(form.parameters)) {
        int seedBits = Binding.seedBitsOf(parameters.subList(count, parameters.size()));
        if (seedBits >= 0 && (isStatic || canMake(owner, List.of()))) {
          return Optional.of(new MethodBinding(owner, method, form, seedBits, false));
        }
      }
    }
    if (isStatic || !parameters.isEmpty()) {
      return Optional.empty();
    }
    return Arrays.stream(KeyForm.values())
        .filter(
            form ->
                owner == String.class ? form == KeyForm.STRING : canMake(owner, form.parameters))
        .findFirst()
        .map(form -> new MethodBinding(owner, method, form, 0, true));
  }

  @Override
  public String signature() {
    return Binding.signatureOf(method);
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
    } else if (!Modifier.isStatic(method.getModifiers())) {
      call = call.bindTo(owner.getConstructor().newInstance());
    }
    return Binding.withLongSeed(form.adapt(call), KeyForm.SLICE.parameters.size(), seedBits);
  }

  private static boolean canMake(Class<?> type, List<Class<?>> parameters) {
    return !Modifier.isAbstract(type.getModifiers())
        && Arrays.stream(type.getConstructors())
            .anyMatch(each -> List.of(each.getParameterTypes()).equals(parameters));
  }
}
