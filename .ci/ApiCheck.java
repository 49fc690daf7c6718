import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiBehavior;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiHasAccessModifier;
import japicmp.model.JApiMethod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javassist.CtClass;
import javassist.Modifier;

/**
 * Compares the libraries of two built checkouts, a release and its successor, on the names that the
 * release's manual shows.
 *
 * <p>A page shows a type if its code names the type, or a member that takes or returns it. Of such
 * a type it shows each member whose name is in its code, with all overloads, and every constant of
 * an enum. A break passes if the successor's changelog says "breaks `NAME`", with the name as it is
 * printed here.
 */
final class ApiCheck {
  private static final Map<String, String> LIBRARIES =
      Map.of(
          "filter", "src",
          "variants", "hash-variants",
          "battery", "analysis/battery",
          "testkit", "analysis/testkit",
          "spark", "analysis/spark");
  private static final Pattern CODE = Pattern.compile("(?s)```.*?```|`[^`]+`");
  private static final Pattern WORD = Pattern.compile("\\w+");
  private static final Pattern TYPE_IN_SIGNATURE = Pattern.compile("Ldev/murmurlab/[\\w/$]+");

  /** Whether each shown name still works. */
  private final Map<String, Boolean> shown = new TreeMap<>();

  private final Map<String, JApiClass> types = new TreeMap<>();

  private ApiCheck(List<JApiCmpArchive> before, List<JApiCmpArchive> after, List<Path> manual)
      throws IOException {
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.setAccessModifier(AccessModifier.PROTECTED);
    options.getIgnoreMissingClasses().setIgnoreAllMissingClasses(true);
    for (JApiClass type : new JarArchiveComparator(options).compare(before, after)) {
      if (type.getOldClass().filter(old -> Modifier.isPublic(old.getModifiers())).isPresent()
          && !type.getFullyQualifiedName().matches(".*\\.(internal|engine)\\..*")) {
        types.put(type.getFullyQualifiedName(), type);
      }
    }
    for (Path page : manual) {
      read(matches(CODE, Files.readString(page)).collect(joining("\n")));
    }
  }

  public static void main(String[] arguments) throws IOException {
    Path release = Path.of(arguments[0]);
    Path successor = Path.of(arguments[1]);
    List<Path> manual;
    try (Stream<Path> pages = Files.list(release.resolve("docs"))) {
      manual =
          Stream.concat(pages, Stream.of(release.resolve("README.md")))
              .filter(page -> !page.endsWith("architecture.md")) // It is not for users.
              .toList();
    }
    if (!new ApiCheck(jars(release), List.of(), manual).shown.containsValue(false)) {
      throw new AssertionError("the check misses even the loss of every library");
    }

    Path changelog = successor.resolve("docs/changelog.md");
    String stated =
        Files.exists(changelog) ? Files.readString(changelog).replaceAll("\\s+", " ") : "";
    Map<String, Boolean> shown = new ApiCheck(jars(release), jars(successor), manual).shown;
    List<String> broken =
        shown.keySet().stream()
            .filter(name -> !shown.get(name) && !stated.contains("reaks `" + name + "`"))
            .toList();
    for (String name : broken) {
      System.err.println(
          "This breaks `" + name + "`. Mend it, or say so in docs/changelog.md, in these words.");
    }
    System.out.printf(
        "The released manual shows %d names, and %d are broken unannounced.%n",
        shown.size(), broken.size());
    System.exit(broken.isEmpty() ? 0 : 1);
  }

  private void read(String code) {
    Set<String> words = matches(WORD, code).collect(toSet());
    Deque<JApiClass> open = new ArrayDeque<>();
    types.values().stream()
        .filter(type -> words.containsAll(List.of(name(type.getFullyQualifiedName()).split("\\."))))
        .forEach(open::add);
    Set<JApiClass> seen = new HashSet<>(open);
    while (!open.isEmpty()) {
      show(open.pop(), code, words).stream()
          .filter(types::containsKey)
          .map(types::get)
          .filter(seen::add)
          .forEach(open::add);
    }
  }

  /** Notes what a page shows of a type, and returns the types that this leads to. */
  private List<String> show(JApiClass type, String code, Set<String> words) {
    String name = name(type.getFullyQualifiedName());
    CtClass old = type.getOldClass().orElseThrow();
    List<String> reached = new ArrayList<>(List.of(old.getClassFile2().getInterfaces()));
    shown.put(name, holds(type) && holds(type.getSuperclass()));
    type.getInterfaces().stream()
        .filter(
            each ->
                !each.getFullyQualifiedName().startsWith("dev.murmurlab.")
                    || types.containsKey(each.getFullyQualifiedName()))
        .forEach(each -> shown.merge(name, holds(each), Boolean::logicalAnd));
    boolean open =
        old.isInterface() && old.getClassFile2().getAttribute("PermittedSubclasses") == null;
    for (JApiMethod method : type.getMethods()) {
      // Whoever implements an interface depends on all its abstract methods, and on no new one.
      boolean implemented =
          open
              && Stream.concat(method.getOldMethod().stream(), method.getNewMethod().stream())
                  .anyMatch(each -> Modifier.isAbstract(each.getModifiers()));
      if (implemented || (wasVisible(method) && words.contains(method.getName()))) {
        shown.put(name + "." + method.getName() + parameters(method), holdsWhole(method));
        method.getOldMethod().stream()
            .map(each -> each.getSignature() + each.getGenericSignature())
            .flatMap(signature -> matches(TYPE_IN_SIGNATURE, signature))
            .forEach(each -> reached.add(each.substring(1).replace('/', '.')));
      }
    }
    type.getConstructors().stream()
        .filter(each -> wasVisible(each) && code.contains("new " + name + "("))
        .forEach(each -> shown.put("new " + name + parameters(each), holdsWhole(each)));
    type.getFields().stream()
        .filter(ApiCheck::wasVisible)
        .filter(each -> old.isEnum() || words.contains(each.getName()))
        .forEach(each -> shown.put(name + "." + each.getName(), holdsWhole(each)));
    return reached;
  }

  private static boolean wasVisible(JApiHasAccessModifier member) {
    return member
        .getAccessModifier()
        .getOldModifier()
        .filter(access -> access.getLevel() >= AccessModifier.PROTECTED.getLevel())
        .isPresent();
  }

  /** Judges the thing itself, and not its members. */
  private static boolean holds(JApiCompatibility thing) {
    return thing.getCompatibilityChanges().stream()
        .allMatch(change -> change.isBinaryCompatible() && change.isSourceCompatible());
  }

  private static boolean holdsWhole(JApiCompatibility member) {
    return member.isBinaryCompatible() && member.isSourceCompatible();
  }

  private static String parameters(JApiBehavior member) {
    return member.getParameters().stream()
        .map(each -> name(each.getType()))
        .collect(joining(", ", "(", ")"));
  }

  private static String name(String qualified) {
    return qualified.substring(qualified.lastIndexOf('.') + 1).replace('$', '.');
  }

  private static Stream<String> matches(Pattern pattern, String text) {
    return pattern.matcher(text).results().map(MatchResult::group);
  }

  private static List<JApiCmpArchive> jars(Path checkout) {
    return LIBRARIES.entrySet().stream()
        .map(each -> "%s/target/murmurlab-%s-1.0.0.jar".formatted(each.getValue(), each.getKey()))
        .map(jar -> new JApiCmpArchive(checkout.resolve(jar).toFile(), "1.0.0"))
        .toList();
  }
}
