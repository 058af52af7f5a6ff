-- The key itself is in the keychain: has_key only tells that there should be one.
CREATE TABLE model_endpoints (
  id TEXT PRIMARY KEY,
  settings TEXT NOT NULL,
  has_key INTEGER NOT NULL,
  revision INTEGER NOT NULL
) STRICT;

CREATE TABLE models (
  id TEXT PRIMARY KEY,
  endpoint_id TEXT NOT NULL REFERENCES model_endpoints ON DELETE CASCADE,
  settings TEXT NOT NULL
) STRICT;

-- No foreign key: deleting a conversation does not give its tokens back to the quota.
CREATE TABLE usage (
  identity_id TEXT NOT NULL,
  day TEXT NOT NULL,
  conversation_id TEXT NOT NULL,
  turn_id TEXT NOT NULL,
  agent_key TEXT NOT NULL,
  model TEXT NOT NULL,
  input_tokens INTEGER NOT NULL,
  output_tokens INTEGER NOT NULL,
  cached_tokens INTEGER NOT NULL,
  cost REAL,
  estimated INTEGER NOT NULL
) STRICT;

CREATE INDEX usage_by_day ON usage (identity_id, day, input_tokens, output_tokens);
