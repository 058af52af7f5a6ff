-- Tokens are kept under the keychain, and passwords nowhere.
CREATE TABLE accounts (
  id TEXT PRIMARY KEY,
  account TEXT NOT NULL,
  is_current INTEGER NOT NULL DEFAULT 0,
  used_at INTEGER NOT NULL
) STRICT;

CREATE UNIQUE INDEX one_current_account ON accounts (is_current) WHERE is_current;
