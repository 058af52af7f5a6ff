CREATE TABLE conversations (
  id TEXT PRIMARY KEY,
  identity_id TEXT NOT NULL,
  title TEXT NOT NULL,
  resources TEXT NOT NULL,
  model_id TEXT,
  version INTEGER NOT NULL,
  updated_at INTEGER NOT NULL
) STRICT;
CREATE INDEX conversations_recent ON conversations (identity_id, updated_at DESC);

-- `owner` is the process that last worked on the row. `resources` is set where the turn has a set of its own.
CREATE TABLE turns (
  id TEXT PRIMARY KEY,
  identity_id TEXT NOT NULL,
  conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
  number INTEGER NOT NULL,
  kind TEXT NOT NULL,
  resources TEXT,
  status TEXT NOT NULL,
  problem TEXT,
  worked_ms INTEGER NOT NULL,
  owner TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  UNIQUE (conversation_id, number)
) STRICT;
CREATE UNIQUE INDEX turns_open ON turns (identity_id, conversation_id)
  WHERE status IN ('running', 'awaiting_approval', 'awaiting_sign_in');

CREATE TABLE messages (
  sequence INTEGER PRIMARY KEY,
  id TEXT NOT NULL,
  identity_id TEXT NOT NULL,
  conversation_id TEXT NOT NULL,
  turn_id TEXT NOT NULL REFERENCES turns ON DELETE CASCADE,
  parent_call_id TEXT,
  role TEXT NOT NULL,
  text TEXT NOT NULL,
  reasoning TEXT NOT NULL,
  attachments TEXT NOT NULL,
  model TEXT,
  usage TEXT,
  context_window INTEGER,
  replay TEXT,
  partial INTEGER NOT NULL,
  created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX messages_of_turn ON messages (turn_id);

CREATE TABLE calls (
  sequence INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  identity_id TEXT NOT NULL,
  conversation_id TEXT NOT NULL,
  turn_id TEXT NOT NULL REFERENCES turns ON DELETE CASCADE,
  message_id TEXT NOT NULL,
  parent_call_id TEXT,
  position INTEGER NOT NULL,
  provider_id TEXT NOT NULL,
  replay TEXT,
  tool TEXT NOT NULL,
  title TEXT NOT NULL,
  arguments TEXT NOT NULL,
  status TEXT NOT NULL,
  revision INTEGER NOT NULL,
  approval TEXT,
  definition_hash TEXT,
  result TEXT,
  problem TEXT,
  read_back TEXT,
  undo TEXT,
  owner TEXT,
  created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX calls_of_turn ON calls (turn_id);
CREATE INDEX calls_pending ON calls (identity_id) WHERE status = 'pending';
CREATE INDEX calls_running ON calls (identity_id) WHERE status = 'running';

-- What a model is told in place of the turns up to `through_turn`. Those turns stay stored.
CREATE TABLE summaries (
  conversation_id TEXT PRIMARY KEY REFERENCES conversations ON DELETE CASCADE,
  identity_id TEXT NOT NULL,
  through_turn INTEGER NOT NULL,
  text TEXT NOT NULL
) STRICT;
