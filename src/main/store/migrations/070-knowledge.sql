-- `origin` is a file's path or a notice's id. The window knows no paths, and leaves it null.
CREATE TABLE knowledge_documents (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  identity_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  origin TEXT,
  name TEXT NOT NULL,
  hash TEXT NOT NULL,
  passages INTEGER NOT NULL,
  caution TEXT,
  updated_at INTEGER NOT NULL
) STRICT;
CREATE INDEX knowledge_documents_named ON knowledge_documents (identity_id, name);
CREATE INDEX knowledge_documents_from ON knowledge_documents (identity_id, origin);

-- No id is used twice, so an old citation never shows another passage.
CREATE TABLE knowledge_passages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  identity_id TEXT NOT NULL,
  document_id INTEGER NOT NULL REFERENCES knowledge_documents ON DELETE CASCADE,
  position INTEGER NOT NULL,
  page INTEGER,
  heading TEXT NOT NULL,
  text TEXT NOT NULL
) STRICT;
CREATE INDEX knowledge_passages_in_order ON knowledge_passages (document_id, position);
CREATE INDEX knowledge_passages_owned ON knowledge_passages (identity_id);

-- The rowid is the passage's id, and `owner` is one word that stands for its identity.
CREATE VIRTUAL TABLE knowledge_words USING fts5 (owner, title, body, tokenize = 'porter unicode61');
CREATE TRIGGER knowledge_words_delete AFTER DELETE ON knowledge_passages BEGIN
  DELETE FROM knowledge_words WHERE rowid = old.id;
END;

CREATE TABLE knowledge_vectors (
  passage_id INTEGER PRIMARY KEY REFERENCES knowledge_passages ON DELETE CASCADE,
  identity_id TEXT NOT NULL,
  vector BLOB NOT NULL
) STRICT;
CREATE INDEX knowledge_vectors_owned ON knowledge_vectors (identity_id);
