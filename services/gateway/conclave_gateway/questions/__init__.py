"""Questions that other systems publish on the bus, and the answers that go back to them."""
