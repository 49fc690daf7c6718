package dev.murmurlab.workbench.internal.timing.loop;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.candidate.HashSource;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Set;

/**
 * Loads a hash as if for the first time. The JIT shapes a class for the keys that it has seen, so a
 * hash that has met long keys is up to 15% slower on short ones. Variants and users' classes are
 * new with each load, but the promoted hash and the peers need this loader.
 */
final class FreshClasses extends ClassLoader {
  private static final Set<Class<?>> SHARED = Set.of(Hash64.class, Hash128.class);

  private FreshClasses() {
    super(ClassLoader.getPlatformClassLoader());
  }

  static Hash64 load(HashSource source, long seed) {
    try {
      if (source instanceof HashSource.Shipped) {
        Constructor<?> copy = copyOf(source.load().getClass()).getDeclaredConstructor();
        copy.setAccessible(true);
        return (Hash64) copy.newInstance();
      }
      if (source instanceof Enum<?> peer) {
        Class<?> peers = copyOf(peer.getDeclaringClass());
        Method loadFor = peers.getMethod("loadFor", long.class);
        loadFor.setAccessible(true);
        Field constant = peers.getField(peer.name());
        constant.setAccessible(true);
        return (Hash64) loadFor.invoke(constant.get(null), seed);
      }
      return source.loadFor(seed);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot copy " + source, e);
    }
  }

  private static Class<?> copyOf(Class<?> type) throws ClassNotFoundException {
    return new FreshClasses().loadClass(type.getName());
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    for (Class<?> shared : SHARED) {
      if (shared.getName().equals(name)) {
        return shared;
      }
    }
    ClassLoader ours = FreshClasses.class.getClassLoader();
    try (InputStream file = ours.getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (file == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] code = file.readAllBytes();
      return defineClass(name, code, 0, code.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
