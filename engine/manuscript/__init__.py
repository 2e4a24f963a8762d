"""The translation beside its sources: which units there are, their text, import and export."""
