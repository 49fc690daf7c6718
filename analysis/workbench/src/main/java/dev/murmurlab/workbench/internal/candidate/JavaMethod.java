package dev.murmurlab.workbench.internal.candidate;

import com.google.common.base.Splitter;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.results.Role;
import java.io.File;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A user's public static method, named as {@code java:CLASS#METHOD}. */
record JavaMethod(String className, String methodName, String classpath) implements HashSource {
  static final String PREFIX = "java:";

  private static final Pattern FORM = Pattern.compile(PREFIX + "([^#]+)#([^#]+)");

  static Candidate candidate(String argument, JavaSettings settings) {
    Matcher form = FORM.matcher(argument);
    if (!form.matches()) {
      throw new IllegalArgumentException(
          MessageText.quote(argument) + " does not have the form java:CLASS#METHOD");
    }
    JavaMethod source = new JavaMethod(form.group(1), form.group(2), settings.classpath());
    int width = source.find().getReturnType() == int.class ? Integer.SIZE : Long.SIZE;
    return new Candidate(
        argument,
        Role.CANDIDATE,
        "A Java method.",
        width,
        Objects.requireNonNullElse(settings.seedWidth(), width),
        null,
        settings.after(List.of(argument)),
        source);
  }

  @Override
  public Hash64 load() {
    try {
      MethodHandle handle = MethodHandles.publicLookup().unreflect(find());
      return ClassCopies.of(
          HandleHash.class,
          Hash64.class,
          handle.asType(handle.type().changeReturnType(long.class)));
    } catch (IllegalAccessException e) {
      throw new IllegalArgumentException(className + " is not open to other modules", e);
    }
  }

  private Method find() {
    String rule =
        "public static long (or int) %s(byte[] key, int offset, int length, long seed)"
            .formatted(methodName);
    Method method;
    try {
      method =
          Class.forName(className, false, loader())
              .getMethod(methodName, byte[].class, int.class, int.class, long.class);
    } catch (ClassNotFoundException e) {
      throw new IllegalArgumentException(
          "class " + className + " was not found; name its folder or jar with --classpath", e);
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(className + " has no method " + rule, e);
    } catch (LinkageError e) {
      throw new IllegalArgumentException("class " + className + " cannot be loaded: " + e, e);
    }
    if (!Modifier.isStatic(method.getModifiers())
        || !Modifier.isPublic(method.getDeclaringClass().getModifiers())
        || !List.of(int.class, long.class).contains(method.getReturnType())) {
      throw new IllegalArgumentException(className + " must be a public class with " + rule);
    }
    return method;
  }

  private ClassLoader loader() {
    URL[] entries =
        Splitter.on(File.pathSeparatorChar)
            .omitEmptyStrings()
            .splitToStream(classpath)
            .map(JavaMethod::entry)
            .toArray(URL[]::new);
    // The user's classes come first: our own Guava or hash4j must not stand in for their version.
    ClassLoader ours = Thread.currentThread().getContextClassLoader();
    return new URLClassLoader(entries, ClassLoader.getPlatformClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
          return super.findClass(name);
        } catch (ClassNotFoundException e) {
          return ours.loadClass(name);
        }
      }
    };
  }

  private static URL entry(String name) {
    if (!Files.exists(Path.of(name))) {
      throw new IllegalArgumentException("--classpath " + name + ": no such file or folder");
    }
    try {
      return Path.of(name).toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
