CREATE TABLE operations (
  name TEXT PRIMARY KEY,
  backend TEXT NOT NULL,
  definition TEXT NOT NULL,
  reviewed INTEGER NOT NULL
) STRICT;
