"""The kits to print, as PDFs."""
