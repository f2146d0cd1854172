"""Changing recorded sound, and making synthetic sound."""
