"""The page's own fixed texts."""

PAGE_WORDS: dict[str, str] = {}
