"""The manual's pictures. Each module has a function `take`, which plays on the real pages and photographs them."""
