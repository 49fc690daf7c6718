package dev.murmurlab.battery;

/** The key sets whose hashes are pooled. */
final class PoolPlan {
  static final String USER = "user";

  private PoolPlan() {}
}
