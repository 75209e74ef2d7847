"""Draws a screen for a living room, at the resolution of a TV, a monitor or a window.

`layout.lay_out` turns a screen into marks, and `paint.paint` turns those into pixels. A new kind of
body needs one function that returns its marks, and one `case` in `layout._body`.
"""
