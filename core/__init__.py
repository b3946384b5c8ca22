"""What the apps share: errors, API plumbing, rate limits, the cache, sockets and charts."""
