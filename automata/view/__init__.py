"""Still pictures: a frame, a theme, and the files and plots made from them."""
