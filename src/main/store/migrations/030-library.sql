-- A row takes the place of any shipped or provided definition with the same kind and key.
CREATE TABLE definitions (
  kind TEXT NOT NULL CHECK (kind IN ('agent', 'pack', 'skill')),
  key TEXT NOT NULL,
  definition TEXT NOT NULL,
  PRIMARY KEY (kind, key)
) STRICT;

CREATE TABLE prompt_versions (
  agent_key TEXT NOT NULL,
  version INTEGER NOT NULL,
  prompt TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  PRIMARY KEY (agent_key, version)
) STRICT;

-- One number that tells any process whether its copy of the library is still good.
CREATE TABLE library_revision (revision INTEGER NOT NULL) STRICT;
INSERT INTO library_revision VALUES (0);

CREATE TABLE resource_sets (
  identity_id TEXT NOT NULL,
  name TEXT NOT NULL,
  resources TEXT NOT NULL,
  PRIMARY KEY (identity_id, name)
) STRICT;

-- A thread is the conversation itself (an empty parent_call_id) or one expert's work within it.
CREATE TABLE offered_tools (
  conversation_id TEXT NOT NULL REFERENCES conversations (id) ON DELETE CASCADE,
  parent_call_id TEXT NOT NULL,
  names TEXT NOT NULL,
  PRIMARY KEY (conversation_id, parent_call_id)
) STRICT;
