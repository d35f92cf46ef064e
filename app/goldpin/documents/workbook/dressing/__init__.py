"""What a sheet shows that depends on its cells' values: conditional formats and charts."""
