package dev.murmurlab.workbench.internal.results.file;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds records read from JSON to their null annotations, which Jackson does not know. */
final class RequiredFields {
  private RequiredFields() {}

  /** The path, such as {@code .variants[2].name}, of the first null that is not allowed. */
  static Optional<String> firstNull(@Nullable Object value) {
    if (value == null) {
      return Optional.of("");
    }
    if (value instanceof Map<?, ?> map) {
      return firstNull(new ArrayList<>(map.values()));
    }
    if (value instanceof List<?> items) {
      for (int i = 0; i < items.size(); i++) {
        Optional<String> path = firstNull(items.get(i));
        if (path.isPresent()) {
          return Optional.of("[" + i + "]" + path.get());
        }
      }
    } else if (value instanceof Record) {
      for (RecordComponent field : value.getClass().getRecordComponents()) {
        Object content = read(field, value);
        if (content != null || !field.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
          Optional<String> path = firstNull(content);
          if (path.isPresent()) {
            boolean spread = field.getAccessor().isAnnotationPresent(JsonUnwrapped.class);
            return Optional.of((spread ? "" : "." + field.getName()) + path.get());
          }
        }
      }
    }
    return Optional.empty();
  }

  private static @Nullable Object read(RecordComponent field, Object record) {
    try {
      Method accessor = field.getAccessor();
      accessor.setAccessible(true);
      return accessor.invoke(record);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("a record's accessor does not throw", e);
    }
  }
}
