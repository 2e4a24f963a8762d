"""Files that ship with Tertius. README.md in this folder gives each one's origin and licence."""

from pathlib import Path

FOLDER = Path(__file__).resolve().parent
