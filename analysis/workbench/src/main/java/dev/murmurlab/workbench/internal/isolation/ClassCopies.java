package dev.murmurlab.workbench.internal.isolation;

import com.google.common.io.Resources;
import java.io.IOException;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;

/**
 * Makes fresh copies of a class, each with a constant of its own. The JIT profiles and compiles
 * every copy apart, so one hash cannot slow the code that calls another.
 */
public final class ClassCopies {
  private ClassCopies() {}

  /** An instance of a new copy of {@code template}, which reads {@code constant} as it starts. */
  public static <T> T of(Class<? extends T> template, Class<T> type, Object constant) {
    try {
      byte[] code =
          Resources.toByteArray(
              Resources.getResource(template, template.getSimpleName() + ".class"));
      Lookup copy =
          MethodHandles.privateLookupIn(template, MethodHandles.lookup())
              .defineHiddenClassWithClassData(code, constant, true);
      var constructor = copy.lookupClass().getDeclaredConstructor();
      constructor.setAccessible(true);
      return type.cast(constructor.newInstance());
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException("cannot copy " + template, e);
    }
  }

  /** The constant of the copy that {@code self} belongs to. */
  public static <T> T constant(Lookup self, Class<T> type) {
    try {
      return MethodHandles.classData(self, ConstantDescs.DEFAULT_NAME, type);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
