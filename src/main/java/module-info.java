/** A Bloom filter on a two-dimensional prime grid. */
module dev.murmurlab.filter {
  requires static org.jspecify;

  exports dev.murmurlab.filter;
  exports dev.murmurlab.filter.engine to
      dev.murmurlab.battery,
      dev.murmurlab.workbench;
}
