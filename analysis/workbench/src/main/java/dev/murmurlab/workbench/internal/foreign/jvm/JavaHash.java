package dev.murmurlab.workbench.internal.foreign.jvm;

import static java.lang.invoke.MethodType.methodType;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.murmurlab.filter.Hash128;
import dev.murmurlab.filter.Hash64;
import dev.murmurlab.workbench.internal.blame.HashFailedException;
import dev.murmurlab.workbench.internal.blame.InputException;
import dev.murmurlab.workbench.internal.blame.MessageText;
import dev.murmurlab.workbench.internal.foreign.ForeignHash;
import dev.murmurlab.workbench.internal.foreign.HashShape;
import dev.murmurlab.workbench.internal.isolation.ClassCopies;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A member of a user's class, named as {@code java:CLASS#METHOD}.
 *
 * @param member its name and, to choose among overloads, perhaps its parameters' types or roles
 * @param width the bits to judge; null for all that it gives
 */
public record JavaHash(String className, String member, String classpath, @Nullable Integer width)
    implements ForeignHash {
  /** Starts the name of every such hash. */
  public static final String PREFIX = "java:";

  private static final Pattern FORM = Pattern.compile(PREFIX + "([^#]+)#([^#]+)");

  /** A seeded method is the more general, and one with a {@code long[]} to fill the less usual. */
  private static final Comparator<Binding> PREFERENCE =
      Comparator.comparing(JavaHash::isKeysOwn)
          .thenComparing(Binding::form)
          .thenComparing(Binding::seedBits, Comparator.reverseOrder())
          .thenComparing(each -> each.signature().startsWith("void"))
          .thenComparing(Binding::signature);

  /** Reads a name. */
  public static JavaHash named(String argument, String classpath, @Nullable Integer width) {
    Matcher form = FORM.matcher(argument);
    if (!form.matches()) {
      throw new InputException(
          MessageText.quote(argument) + " does not have the form java:CLASS#METHOD");
    }
    return new JavaHash(form.group(1), form.group(2), classpath, width);
  }

  @Override
  public boolean shapeRunsCode() {
    List<Binding> all = bindings(type());
    return all.stream()
        .anyMatch(each -> each instanceof HasherBinding || twinOf(each, all).isPresent());
  }

  @Override
  public HashShape shape() {
    Class<?> type = type();
    List<Binding> all = bindings(type);
    Binding chosen = choose(type, all);
    String kind = chosen instanceof HasherBinding ? "The Java hasher from " : "The Java method ";
    return new HashShape(
        kind + chosen.signature() + "." + chosen.form().remark,
        width != null ? width : widthOf(chosen),
        chosen.seedBits(),
        chosen.form() == KeyForm.NUMBER,
        false,
        doubt(chosen, all));
  }

  @Override
  public Hash64 load() {
    return load(OptionalLong.empty());
  }

  @Override
  public Hash64 loadFor(long seed) {
    return load(OptionalLong.of(seed));
  }

  @Override
  public Optional<Class<?>> codeClass() {
    Class<?> type = type();
    return Optional.of(choose(type, bindings(type)).codeClass());
  }

  private Hash64 load(OptionalLong onlySeed) {
    Class<?> type = type();
    return load(type, choose(type, bindings(type)), onlySeed);
  }

  private static Hash64 load(Class<?> type, Binding binding, OptionalLong onlySeed) {
    MethodHandle handle =
        usersCode(
            () -> {
              Class.forName(type.getName(), true, type.getClassLoader());
              return binding.handle(onlySeed);
            });
    Class<?> result = handle.type().returnType();
    if (result == int.class || result == long.class) {
      return ClassCopies.of(
          HandleHash.class,
          Hash64.class,
          handle.asType(handle.type().changeReturnType(long.class)));
    }
    return ClassCopies.of(
        HandleHash128.class, Hash128.class, result == void.class ? handle : fillingAnArray(handle));
  }

  private @Nullable String doubt(Binding chosen, List<Binding> all) {
    // A slice with a long seed leaves no doubt about which parameter is which.
    if (chosen.form() == KeyForm.SLICE && chosen.seedBits() == Long.SIZE) {
      return null;
    }
    List<Binding> others =
        all.stream().filter(other -> !other.equals(chosen) && !isKeysOwn(other)).toList();
    String name = memberName();
    Optional<Binding> twin = twinOf(chosen, all);
    if (twin.isPresent()) {
      return "%s is read as %s; to settle that, name it '#%s' or '#%s'"
          .formatted(
              chosen.signature(), roles(chosen), name + roles(chosen), name + roles(twin.get()));
    }
    return others.isEmpty()
        ? null
        : "%s has several forms, and this is %s; name another with its parameters, as in '#%s'"
            .formatted(member, chosen.signature(), call(others.get(0)));
  }

  private String memberName() {
    return member.replace(" ", "").replaceFirst("\\(.*", "");
  }

  /** What the parameters mean, as a user would name them. */
  private static String roles(Binding binding) {
    return "(" + binding.form().roles() + (binding.seedBits() > 0 ? ",seed)" : ")");
  }

  private static boolean isKeysOwn(Binding binding) {
    return binding instanceof MethodBinding method && method.keyIsReceiver();
  }

  private Class<?> type() {
    try {
      Class<?> type = UserClasses.find(className, classpath);
      // This links the class, and loads every type that its methods name.
      var unused = type.getMethods();
      return type;
    } catch (LinkageError e) {
      throw new InputException("class " + className + " cannot be loaded: " + e, e);
    }
  }

  private List<Binding> bindings(Class<?> type) {
    String wanted = member.replace(" ", "");
    String name = memberName();
    List<Binding> found = new ArrayList<>();
    for (Method method : type.getMethods()) {
      if (method.getName().equals(name)
          && Modifier.isPublic(method.getDeclaringClass().getModifiers())) {
        List<Class<?>> parameters = List.of(method.getParameterTypes());
        Stream.concat(
                MethodBinding.of(type, method).stream(),
                HasherBinding.of(method, method.getReturnType(), parameters).stream())
            .filter(each -> List.of(name, call(each), name + roles(each)).contains(wanted))
            .forEach(found::add);
      }
    }
    if (found.isEmpty()) {
      Arrays.stream(type.getFields())
          .filter(field -> field.getName().equals(wanted))
          .forEach(
              field -> HasherBinding.of(field, field.getType(), List.of()).ifPresent(found::add));
    }
    if (found.isEmpty()) {
      Optional<String> constructor =
          Arrays.stream(type.getMethods())
              .filter(method -> method.getName().equals(name))
              .flatMap(method -> MethodBinding.missingConstructor(type, method).stream())
              .min(Comparator.naturalOrder());
      if (constructor.isPresent()) {
        throw new InputException(
            "%s is an instance method, so %s must be a concrete class with a public constructor %s; or name a static method that takes the key"
                .formatted(name, className, constructor.get()));
      }
      throw new InputException(
          ("%s has no hash named %s, such as public static long (or int) %s(byte[] key, int offset,"
                  + " int length, long seed); the key may be a byte[], String or long, the seed may"
                  + " be left out, and a Guava or hash4j hasher serves too")
              .formatted(className, member, name));
    }
    found.sort(PREFERENCE);
    return found;
  }

  /**
   * An int may be a length, an offset or a seed. Read wrongly, a length gets the offset or the
   * seed, and while those are 0 the hash sees nothing of its key.
   */
  private Binding choose(Class<?> type, List<Binding> all) {
    Binding first = byWidth(all);
    return twinOf(first, all)
        .filter(twin -> isBlind(type, first) && !isBlind(type, twin))
        .orElse(first);
  }

  /** The other reading of the same method. */
  private static Optional<Binding> twinOf(Binding binding, List<Binding> all) {
    return all.stream()
        .filter(other -> !other.equals(binding) && other.signature().equals(binding.signature()))
        .findFirst();
  }

  private static boolean isBlind(Class<?> type, Binding binding) {
    Hash64 hash = load(type, binding, OptionalLong.of(0));
    try {
      return Stream.of("12345678", "abcdefgh", "HGFEDCBA")
              .map(key -> hash.hash(key.getBytes(UTF_8), 0, key.length(), 0))
              .distinct()
              .count()
          == 1;
    } catch (HashFailedException takesOtherKeys) {
      return false;
    }
  }

  /** The first that has the wanted width, or else the first that has more. */
  private Binding byWidth(List<Binding> all) {
    if (width == null) {
      return all.get(0);
    }
    int wanted = width;
    return all.stream()
        .filter(each -> widthOf(each) >= wanted)
        .min(Comparator.comparing(each -> widthOf(each) != wanted))
        .orElseThrow(
            () ->
                new InputException(
                    "--width is %d, but %s gives fewer bits"
                        .formatted(wanted, all.get(0).signature())));
  }

  /** The signature without its result's type and without spaces, as a user would name it. */
  private static String call(Binding binding) {
    return binding.signature().replaceFirst("\\S+ ", "").replace(" ", "");
  }

  private static int widthOf(Binding binding) {
    return usersCode(binding::width);
  }

  private static <T> T usersCode(Callable<T> code) {
    try {
      return code.call();
    } catch (Throwable thrown) {
      throw HashFailedException.threw(thrown);
    }
  }

  private static MethodHandle fillingAnArray(MethodHandle givingWords) {
    try {
      return MethodHandles.collectArguments(
          MethodHandles.lookup()
              .findStatic(
                  JavaHash.class, "copyWords", methodType(void.class, long[].class, long[].class)),
          0,
          givingWords);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("copyWords is in this class", e);
    }
  }

  static void copyWords(long @Nullable [] words, long[] out) {
    if (words == null) {
      throw new HashFailedException("the hash returned null, not a long[] of 2 words");
    }
    if (words.length < 2) {
      throw new HashFailedException("the hash gave " + words.length + " words, not 2");
    }
    out[0] = words[0];
    out[1] = words[1];
  }
}
