/**
 * Tests for your own hash function: {@link dev.murmurlab.testkit.HashAssertions} for its
 * statistics, {@link dev.murmurlab.testkit.HashContract} for its exact laws, and {@link
 * dev.murmurlab.testkit.HashArbitraries} for properties of your own.
 */
@NullMarked
package dev.murmurlab.testkit;

import org.jspecify.annotations.NullMarked;
