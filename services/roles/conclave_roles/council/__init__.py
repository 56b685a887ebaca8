"""Mode `council`: a framing, five advisers, five anonymous reviews, the chair's verdict."""
