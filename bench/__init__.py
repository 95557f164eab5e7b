"""Benchmarks. Each module that can be run as `python -m bench.NAME` is one."""
