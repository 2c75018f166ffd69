-- An invitation that was called off still has an open seat, and only an open seat has no name.
UPDATE games SET status = 'unplayed' WHERE status = 'over' AND data LIKE '%"name":null%';
UPDATE seats SET status = 'unplayed' WHERE game IN (SELECT id FROM games WHERE status = 'unplayed');
