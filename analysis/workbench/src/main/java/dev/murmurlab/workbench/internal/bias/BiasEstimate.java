package dev.murmurlab.workbench.internal.bias;

/**
 * A mixer's bias as far as a sample shows it.
 *
 * @param bias the estimate, with the sampling noise taken out; 0 where noise explains all of it
 * @param low the lower end of a 95% interval
 * @param high the upper end of that interval
 * @param noiseFloor what sampling noise alone would read as bias if it were left in; at best 1000 /
 *     √samples
 * @param samples the flips of each input bit
 */
public record BiasEstimate(double bias, double low, double high, double noiseFloor, long samples) {}
