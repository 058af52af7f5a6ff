-- Phone numbers and e-mail addresses that came from the backend. A number is never given to a second value.
CREATE TABLE placeholders (
  number INTEGER PRIMARY KEY AUTOINCREMENT,
  identity_id TEXT NOT NULL,
  value TEXT NOT NULL,
  UNIQUE (identity_id, value)
) STRICT;
