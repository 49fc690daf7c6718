/**
 * The dynamic filter: cuckoo tables that split and merge, with fingerprints that shorten as they do
 * (after InfiniFilter and Aleph Filter, by Dayan and others).
 *
 * <p>A hash picks a <i>root</i> by its cell of a small prime grid. Its <i>path</i> then picks one
 * of the root's <i>blocks</i> by as many bits as the block is <i>deep</i>, and its <i>bucket</i>
 * and <i>head</i> pick two buckets there. An add leaves an <i>entry</i>: the bucket, the head and
 * the first bits of the path, of which the block stores only the <i>tail</i> after its own. A full
 * block splits in two by the first bit of each tail. An entry with no tail left is a <i>void</i>,
 * and has a copy in every block that it covers.
 *
 * <p>No key is lost because every add that is not yet removed can be paired with an entry of its
 * own that starts its path. Shortening an entry keeps that true. So does a removal, which takes the
 * longest entry that matches: if that was another key's, the removed key's own is a start of it,
 * and serves the other key from then on.
 */
@NullMarked
package dev.murmurlab.filter.internal.cuckoo;

import org.jspecify.annotations.NullMarked;
