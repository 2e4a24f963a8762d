"""Finds verses in a project: joins the source index to the manuscript."""
