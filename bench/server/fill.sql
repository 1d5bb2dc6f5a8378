-- Gives each of @count players one run on ShadowFlap's board, with scores spread as a game's are:
-- many low, and few high. Those who have joined already are among them. The replays are left out.
PRAGMA synchronous = OFF;
PRAGMA cache_size = -400000;
BEGIN;
INSERT INTO players (name, token_hash, joined)
    SELECT 'Player ' || value, randomblob(32), 0
    FROM generate_series((SELECT count(*) + 1 FROM players), @count);
INSERT INTO boards VALUES (1, 0, 'flap', 'classic', '', '', 0);
WITH drawn AS MATERIALIZED (
    SELECT id, abs(random() % 300) * abs(random() % 300) AS score FROM players)
INSERT INTO runs (player, board, fingerprint, standing, score, sent)
    SELECT id, 1, printf('%032d', id), ~((score << 32) + 2147483648 - abs(random() % 36000)), score, 0
    FROM drawn;
INSERT INTO bests SELECT board, standing, id, player FROM runs ORDER BY standing;
COMMIT;
PRAGMA wal_checkpoint(TRUNCATE);
