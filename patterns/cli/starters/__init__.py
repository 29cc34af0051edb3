"""What `patterns copy` puts beside a pattern: an example, and tests that pass offline."""
