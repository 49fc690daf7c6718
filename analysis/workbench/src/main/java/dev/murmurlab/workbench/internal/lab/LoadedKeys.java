package dev.murmurlab.workbench.internal.lab;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.murmurlab.battery.UserKeys;
import dev.murmurlab.workbench.internal.io.KeyFile;
import dev.murmurlab.workbench.internal.results.Provenance.KeyFileSummary;
import java.io.IOException;
import java.util.List;

/**
 * A user's key file, in memory.
 *
 * @param file where the keys came from
 * @param keys the distinct keys
 * @param digest identifies the keys, however the file was saved
 */
public record LoadedKeys(KeyFile file, UserKeys keys, String digest) {
  /** Reads a key file. */
  public static LoadedKeys read(KeyFile file) throws IOException {
    UserKeys.Builder builder = UserKeys.builder();
    Hasher digest = Hashing.sha256().newHasher();
    file.forEach(
        (key, line) -> {
          builder.add(key, 0, key.length);
          digest.putInt(key.length).putBytes(key);
        });
    UserKeys keys = builder.build();
    if (keys.size() == 0) {
      throw new IOException(file.name() + ": holds no keys; a key file has one key a line");
    }
    return new LoadedKeys(file, keys, digest.hash().toString());
  }

  /** The file, for the results. */
  public KeyFileSummary summary() {
    return new KeyFileSummary(file.name(), keys.size(), keys.duplicates(), digest);
  }

  /** The options that name the file. */
  public List<String> arguments() {
    return file.arguments();
  }
}
