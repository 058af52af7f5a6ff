CREATE TABLE mcp_servers (
  name TEXT PRIMARY KEY,
  -- With every secret masked.
  config TEXT NOT NULL,
  -- New with every save, so that a running connection can tell that it is out of date.
  revision TEXT NOT NULL,
  enabled INTEGER NOT NULL,
  trusted INTEGER NOT NULL,
  -- What it offered when it last ran. Null until then.
  listing TEXT,
  -- Why its last start failed. Null if it did not.
  failure TEXT
) STRICT;

-- Rows outlive their tool and their server: rules and conversations refer to a name for good.
CREATE TABLE mcp_tool_names (
  name TEXT PRIMARY KEY,
  server TEXT NOT NULL,
  original TEXT NOT NULL,
  UNIQUE (server, original)
) STRICT;

CREATE TABLE mcp_tokens (
  id TEXT PRIMARY KEY,
  identity_id TEXT NOT NULL,
  name TEXT NOT NULL,
  hash TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  last_used_at INTEGER,
  UNIQUE (identity_id, name)
) STRICT;
