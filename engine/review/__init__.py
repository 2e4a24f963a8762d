"""A reviewer's work on verses: approvals, notes and back-translations."""
