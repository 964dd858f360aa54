"""Still pictures: a frame of colours, and the PNG or SVG that is drawn from it."""
