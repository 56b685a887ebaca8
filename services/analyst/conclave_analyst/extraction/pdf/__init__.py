"""PDF files: from the glyphs that PDFium finds to the text that a person sees."""
