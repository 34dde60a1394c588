"""Other programs' formats: position IDs, and matches as `.mat` text."""
