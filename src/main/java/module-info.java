/** A Bloom filter, a static filter and a dynamic filter on a two-dimensional prime grid. */
module dev.murmurlab.filter {
  requires static org.jspecify;

  exports dev.murmurlab.filter;

  // Not API. The battery reads it, and a build tool puts a test's dependencies on the class path,
  // where no export that names its readers can reach them.
  exports dev.murmurlab.filter.engine;
}
