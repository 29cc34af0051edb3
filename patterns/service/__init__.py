"""What a service adds to the patterns. Each file wraps them, and is copied on request."""
