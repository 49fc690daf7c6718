package dev.murmurlab.filter;

import dev.murmurlab.filter.engine.HashStore;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a filter holds, as its one field. Serializers see no field of this class, and carry the
 * stored format with its checksums, after the id and the object of a user's own hash.
 *
 * <p>Java serialization has hooks for that. Kryo ignores them, and its own would make it a
 * dependency. But Kryo writes any collection by its iterator and reads it by {@link #add}, so this
 * class is a collection of the things to carry.
 */
@SuppressWarnings("NullAway.Init") // A serializer sets the fields after construction.
final class FilterState extends AbstractCollection<Object> implements Serializable {
  private static final long serialVersionUID = 1;

  // Each is set once. A filter's final field publishes them safely.
  transient Header header;
  transient KeyHasher hasher;
  transient HashStore store;

  /** The id and the hash that {@link #add} has been given so far. */
  private transient @Nullable String ownId;

  private transient @Nullable KeyHasher own;

  /** For Kryo. */
  FilterState() {}

  FilterState(Header header, HashStore store) {
    set(header, store);
  }

  private void set(Header header, HashStore store) {
    this.header = header;
    this.hasher = header.hasher();
    this.store = store;
  }

  void write(OutputStream out) throws IOException {
    FilterWriter.write(header, store.stored(), out);
  }

  private void read(InputStream in) throws IOException {
    FilterState read = new FilterReader(null, own).read(in);
    set(read.header, read.store);
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    out.writeBoolean(hasher.isOwn());
    if (hasher.isOwn()) {
      if (!(hasher.given() instanceof Serializable)) {
        throw new NotSerializableException(
            "the filter's hash \"%s\" is not Serializable".formatted(hasher.id()));
      }
      out.writeUTF(hasher.id());
      out.writeObject(hasher.given());
    }
    write(out);
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    if (in.readBoolean()) {
      own = KeyHasher.own(in.readUTF(), (Hash64) in.readObject());
    }
    read(in);
  }

  @Override
  public int size() {
    return hasher.isOwn() ? 3 : 1;
  }

  /** The stored form comes last, in pieces, since it may be too long for one array. */
  @Override
  public Iterator<Object> iterator() {
    List<byte[]> pieces = new ArrayList<>();
    try {
      write(
          new OutputStream() {
            @Override
            public void write(int value) {
              pieces.add(new byte[] {(byte) value});
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
              pieces.add(Arrays.copyOfRange(bytes, offset, offset + length));
            }
          });
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Object stored = pieces.toArray(new byte[0][]);
    return (hasher.isOwn() ? List.of(hasher.id(), hasher.given(), stored) : List.of(stored))
        .iterator();
  }

  @Override
  public boolean add(Object part) {
    if (part instanceof String id) {
      ownId = id;
    } else if (part instanceof Hash64 function && ownId != null) {
      own = KeyHasher.own(ownId, function);
    } else {
      List<ByteArrayInputStream> pieces =
          Arrays.stream((byte[][]) part).map(ByteArrayInputStream::new).toList();
      try {
        read(new SequenceInputStream(Collections.enumeration(pieces)));
      } catch (IOException e) {
        throw new UncheckedIOException(e.getMessage(), e);
      }
    }
    return true;
  }
}
