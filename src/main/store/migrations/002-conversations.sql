CREATE TABLE conversations (
  id TEXT PRIMARY KEY,
  identity_id TEXT NOT NULL,
  title TEXT NOT NULL,
  resources TEXT NOT NULL,
  model_id TEXT,
  shelf TEXT NOT NULL,
  version INTEGER NOT NULL,
  updated_at INTEGER NOT NULL,
  deleted_at INTEGER
) STRICT;
CREATE INDEX conversations_recent ON conversations (identity_id, shelf, updated_at DESC);

-- `owner` is the process that last worked on the row. `resources` is set where the turn has a set of its own.
-- A turn `follows` the one with that number. Those on the branch in view are `active`.
CREATE TABLE turns (
  id TEXT PRIMARY KEY,
  identity_id TEXT NOT NULL,
  conversation_id TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
  number INTEGER NOT NULL,
  follows INTEGER NOT NULL,
  active INTEGER NOT NULL DEFAULT 1,
  kind TEXT NOT NULL,
  resources TEXT,
  status TEXT NOT NULL,
  problem TEXT,
  worked_ms INTEGER NOT NULL,
  owner TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  UNIQUE (conversation_id, number)
) STRICT;
CREATE INDEX turns_following ON turns (conversation_id, follows);
CREATE INDEX turns_set_aside ON turns (conversation_id) WHERE NOT active;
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

-- `words` is a message's text with its Chinese in pairs of characters, and the rowid is its sequence.
CREATE VIRTUAL TABLE message_words USING fts5 (words, prefix = 1);
CREATE TRIGGER message_words_delete AFTER DELETE ON messages BEGIN
  DELETE FROM message_words WHERE rowid = old.sequence;
END;

-- What the person has typed and not sent. An empty conversation_id is the conversation not yet begun.
CREATE TABLE unsent (
  identity_id TEXT NOT NULL,
  conversation_id TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (identity_id, conversation_id)
) STRICT;
CREATE TRIGGER unsent_delete AFTER DELETE ON conversations BEGIN
  DELETE FROM unsent WHERE identity_id = old.identity_id AND conversation_id = old.id;
END;
