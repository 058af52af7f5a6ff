-- An empty identity_id marks a setting of the data folder.
CREATE TABLE settings (
  identity_id TEXT NOT NULL,
  key TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (identity_id, key)
) STRICT;
