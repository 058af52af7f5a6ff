CREATE TABLE rules (
  identity_id TEXT NOT NULL,
  pattern TEXT NOT NULL,
  decision TEXT NOT NULL,
  definition_hash TEXT,
  PRIMARY KEY (identity_id, pattern)
) STRICT;
