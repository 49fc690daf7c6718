package dev.murmurlab.workbench.internal.foreign.jvm;

import com.google.common.base.Splitter;
import dev.murmurlab.workbench.internal.blame.InputException;
import java.io.File;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a user's class, and runs none of its code. */
final class UserClasses {
  private UserClasses() {}

  static Class<?> find(String name, String classpath) {
    Class<?> type =
        load(name, loader(classpath))
            .orElseThrow(
                () ->
                    new InputException(
                        "class "
                            + name
                            + " was not found; name its folder or jar with --classpath"));
    if (!Modifier.isPublic(type.getModifiers())) {
      throw new InputException(name + " must be a public class");
    }
    if (!type.getModule().isExported(type.getPackageName())) {
      throw new InputException(name + " is not open to other modules");
    }
    return type;
  }

  /** A nested class may be named with dots, as in source. */
  private static Optional<Class<?>> load(String name, ClassLoader loader) {
    try {
      return Optional.of(Class.forName(name, false, loader));
    } catch (ClassNotFoundException e) {
      return name.contains(".")
          ? load(name.replaceFirst("\\.([^.]*)$", "\\$$1"), loader)
          : Optional.empty();
    }
  }

  private static ClassLoader loader(String classpath) {
    URL[] entries =
        Splitter.on(File.pathSeparatorChar)
            .omitEmptyStrings()
            .splitToStream(classpath)
            .flatMap(UserClasses::expanded)
            .map(UserClasses::entry)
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

  /** As for {@code java -cp}, a last part of {@code *} stands for the jars in that folder. */
  private static Stream<String> expanded(String entry) {
    File file = new File(entry);
    File[] files =
        file.getName().equals("*") ? file.getAbsoluteFile().getParentFile().listFiles() : null;
    return files == null
        ? Stream.of(entry)
        : Arrays.stream(files)
            .map(File::getPath)
            .filter(name -> name.matches("(?is).*\\.jar"))
            .sorted();
  }

  private static URL entry(String name) {
    if (!Files.exists(Path.of(name))) {
      throw new InputException("--classpath " + name + ": no such file or folder");
    }
    try {
      return Path.of(name).toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
