"""One module per area, each with an AREA. Every tick imports them all, so they import little."""
