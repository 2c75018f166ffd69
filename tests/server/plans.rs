//! No statement that the server runs reads a whole table.
//!
//! A statement has to be a string literal, so they are all found in the source.

use std::fs;
use std::path::Path;

use crate::support::*;

on_both_databases!(every_statement_goes_by_an_index);

/// The table of one row.
const TINY: &str = "uptime";

fn statements(folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        // `db` has only the migrations, and what each database is asked about itself.
        if path.is_dir() && !path.ends_with("db") {
            found.extend(statements(&path));
        } else if path.extension().is_some_and(|it| it == "rs") {
            let source = fs::read_to_string(path).unwrap().replace("\\\n", "");
            let verbs = ["SELECT ", "INSERT ", "UPDATE ", "DELETE ", "WITH "];
            let pieces = source.split('"').map(str::trim_start);
            let wanted = pieces.filter(|it| verbs.iter().any(|verb| it.starts_with(verb)));
            found.extend(wanted.map(String::from));
        }
    }
    found
}

/// Whether a statement may walk an index from its start, because it stops after a few rows.
fn stops_early(statement: &str, sorts: bool) -> bool {
    statement.contains("ORDER BY") && statement.contains("LIMIT") && !sorts
}

/// The steps of a plan that read a whole table or index. SQLite's include those of foreign keys.
fn sqlite_scans(storage: &Storage, statement: &str) -> Vec<String> {
    let connection = rusqlite::Connection::open(storage.url()).unwrap();
    connection.execute_batch("PRAGMA foreign_keys = ON").unwrap();
    let mut plan = connection.prepare(&format!("EXPLAIN QUERY PLAN {statement}")).unwrap();
    let steps: Vec<String> = plan.raw_query().mapped(|row| row.get(3)).flatten().collect();
    let sorts = steps.iter().any(|step| step.contains("TEMP B-TREE"));
    let tables = storage.texts("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let is_scan = |step: &&String| match step.split(' ').collect::<Vec<_>>()[..] {
        [_, table, ..] if table == TINY || !tables.iter().any(|it| it == table) => false,
        ["SCAN", _, "USING", ..] => !stops_early(statement, sorts),
        ["SCAN", ..] => true,
        _ => step.contains("AUTOMATIC"),
    };
    steps.iter().filter(is_scan).cloned().collect()
}

fn postgres_scans(storage: &Storage, statement: &str) -> Vec<String> {
    let nulls = (1..).take_while(|n| statement.contains(&format!("${n}"))).map(|_| "NULL");
    let nulls = format!("({})", nulls.collect::<Vec<_>>().join(",")).replace("()", "");
    // With tables this small a scan is cheapest, so it is allowed only where there is no other way.
    let plan = storage.texts(&format!(
        "SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
         SET jit = off; SET plan_cache_mode = force_generic_plan;
         PREPARE it AS {statement}; EXPLAIN (FORMAT JSON) EXECUTE it{nulls}"
    ));
    let sorts = plan[0].contains("\"Sort\"");
    let mut steps = vec![serde_json::from_str::<Value>(&plan[0]).unwrap()[0]["Plan"].take()];
    let mut scans = Vec::new();
    while let Some(step) = steps.pop() {
        steps.extend(step["Plans"].as_array().cloned().unwrap_or_default());
        let is_scan = match (step["Index Name"].as_str(), step["Index Cond"].as_str()) {
            (Some(index), Some(condition)) => {
                let first = format!("SELECT pg_get_indexdef('{index}'::regclass, 1, true)");
                !condition.contains(&format!("({} ", storage.texts(&first)[0]))
            }
            (Some(_), None) => !stops_early(statement, sorts),
            (None, _) => step["Node Type"] == "Seq Scan" && step["Relation Name"] != TINY,
        };
        if is_scan {
            let (kind, table) = (&step["Node Type"], &step["Relation Name"]);
            scans.push(format!("{kind} of {table} by {}", step["Index Name"]));
        }
    }
    scans
}

async fn every_statement_goes_by_an_index(storage: Storage) {
    drop(Server::start(&storage));
    let scans = |statement: &str| match storage {
        Storage::Sqlite(_) => sqlite_scans(&storage, statement),
        Storage::Postgres(_) => postgres_scans(&storage, statement),
    };
    for slow in [
        "SELECT id FROM games WHERE turn = $1",
        "SELECT game FROM seats WHERE seat = $1",
        "SELECT id FROM players WHERE rated_games > 0 ORDER BY rated_at LIMIT 1",
    ] {
        assert!(!scans(slow).is_empty(), "this check misses `{slow}`");
    }

    let statements = statements(&Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/server/src"));
    assert!(statements.len() > 50, "only {} statements were found", statements.len());
    let slow = statements.iter().map(|it| (it, scans(it))).filter(|(_, scans)| !scans.is_empty());
    assert_eq!(slow.collect::<Vec<_>>(), []);
}
