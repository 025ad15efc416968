"""Sends jobs to an implementation and has the answers judged. Start at run.py."""
