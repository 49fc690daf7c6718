package dev.murmurlab.filter;

import java.io.Serializable;

/**
 * Says which bytes an object stands for as a key. It is serializable, so that it can travel with a
 * filter.
 *
 * <pre>{@code
 * KeyFunnel<User> users = (user, sink) -> sink.putLong(user.tenant()).putString(user.name());
 * filter.addObject(user, users);
 * }</pre>
 *
 * @param <T> the type of the objects
 */
@FunctionalInterface
public interface KeyFunnel<T> extends Serializable {
  /** Puts the object's parts into the sink, which must not be used after this call. */
  void funnel(T key, KeySink sink);
}
