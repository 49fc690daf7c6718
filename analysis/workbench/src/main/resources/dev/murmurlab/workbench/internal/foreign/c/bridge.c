/* The native methods of NativeCalls.Bridge. They take only numbers, so they need no jni.h. */
#include <stddef.h>
#include <stdint.h>

#define METHOD(type, name) \
  __attribute__((visibility("default"))) type \
  Java_dev_murmurlab_workbench_internal_foreign_c_NativeCalls_00024Bridge_##name

typedef uint64_t hash(const char *key, size_t length, uint64_t seed, uint64_t *out);

METHOD(uint64_t, call)(void *env, void *type, hash *f, const char *key, size_t length,
                       uint64_t seed, uint64_t *out) {
  return f(key, length, seed, out);
}

METHOD(void, callAll)(void *env, void *type, hash *f, int32_t words, const char *keys,
                      const int32_t *starts, int32_t keyCount, const uint64_t *seeds,
                      int32_t seedCount, uint64_t *out) {
  for (int32_t s = 0; s < seedCount; s++) {
    for (int32_t k = 0; k < keyCount; k++, out += words) {
      size_t length = (size_t)(starts[k + 1] - starts[k]);
      if (words == 1) {
        *out = f(keys + starts[k], length, seeds[s], NULL);
      } else {
        out[0] = out[1] = 0;
        f(keys + starts[k], length, seeds[s], out);
      }
    }
  }
}
