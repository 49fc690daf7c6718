package dev.murmurlab.filter;

/**
 * Says which bytes an object stands for as a key.
 *
 * <pre>{@code
 * KeyFunnel<User> users = (user, sink) -> sink.putLong(user.tenant()).putString(user.name());
 * filter.addObject(user, users);
 * }</pre>
 *
 * @param <T> the type of the objects
 */
@FunctionalInterface
public interface KeyFunnel<T> {
  /** Puts the object's parts into the sink, which must not be used after this call. */
  void funnel(T key, KeySink sink);
}
