-- A row takes the place of any shipped flow with the same key. The text is kept as written, comments too.
CREATE TABLE flows (key TEXT PRIMARY KEY, source TEXT NOT NULL) STRICT;

-- `flow` is the definition as it was when the run began, so that an edit never moves a run in progress.
CREATE TABLE flow_runs (
  id TEXT PRIMARY KEY,
  identity_id TEXT NOT NULL,
  conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
  flow TEXT NOT NULL,
  input TEXT NOT NULL,
  language TEXT NOT NULL,
  last_turn_id TEXT NOT NULL
) STRICT;
CREATE INDEX flow_runs_of_conversation ON flow_runs (conversation_id);

-- Going on is a new turn of the same run.
CREATE TABLE flow_turns (
  turn_id TEXT PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
  run_id TEXT NOT NULL REFERENCES flow_runs ON DELETE CASCADE
) STRICT;
CREATE INDEX flow_turns_of_run ON flow_turns (run_id);

CREATE TABLE flow_visits (
  run_id TEXT NOT NULL REFERENCES flow_runs ON DELETE CASCADE,
  identity_id TEXT NOT NULL,
  conversation_id TEXT NOT NULL,
  number INTEGER NOT NULL,
  node TEXT NOT NULL,
  turn_id TEXT NOT NULL,
  message_id TEXT NOT NULL,
  after TEXT NOT NULL,
  status TEXT NOT NULL,
  superseded INTEGER NOT NULL,
  output TEXT NOT NULL,
  taken TEXT NOT NULL,
  problem TEXT,
  started_at INTEGER NOT NULL,
  ended_at INTEGER,
  PRIMARY KEY (run_id, number)
) STRICT;
