"""The final check: a model judges each statement and points at its proof; the writer repairs what fails."""
