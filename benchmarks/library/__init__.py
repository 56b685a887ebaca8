"""Libraries, on a folder of text files and on questions that each name the files that answer them."""
