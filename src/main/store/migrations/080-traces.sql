-- What a trace adds to the messages, calls and visits of its turn.

-- One model call. `usage` and `output` are set only where no message holds them: for a summary or a title.
CREATE TABLE trace_steps (
  id TEXT PRIMARY KEY,
  identity_id TEXT NOT NULL,
  turn_id TEXT NOT NULL REFERENCES turns ON DELETE CASCADE,
  message_id TEXT,
  parent_call_id TEXT,
  purpose TEXT NOT NULL,
  agent_key TEXT NOT NULL,
  prompt_version INTEGER,
  model TEXT,
  provider TEXT,
  started_at INTEGER NOT NULL,
  ended_at INTEGER NOT NULL,
  first_token_ms INTEGER,
  retries TEXT NOT NULL,
  problem TEXT,
  usage TEXT,
  output TEXT
) STRICT;
CREATE INDEX trace_steps_of_turn ON trace_steps (turn_id);
CREATE INDEX trace_steps_by_age ON trace_steps (started_at);

CREATE TABLE trace_calls (
  id TEXT PRIMARY KEY,
  identity_id TEXT NOT NULL,
  turn_id TEXT NOT NULL REFERENCES turns ON DELETE CASCADE,
  started_at INTEGER NOT NULL,
  ended_at INTEGER NOT NULL
) STRICT;
CREATE INDEX trace_calls_of_turn ON trace_calls (turn_id);
CREATE INDEX trace_calls_by_age ON trace_calls (started_at);

-- A step's request, under the step's id, as the edits that make it from the earlier request `base_id`.
CREATE TABLE trace_requests (
  id TEXT PRIMARY KEY,
  identity_id TEXT NOT NULL,
  turn_id TEXT NOT NULL REFERENCES turns ON DELETE CASCADE,
  -- Whose requests resemble one another: an agent's within a conversation, and most of all within a thread.
  series TEXT NOT NULL,
  thread TEXT NOT NULL,
  base_id TEXT,
  started_at INTEGER NOT NULL,
  edits TEXT NOT NULL
) STRICT;
CREATE INDEX trace_requests_of_turn ON trace_requests (turn_id);
CREATE INDEX trace_requests_of_series ON trace_requests (series, thread);
CREATE INDEX trace_requests_by_age ON trace_requests (started_at);

CREATE TABLE ratings (
  turn_id TEXT PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
  identity_id TEXT NOT NULL,
  rating TEXT NOT NULL
) STRICT;
