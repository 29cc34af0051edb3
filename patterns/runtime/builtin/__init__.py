"""The built-in model: llama.cpp in this process, behind the Messages API."""
