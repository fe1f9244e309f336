//! The command, run as a user runs it.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::Command;

use ringdoku_answers::{batch::Stream, questions::Solve};
use ringdoku_core::target::score;
use ringdoku_core::text::{Format, read_one};
use ringdoku_core::{Grid, Position, Solutions, Verdict, solve};
use serde_json::{Value, json};

use self::support::*;

mod support;

#[test]
fn a_puzzle_given_as_an_argument_is_answered() {
    let run = run(&["solve", HARD], "");
    assert_eq!((run.status, run.out.trim_end(), &*run.err), (0, SOLVED, ""));
    let cut_short = support::run(&["solve", &HARD[1..]], "");
    assert_eq!(cut_short.out, "error: line 1: 80 cells, expected 81\n");
}

#[test]
#[ignore = "needs ../shared"]
fn the_judges_outputs_come_out_exactly() {
    let judges = in_package("../../../shared/judges");
    let solved = ["acwing166", "poj3074", "cqyz1194"].map(|name| ("solve", name.to_owned()));
    let scored = (1..=20).map(|case| ("score", format!("noip2009/sudoku{case}")));
    for (command, name) in solved.into_iter().chain(scored) {
        let run = run(&[command], fs::read(judges.join(format!("{name}.in"))).unwrap());
        assert_eq!(run.out, fs::read_to_string(judges.join(format!("{name}.out"))).unwrap());
        assert_eq!((run.status, &*run.err), (0, ""), "{name}");
    }
}

#[test]
fn solve_answers_in_the_layout_of_each_puzzle() {
    let run = run(&["solve"], format!("{HARD}\n{}", rows(HARD)));
    assert_eq!(run.out, format!("{SOLVED}\n{}", rows(SOLVED)));
    assert_eq!((run.status, &*run.err), (0, ""));
}

#[test]
fn several_solutions_are_a_warning_unless_the_first_is_asked_for() {
    let warned = run(&["solve"], format!("{HARD}\n{EMPTY}"));
    assert_eq!((warned.status, &*warned.err), (0, "warning: line 2: multiple solutions\n"));
    let first = run(&["solve", "--first"], EMPTY);
    assert!(read_one(&first.out).unwrap().grid.solves(&Grid::EMPTY));
    assert_eq!(first.err, "");
}

#[test]
fn the_highest_status_applies() {
    assert_eq!(run(&["solve"], format!("{CLASH}\n{HARD}")).status, 1);
    assert_eq!(run(&["solve"], format!("{CLASH}\n{}", &HARD[1..])).status, 2);
    assert_eq!(run(&["solve"], "").status, 2);
    assert_eq!(run(&["solve", "--threads", "0"], HARD).status, 2);
    for command in ["score", "count", "convert", "explain"] {
        assert_eq!(run(&[command], CLASH).status, 0);
    }
    for command in ["solve", "score"] {
        let args = [command, "--strategy", "plain", "--max-steps", "10"];
        let stopped = run(&args, format!("{HARD}\n{}", &HARD[1..]));
        assert_eq!(stopped.out, "stopped\nerror: line 2: 80 cells, expected 81\n");
        assert_eq!(stopped.status, 3);
    }
}

#[test]
fn a_batch_keeps_its_order_on_any_number_of_threads_and_equals_solve_all() {
    let kinds = [HARD, EASY, CLASH, EMPTY, &HARD[1..], &rows(TARGET), "# remark", SOLVED];
    let text: String = (0..6000_usize).map(|at| format!("{}\n", kinds[at * at % 61 % 8])).collect();
    let mut stream = Stream::new(Some(Format::Line));
    stream.feed(&Solve, text.as_bytes(), true, |_| {});
    let expected = stream.text;
    let [one, many] =
        ["1", "5"].map(|threads| run(&["solve", "-f", "line", "-j", threads], &*text));
    assert!(one.out.as_bytes() == expected && many.out == one.out && many.err == one.err);
    let is_error = |line: &&str| line.starts_with("error");
    assert!(one.out.lines().filter(is_error).eq(one.err.lines().filter(is_error)));
}

#[test]
fn score_and_count() {
    assert_eq!(run(&["score"], format!("{TARGET}\n{CLASH}\n{EMPTY}")).out, "2829\n-1\n2906\n");
    let open = format!("000000000{}", &TARGET[9..]);
    let minimum = Solutions::new(read_one(&open).unwrap().grid).map(|grid| score(&grid)).min();
    for strategy in [&[][..], &["--strategy", "mrv"], &["--strategy", "dlx"]] {
        let lowest = run(&[&["score", "--min", "--grid"], strategy].concat(), &*open).out;
        let grid = read_one(&lowest).unwrap().grid;
        assert!(grid.solves(&read_one(&open).unwrap().grid) && Some(score(&grid)) == minimum);
        assert_eq!(lowest, format!("{}\n{grid}\n", score(&grid)));
    }
    assert_eq!(
        run(&["count", "--limit", "7"], format!("{HARD}\n{CLASH}\n{EMPTY}")).out,
        "1\n0\n7+\n"
    );
}

#[test]
fn json_is_one_object_a_line() {
    let input = format!("{HARD}\n{CLASH}\n{}", &HARD[1..]);
    let json = |command| objects(&run(&[command, "--format", "json"], &*input));
    let error = json!({"error": "line 3: 80 cells, expected 81", "line": 3, "cause": "cell-count"});
    let solved = json!({"puzzle": HARD, "verdict": "unique", "solution": SOLVED});
    let unsolved = json!({"puzzle": CLASH, "verdict": "none", "solution": null});
    assert_eq!(json("solve"), [solved, unsolved, error]);
    let scored = json!({"puzzle": HARD, "score": 2841, "solution": SOLVED});
    assert_eq!(
        json("score")[..2],
        [scored, json!({"puzzle": CLASH, "score": -1, "solution": null})]
    );
    assert_eq!(json("count")[0], json!({"puzzle": HARD, "count": 1, "capped": false}));
    assert_eq!(json("convert")[0], json!({"puzzle": HARD}));
    assert_eq!(json("explain")[0]["rating"], "medium");
}

#[test]
fn every_format_reads_back() {
    let input = format!("{HARD}\n{SOLVED}\n{EMPTY}\n{CLASH}\n");
    for format in ["line", "rows", "spaced", "pretty", "json"] {
        let written = run(&["convert", "--format", format], &*input).out;
        assert_eq!(run(&["convert"], written).out, input, "{format}");
    }
}

#[test]
fn stats_give_the_placements_of_a_textbook_search() {
    let plain = run(&["solve", "--strategy", "plain", "--stats"], EASY);
    assert!(plain.err.starts_with("stats: line 1: placements 4208, retreats 4157, time "));
    let mrv = run(&["score", "--strategy", "mrv", "--stats", "--format", "json"], EASY);
    assert_eq!(objects(&mrv)[0]["placements"], 51);
}

#[test]
fn explain_gives_steps_that_reach_the_solution() {
    let text = run(&["explain"], format!("{EASY}\n{EMPTY}")).out;
    assert!(text.starts_with("  1. hidden-single: in box "), "{text}");
    assert!(text.ends_with("rating: easy\n\nmultiple solutions, so logic cannot solve it\n"));
    let mut cells = HARD.as_bytes().to_vec();
    for step in objects(&run(&["explain", "-f", "json"], HARD))[0]["steps"].as_array().unwrap() {
        if let Some([_, row, _, column]) = step["placed"]["cell"].as_str().map(str::as_bytes) {
            let digit = step["placed"]["digit"].as_u64().unwrap() as u8;
            cells[usize::from(9 * (row - b'1') + column - b'1')] = b'0' + digit;
        }
    }
    assert_eq!(cells, SOLVED.as_bytes());
}

#[test]
fn generate_depends_on_the_seed_alone() {
    let make = |more: &[&str]| run(&[&["generate", "--seed", "7"], more].concat(), "").out;
    let six = make(&["--count", "6", "--threads", "3"]);
    let first = ".9...17..4.7...8.3...9...5...3.7....2..5...4.....82....5.6.918...8.........7.....";
    assert_eq!(six.lines().next(), Some(first));
    assert!(six.starts_with(&make(&["--count", "2", "--threads", "1"])));
    assert!(
        six.lines().all(|line| solve(&read_one(line).unwrap().grid).verdict == Verdict::Unique)
    );
    assert!(run(&["explain"], make(&["--difficulty", "hard"])).out.ends_with("rating: hard\n"));
    assert_eq!(run(&["score"], make(&["--target", "--unsolvable", "-n", "2"])).out, "-1\n-1\n");
    assert_eq!(run(&["generate", "--target", "--clues", "82"], "").status, 2);
}

#[test]
fn generate_writes_cases_and_overwrites_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let args = ["generate", "--target", "--clues", "30", "-n", "3", "--out"];
    let args = [&args[..], &[folder.path().to_str().unwrap()]].concat();
    let file = |name: &str| fs::read_to_string(folder.path().join(name));
    fs::write(folder.path().join("sudoku3.out"), "mine").unwrap();
    assert_eq!(run(&args, "").status, 2);
    assert!(file("sudoku1.in").is_err() && file("sudoku3.out").unwrap() == "mine");
    assert_eq!(run(&[&args[..], &["--force"]].concat(), "").status, 0);
    for case in 1..=3 {
        let input = file(&format!("sudoku{case}.in")).unwrap();
        assert_eq!(input.split_whitespace().filter(|&cell| cell != "0").count(), 30);
        assert_eq!(run(&["score"], input).out, file(&format!("sudoku{case}.out")).unwrap());
    }
}

#[test]
fn rate_prints_four_columns_for_each_puzzle() {
    let input = format!("{}{CLASH}\n{EMPTY}\n", rows(EASY));
    let expected = format!(
        "{EASY}\teasy\t1.2\thidden-single\n{CLASH}\tno solution\t-\t-\n{EMPTY}\tmultiple solutions\t-\t-\n"
    );
    assert_eq!(run(&["rate"], input.clone()).out, expected);
    let rated = objects(&run(&["rate", "-f", "json"], input));
    let easy = json!({ "puzzle": EASY, "verdict": "unique", "rating": "easy", "grade": 1.2, "hardest": "hidden-single" });
    assert_eq!([&rated[0], &rated[1]["grade"]], [&easy, &Value::Null]);
}

#[test]
fn generate_aims_at_a_grade_or_a_technique() {
    let rate = |aim: [&str; 2]| {
        let made = run(&[&["generate", "--seed", "1"][..], &aim].concat(), "").out;
        objects(&run(&["rate", "-f", "json"], made)).remove(0)
    };
    assert_eq!(rate(["--grade", "4.2"])["grade"], 4.2);
    let skyscraper = rate(["--technique", "skyscraper"]);
    assert_eq!(skyscraper["hardest"], "skyscraper");
    let steps = run(&["explain", "--graded"], skyscraper["puzzle"].as_str().unwrap()).out;
    assert!(steps.contains(". skyscraper (") && steps.contains("\ngrade: "), "{steps}");
    for wrong in [&["--grade", "25"][..], &["--technique", "luck"], &["--grade", "4", "--target"]] {
        assert_eq!(run(&[&["generate"], wrong].concat(), "").status, 2);
    }
}

#[test]
fn hint_gives_a_step_or_the_mistakes() {
    let mut position = Position::from(HARD.parse::<Grid>().unwrap());
    assert_eq!(objects(&run(&["hint", "-f", "json"], HARD))[0]["technique"], "hidden-single");
    position.entries = format!("{:.<81}", ".2").parse::<Grid>().unwrap().into();
    assert_eq!(run(&["hint"], position.to_line().unwrap()).out, "mistakes: r1c2 is wrong\n");
}

#[test]
fn explain_says_why_there_is_no_solution() {
    let why = |puzzle: &str| run(&["explain", "--why"], puzzle).out;
    assert!(
        why(CLASH).starts_with("no solution\n  clash in row 1: r1c1=1 r1c2=1\n  clash in box 1:")
    );
    assert!(why(&CLASH.replacen("11..", "1122", 1)).ends_with("so at least two are wrong\n"));
    assert_eq!(why(EASY), run(&["explain"], EASY).out);

    let typo = EASY.replacen("53.", "531", 1);
    let text = why(&typo);
    assert!(text.contains("clues cannot stand together: ") && text.contains("r1c3=1"), "{text}");
    assert!(text.contains("\n  likely typo: change r1c3=1 to 4, for one solution\n"), "{text}");
    let diagnosis = &objects(&run(&["explain", "-f", "json"], typo))[0]["diagnosis"];
    let repair = json!({ "cell": 2, "digit": 4, "verdict": "unique" });
    assert!(diagnosis["repairs"].as_array().unwrap().contains(&repair));
}

#[test]
fn generate_warns_of_options_that_it_ignores() {
    let plain = ["generate", "--seed", "1", "--difficulty", "easy"];
    let expected = run(&plain, "");
    assert_eq!(expected.err, "");
    for ignored in [&["--clues", "30"][..], &["--unsolvable"]] {
        let run = run(&[&plain[..], ignored].concat(), "");
        assert_eq!((run.status, &run.out), (0, &expected.out));
        assert_eq!(run.err, format!("warning: {} is ignored without --target\n", ignored[0]));
    }
}

#[cfg(unix)]
#[test]
fn an_endless_generate_starts_at_once_and_an_interrupt_leaves_whole_pairs() {
    for _ in 0..10 {
        let folder = tempfile::tempdir().unwrap();
        let (count, path) = (u64::MAX.to_string(), folder.path().to_str().unwrap());
        let mut child =
            start(&["generate", "--target", "--clues", "81", "-n", &count, "--out", path]);
        while !folder.path().join("sudoku9.in").exists() {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::yield_now();
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), None);
        for file in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
            let length = |extension| fs::read(file.with_extension(extension)).unwrap().len();
            assert_eq!([length("in"), length("out")], [162, 5]);
        }
    }
}

#[test]
fn a_pair_that_cannot_be_finished_is_taken_back() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("sudoku1.in")).unwrap();
    let run = run(&["generate", "--force", "--out", folder.path().to_str().unwrap()], "");
    assert!(run.status == 2 && !folder.path().join("sudoku1.out").exists());
}

#[test]
fn completions_know_the_subcommands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&["completions", shell], "").out;
        assert!(script.contains("judge") && script.contains("time-limit"), "{shell}");
    }
}

#[test]
fn a_missing_file_is_reported_and_the_others_are_answered() {
    let short = in_package("tests/formats/refuse-80-cells.txt");
    let run = run(&["solve", "no-such-file", short.to_str().unwrap(), "-"], HARD);
    assert_eq!(run.out, format!("error: line 1: 80 cells, expected 81\n{SOLVED}\n"));
    assert!(run.err.starts_with("error: cannot read no-such-file: "));
    assert!(run.err.ends_with("refuse-80-cells.txt)\n"));
    assert_eq!(run.status, 2);
}

#[test]
fn notices_are_summed_up() {
    let mut input = format!("{HARD}\n").repeat(4000).into_bytes();
    input.extend("输出\n".bytes());
    input.extend(format!("{SOLVED}\n").repeat(3).bytes());
    let run = run(&["convert"], input);
    assert_eq!(run.out.lines().count(), 4000);
    let first = "note: line 4002: skipped a grid that is a solution or a saved state\n";
    assert_eq!(run.err, format!("{first}note: 3 grids in all were skipped\n"));
}

#[test]
fn each_puzzle_is_answered_while_the_input_is_still_open() {
    let mut child = start(&["solve", "--format", "line"]);
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for puzzle in [format!("{HARD}\n"), rows(HARD), rows(HARD)] {
        stdin.write_all(puzzle.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLVED);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start(&["solve"]);
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    while writeln!(stdin, "{EASY}").is_ok() {}
    let mut err = String::new();
    child.stderr.take().unwrap().read_to_string(&mut err).unwrap();
    assert_eq!((child.wait().unwrap().code(), &*err), (Some(0), ""));
}

#[test]
fn endless_input_with_no_line_break_is_refused() {
    let mut child = start(&["solve"]);
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(&[b'1'; 1 << 16]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.stdout.starts_with(b"error: line 1: the line is far longer than 1 MB"));
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn a_count_is_exact_or_estimated_or_says_that_it_stopped() {
    let input =
        ["123456789456789123789123456", "11", ""].map(|cells| format!("{cells:.<81}\n")).concat();
    let exact = run(&["count", "--exact"], &*input);
    assert_eq!((exact.status, &*exact.out), (3, "7802998272\n0\nstopped\n"));
    assert!(exact.err.contains("line 3: cannot count this grid exactly in 120 MB"));

    let text = run(&["count", "--estimate"], &*input).out;
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[0].starts_with("about 7.") && lines[2].contains("e21, standard error"), "{text}");
    assert_eq!(lines[1], "0");
    let json = run(&["count", "--estimate", "-f", "json"], &*input).out;
    let empty: serde_json::Value = serde_json::from_str(json.lines().last().unwrap()).unwrap();
    let [estimate, error] = ["estimate", "standardError"].map(|name| empty[name].as_f64().unwrap());
    assert!((estimate - 6.671e21).abs() < 3.0 * error && error < 0.05 * estimate);
}
