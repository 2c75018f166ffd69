use std::fs;
use std::time::Duration;

use crate::run::{command, run};

#[test]
fn estimates_then_proves_and_the_certificate_is_checked_on_its_own() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().to_str().unwrap();
    let prove = ["prove", folder, "--game", "classic"];
    assert!(run(&[&prove[..], &["--estimate"]].concat()).last_line().contains("90% interval"));
    let ran = run(&prove);
    assert_eq!(ran.last_line(), "draw");
    assert!(ran.stderr.starts_with("Estimate: ") && ran.stderr.contains("100.000% done"));

    let file = format!("{folder}/certificate");
    assert_eq!(run(&["prove", "check", &file]).stdout, ran.stdout);
    let bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..bytes.len() - 1]).unwrap();
    run(&["prove", "check", &file]).assert_fails(1, "proves nothing: it ends before");
    run(&["prove", folder, "--game", "classic", "--moves", "5"]).assert_fails(1, "another proof");
}

#[test]
fn goes_on_after_a_kill_with_the_results_that_it_had() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().to_str().unwrap();
    let prove = ["prove", folder, "--game", "classic", "--effort", "100"];
    let results = || {
        let files = fs::read_dir(format!("{folder}/jobs")).into_iter().flatten().flatten();
        files.filter(|file| file.path().extension().is_some_and(|it| it == "result"))
    };
    let mut child = command(&prove).spawn().unwrap();
    while results().count() < 2 && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let written = |path: &_| fs::metadata(path).unwrap().modified().unwrap();
    let kept: Vec<_> = results().map(|it| (written(&it.path()), it.path())).collect();
    assert_eq!(run(&prove).last_line(), "draw");
    assert!(kept.len() >= 2 && kept.iter().all(|(time, path)| written(path) == *time));
}

#[test]
fn hands_its_jobs_to_whoever_runs_them() {
    let temporary = tempfile::tempdir().unwrap();
    let prove =
        ["prove", temporary.path().to_str().unwrap(), "--game", "classic", "--moves", "1 2 4"];
    let list = || run(&[&prove[..], &["--jobs"]].concat()).stdout;
    let jobs = list();
    assert!(!jobs.is_empty());
    for job in jobs.lines() {
        assert_eq!(run(&["prove", "job", job]).last_line(), job.replace(".job", ".result"));
    }
    assert_eq!(list(), "");

    let damaged = jobs.lines().next().unwrap().replace(".job", ".result");
    let mut bytes = fs::read(&damaged).unwrap();
    *bytes.last_mut().unwrap() ^= 2;
    fs::write(&damaged, bytes).unwrap();
    run(&prove).assert_fails(1, &format!("{damaged} is damaged"));
    fs::remove_file(damaged).unwrap();
    assert_eq!(run(&prove).last_line(), "loss");
}

#[test]
fn refuses_what_cannot_be_proven_or_read() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path().to_str().unwrap();
    run(&["prove", folder, "--rules", "dice"]).assert_fails(1, "move=dice");
    run(&["prove", folder, "--game", "party-four", "--rules", "3"]).assert_fails(1, "two players");
    run(&["prove", folder, "--game", "classic", "--moves", "1 4 2 5 3"]).assert_fails(1, "is over");
    run(&["prove"]).assert_fails(2, "FOLDER");
    run(&["prove", "job", "Cargo.toml"]).assert_fails(1, "is not a job");
    run(&["prove", "check", "Cargo.toml"]).assert_fails(1, "the title of a certificate");
    run(&["prove", "check", "nowhere"]).assert_fails(1, "cannot read nowhere");
}
