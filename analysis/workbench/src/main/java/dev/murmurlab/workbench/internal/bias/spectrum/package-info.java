/** Predicts a two-round mixer's bias from the largest terms of its Fourier series. */
@NullMarked
package dev.murmurlab.workbench.internal.bias.spectrum;

import org.jspecify.annotations.NullMarked;
