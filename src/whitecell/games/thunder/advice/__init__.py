"""The taskings that trade best among time, fuel and detail."""
