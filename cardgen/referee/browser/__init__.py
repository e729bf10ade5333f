"""The host for a published site: the same Python in a browser, through Pyodide."""
