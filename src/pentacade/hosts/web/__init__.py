"""The browser host. Internal.

`entry`, `wire` and `address` run in Pyodide, and `page/` is the JavaScript around them.
`build` turns the package into a static site, and `serve` serves one.
"""
