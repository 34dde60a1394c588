"""The translations: keeping their catalogues in step with the code, and languages made up for tests."""
