//! `ninefold completions`.

use std::process::Command;

use crate::run::run;

#[test]
fn bash_completes_commands_and_flags_and_other_shells_get_a_script() {
    let script = run(&["completions", "bash"]).stdout;
    let complete = |before: &str, typed: &str| {
        let ask = format!(
            "{script}\nCOMP_WORDS=(ninefold {before} {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             _ninefold ninefold {typed} ''; echo \"${{COMPREPLY[*]}}\""
        );
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, ask).unwrap();
        String::from_utf8(Command::new("bash").arg(file.path()).output().unwrap().stdout).unwrap()
    };
    assert_eq!(complete("", "ser"), "serve\n");
    assert_eq!(complete("serve", "--beh"), "--behind-proxy\n");

    for shell in ["zsh", "fish", "powershell", "elvish"] {
        assert!(run(&["completions", shell]).stdout.contains("behind-proxy"), "{shell}");
    }
    run(&["completions", "dos"]).assert_fails(2, "bash");
}
