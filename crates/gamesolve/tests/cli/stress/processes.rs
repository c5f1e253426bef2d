//! A solution's processes keep to their limits, and all of them end when we do.

use std::io::Read;
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;
use std::{fs, thread};

use snapbox::cmd::Command;
use tempfile::TempDir;

use super::{assert_has, changed, error_output, passes, script, stones, with_files};
use crate::{PROGRAM, failure, gamesolve, printed, refused};

/// A child that starts a grandchild, which holds the pipe `alive` open for as long as it lives.
/// Returns gamesolve once the grandchild is there, with that pipe. `wrapper` runs gamesolve.
fn with_grandchild(folder: &TempDir, wrapper: &str, time_limit: &str) -> (Child, fs::File) {
    let alive = folder.path().join("alive");
    Command::new("mkfifo").arg(&alive).assert().success();
    let mut stress = std::process::Command::new(wrapper);
    stress.args([PROGRAM, "stress", "1140", "--time-limit", time_limit, "--", "sh", "-c"]);
    stress.arg("[ -e once ] && exit; : >once; sleep 9999 >alive & wait").current_dir(folder.path());
    (stress.stdout(Stdio::piped()).spawn().unwrap(), fs::File::open(alive).unwrap())
}

fn signal(name: &str, child: &Child) {
    Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())]).assert().success();
}

#[test]
fn a_time_out_ends_the_whole_group_and_a_hang_up_under_nohup_does_not() {
    let folder = TempDir::new().unwrap();
    let (stress, mut alive) = with_grandchild(&folder, "nohup", "3");
    signal("HUP", &stress);
    assert_eq!(alive.read(&mut [0]).unwrap(), 0);
    // The second try ends at once, with no answer.
    assert!(stress.wait_with_output().unwrap().stdout.starts_with(b"Wrong answer"));
}

#[test]
fn ctrl_c_and_its_relatives_end_the_whole_group() {
    for name in ["INT", "QUIT", "TERM"] {
        let folder = TempDir::new().unwrap();
        let (mut stress, mut alive) = with_grandchild(&folder, "env", "9999");
        signal(name, &stress);
        assert_eq!(alive.read(&mut [0]).unwrap(), 0);
        assert_eq!(stress.wait().unwrap().code(), Some(130));
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs python3"]
fn a_background_child_does_no_harm_when_orphans_are_inherited() {
    let adopt = "import ctypes, os, sys; ctypes.CDLL(None).prctl(36, 1); os.execv(sys.argv[1], sys.argv[1:])";
    let stress = [PROGRAM, "stress", "1140", "--runs", "20", "--", "sh", "-c"];
    let solution = [r#"sleep 9999 & "$0" solve 1140"#, PROGRAM];
    let report = printed(Command::new("python3").args(["-c", adopt]).args(stress).args(solution));
    assert!(report.starts_with("All 20 runs passed"), "{report}");
}

#[test]
fn memory_has_a_verdict_of_its_own_also_in_a_grandchild() {
    let hoard = "head -c 300000000 /dev/zero | tail | sleep 9999";
    let report =
        failure(script("--runs 1 --time-limit 600 --memory-limit 40MiB --shrink-limit 1ms", hoard));
    assert!(report.starts_with("Too much memory (over 40.0 MiB)"), "{report}");
    refused(gamesolve("stress 1140 --memory-limit 256 -- true"), "with its unit");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs python3"]
fn pages_that_forked_processes_share_count_once() {
    let forks = "import os, subprocess, sys, time
held = b'x' * (60 << 20)
for _ in range(4):
    if os.fork() == 0:
        own = b'y' * (int(sys.argv[2]) << 20)
        time.sleep(9999)
time.sleep(1)
subprocess.run([sys.argv[1], 'solve', '1140'])";
    let stress = |own_mebibytes| {
        let options = "--runs 1 --family few --max-size 1 --time-limit 600 --shrink-limit 1ms";
        let stress = gamesolve(&format!("stress 1140 {options} --memory-limit 200MiB --"));
        stress.args(["python3", "-c", forks, PROGRAM, own_mebibytes])
    };
    assert!(printed(stress("0")).starts_with("All 1 run passed"));
    assert!(failure(stress("60")).starts_with("Too much memory"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_daemon_ends_with_its_run_and_its_memory_counts() {
    let folder = TempDir::new().unwrap();
    let daemon =
        r#"(setsid sh -c 'echo $$ >>ids; exec sleep 60' >/dev/null 2>&1 &); "$0" solve 1140"#;
    printed(script("--runs 5 --max-size 3", daemon).current_dir(folder.path()));
    for id in fs::read_to_string(folder.path().join("ids")).unwrap().lines() {
        let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
        assert!(status.is_empty() || status.contains("zombie"), "{status}");
    }

    let hoard = "(setsid sh -c 'head -c 300000000 /dev/zero | tail | sleep 60' &); sleep 20";
    let options = "--runs 1 --time-limit 600 --memory-limit 40MiB --shrink-limit 1ms";
    assert!(failure(script(options, hoard)).starts_with("Too much memory"));
}

/// Starts a stress test of a bare solution in `folder`, and returns once its driver has started.
fn with_driver(folder: &Path, options: &str) -> Child {
    let temporary = folder.join("tmp");
    let started = folder.join("started");
    let note = format!("std::fs::write({started:?}, []).unwrap(); let n");
    fs::write(folder.join("a.rs"), changed("rs", "let n", &note)).unwrap();
    fs::create_dir(&temporary).unwrap();
    let mut stress = std::process::Command::new(PROGRAM);
    stress.args(format!("stress 1140 --source a.rs {options}").split(' ')).current_dir(folder);
    let mut stress = stress.env("TMPDIR", temporary).stdout(Stdio::piped()).spawn().unwrap();
    while !started.exists() && stress.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(5));
    }
    stress
}

/// Here we are held up by printing to a pipe that nobody reads, which would last for ever.
#[test]
fn a_signal_ends_work_that_does_not_look_for_it() {
    let folder = TempDir::new().unwrap();
    let temporary = folder.path().join("tmp");
    fs::create_dir(&temporary).unwrap();
    let mut stress = std::process::Command::new(PROGRAM);
    // The report repeats the command, which is longer than a pipe holds.
    stress.args(["stress", "1140", "--", "false"]).args(["x".repeat(100_000), "y".repeat(100_000)]);
    let mut stress = stress.env("TMPDIR", &temporary).stdout(Stdio::piped()).spawn().unwrap();
    let mut report = stress.stdout.take().unwrap();
    report.read_exact(&mut [0]).unwrap();
    signal("TERM", &stress);
    assert_eq!(stress.wait().unwrap().code(), Some(130));
    assert_eq!(temporary.read_dir().unwrap().count(), 0);
}

#[test]
fn a_signal_leaves_no_build_behind() {
    let folder = TempDir::new().unwrap();
    let mut stress = with_driver(folder.path(), "--runs 1000000");
    signal("INT", &stress);
    assert_eq!(stress.wait().unwrap().code(), Some(130));
    assert_eq!(folder.path().join("tmp").read_dir().unwrap().count(), 0);
}

#[test]
fn a_signal_during_shrinking_shows_the_smallest_case_so_far() {
    // The third run is the first of a smaller case. Its parent is gamesolve.
    let folder = TempDir::new().unwrap();
    let solution = "echo >>runs; [ $(wc -l <runs) = 3 ] && kill -INT $PPID && sleep 9999; echo 0";
    let stress = script("--runs 1 --family random --time-limit 600", solution);
    assert_has(&failure(stress.current_dir(&folder)), &["Wrong answer", "Partly shrunk"]);
}

/// An older sanitizer may crash while it starts. The helper file does that on two starts of three.
#[test]
#[ignore = "needs gcc"]
fn a_crash_before_the_solution_starts_is_not_the_solutions() {
    let unlucky = r#"__attribute__((constructor(100))) static void crash(void) {
        FILE* starts = fopen("starts", "a");
        fputc('.', starts);
        fflush(starts);
        if (ftell(starts) % 3 != 0) *(volatile int*)8 = 0;
    }"#;
    let sanitized_only = format!("#ifdef __SANITIZE_ADDRESS__\n{unlucky}\n#endif");
    with_files(&[("a.c", &(stones("c") + &sanitized_only))], passes);
    let own = stones("c") + &unlucky.replace("(100)", "").replace("% 3 != 0", "> 0");
    assert_has(&with_files(&[("a.c", &own)], failure), &["Crash", "a.c:20: if (ftell"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_gets_its_heap_by_an_option_that_is_not_deprecated() {
    let options = "java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()";
    let check = format!(
        r#"if ({options}.toString().contains("MaxRAM")) return -1;
        if (Runtime.getRuntime().maxMemory() >> 20 > 300) return -2; return best(rest, 0, 1);"#
    );
    let text = changed("java", "return best(rest, 0, 1);", &check);
    with_files(&[("a.java", &text)], |stress| passes(stress.arg("--memory-limit=300MiB")));
}

#[test]
fn a_bare_number_is_too_small_for_a_memory_limit() {
    for command in ["solve", "explain", "play", "stress"] {
        let limited = gamesolve(command).args(["1140", "--memory-limit", "4096"]).stdin("[1]");
        assert_has(&error_output(limited, 2), &["unit", "4096MiB"]);
    }
    assert_eq!(printed(gamesolve("solve 1140 --memory-limit 100000000").stdin("[1]")), "1\n");
}
