"""What an operator watches: probes, logs and metrics."""
