"""The window. Qt only: it runs no SQL, and learns nothing by itself."""
