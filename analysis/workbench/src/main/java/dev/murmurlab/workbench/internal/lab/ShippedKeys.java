package dev.murmurlab.workbench.internal.lab;

import dev.murmurlab.battery.UserKeys;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** The user's keys, or none, in a form that can be sent to a child JVM or broadcast by Spark. */
public final class ShippedKeys implements Serializable {
  private static final long serialVersionUID = 1;

  private transient @Nullable UserKeys keys;

  /** Wraps the keys, and copies nothing until it is sent. */
  public ShippedKeys(@Nullable UserKeys keys) {
    this.keys = keys;
  }

  /** The keys, with their counts. */
  public @Nullable UserKeys keys() {
    return keys;
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    out.writeInt(keys == null ? -1 : keys.size());
    for (int i = 0; keys != null && i < keys.size(); i++) {
      out.writeInt(keys.length(i));
      out.write(keys.key(i));
      out.writeInt(keys.count(i));
    }
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    int count = in.readInt();
    if (count >= 0) {
      UserKeys.Builder builder = UserKeys.builder();
      for (int i = 0; i < count; i++) {
        byte[] key = new byte[in.readInt()];
        in.readFully(key);
        builder.add(key, 0, key.length, in.readInt());
      }
      keys = builder.build();
    }
  }
}
