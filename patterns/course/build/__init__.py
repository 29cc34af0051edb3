"""Running, recording and publishing the lessons."""
