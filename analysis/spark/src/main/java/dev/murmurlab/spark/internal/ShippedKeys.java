package dev.murmurlab.spark.internal;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import dev.murmurlab.battery.UserKeys;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objenesis.strategy.StdInstantiatorStrategy;

/**
 * The user's keys, or none, in a form that Spark can broadcast. {@link UserKeys} has no serial form
 * of its own, so Spark's Kryo streams its fields; both ends run the same jar.
 */
final class ShippedKeys implements Serializable {
  private transient @Nullable UserKeys keys;

  ShippedKeys(@Nullable UserKeys keys) {
    this.keys = keys;
  }

  @Nullable UserKeys keys() {
    return keys;
  }

  private void writeObject(ObjectOutputStream stream) throws IOException {
    stream.defaultWriteObject();
    Output out = new Output(stream);
    kryo().writeObjectOrNull(out, keys, UserKeys.class);
    out.flush();
  }

  private void readObject(ObjectInputStream stream) throws IOException, ClassNotFoundException {
    stream.defaultReadObject();
    keys = kryo().readObjectOrNull(new Input(stream), UserKeys.class);
  }

  private static Kryo kryo() {
    Kryo kryo = new Kryo();
    kryo.setRegistrationRequired(false);
    kryo.setInstantiatorStrategy(new StdInstantiatorStrategy());
    // Kryo would rebuild a list by adding to it, which an immutable one refuses.
    kryo.addDefaultSerializer(List.class, new JavaSerializer());
    return kryo;
  }
}
