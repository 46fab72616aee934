// Not a module: `other_mains.rs` pastes this text into the generated `main.rs`, in place of its
// `main`. Each function is a `main` that a contestant might write, and the first argument picks one,
// so that one build serves them all. `other_mains.rs` also adds `label`, and `as_shipped`,
// `numbered` and `widths`, which it makes from the shipped `main` and the README's edits.

fn main() {
    match std::env::args().nth(1).unwrap().as_str() {
        "as shipped" => as_shipped(),
        "numbered" => numbered(),
        "widths" => widths(),
        "return" => return_on_zero(),
        "exit" => exit_on_zero(),
        "exit at the end" => exit_at_the_end(),
        "thread" => scoped_thread(),
        "thread that stops" => thread_that_stops_at_a_loss(),
        "thread-local judge" => JUDGE.with(|judge| one_group(&mut judge.borrow_mut())),
        "out as main ends" => print_as_the_thread_ends(last_words_through_out),
        "println as main ends" => print_as_the_thread_ends(|| println!("end 7")),
        "print as a thread ends" => print_as_another_thread_ends(),
        "budgets" => budgets(),
        "println" => only_println(),
        "mixed" => mixed(),
        "groups" => groups(),
        "nested groups" => nested_groups(),
        "numbered groups" => groups_by_number(),
        "slow maps" => slow_maps(),
        "min_walls" => own_reading(),
        other => panic!("no main is called {}", other),
    }
}

// A contestant's own modules may have these names.
mod input {}
mod output {
    pub fn impossible() {
        println!("IMPOSSIBLE");
        println!();
    }
}
mod simd {}

fn return_on_zero() {
    let mut judge = judge::Judge::stdio();
    loop {
        if judge.number() == 0 {
            return;
        }
        judge.out.line(judge.map());
    }
}

fn exit_on_zero() {
    let mut judge = judge::Judge::stdio();
    while judge.number() > 0 {
        write!(judge.out, "{} ", judge.map());
    }
    std::process::exit(0);
}

fn exit_at_the_end() {
    let mut judge = judge::Judge::stdio();
    one_group(&mut judge);
    write!(judge.out, "end");
    std::process::exit(0);
}

fn scoped_thread() {
    std::thread::scope(|scope| {
        scope.spawn(|| one_group(&mut judge::Judge::stdio()));
    });
}

fn thread_that_stops_at_a_loss() {
    let until_a_loss = || {
        let mut judge = judge::Judge::stdio();
        judge.count();
        while judge.next_case().is_some() {
            match judge.map() {
                -1 => return,
                walls => judge.out.line(walls),
            }
        }
    };
    std::thread::scope(|scope| {
        let with_a_large_stack = std::thread::Builder::new().stack_size(64 << 20);
        with_a_large_stack.spawn_scoped(scope, until_a_loss).unwrap();
    });
    println!("end");
}

struct OnDrop(fn());

impl Drop for OnDrop {
    fn drop(&mut self) {
        self.0();
    }
}

// Each is first used before the output's buffer, so on Linux it is dropped after it.
thread_local! {
    static JUDGE: std::cell::RefCell<judge::Judge> = judge::Judge::stdio().into();
    static AT_THE_END: std::cell::Cell<Option<OnDrop>> = None.into();
}

fn print_as_the_thread_ends(last_words: fn()) {
    AT_THE_END.with(|slot| slot.set(Some(OnDrop(last_words))));
    one_group(&mut judge::Judge::stdio());
}

fn last_words_through_out() {
    let judge = judge::Judge::stdio();
    write!(judge.out, "end ");
    judge.out.line(7);
}

fn print_as_another_thread_ends() {
    let last_words = || {
        print!("at ");
        last_words_through_out();
    };
    std::thread::spawn(move || print_as_the_thread_ends(last_words)).join().unwrap();
    println!("joined");
}

fn budgets() {
    let mut judge = judge::Judge::stdio();
    judge.count();
    while judge.next_case().is_some() {
        let budget = judge.number();
        let walls = judge.map();
        let is_enough = (0..=budget as i64).contains(&walls);
        writeln!(judge.out, "{}", if is_enough { "YES" } else { "NO" });
    }
}

fn only_println() {
    let mut judge = judge::Judge::stdio();
    for case in 1..=judge.number() {
        println!("Case #{case}: {}", judge.map());
    }
}

/// Reads a count, and a number before each map.
fn slow_maps() {
    let mut judge = judge::Judge::stdio();
    for _ in 0..judge.number() {
        judge.number();
        judge.map();
    }
    println!("{}", judge.slow_maps);
}

fn mixed() {
    let mut judge = judge::Judge::stdio();
    judge.count();
    while let Some(case) = judge.next_case() {
        label(case);
        match judge.map() {
            -1 => output::impossible(),
            walls => judge.out.line(walls),
        }
    }
}

fn one_group(judge: &mut judge::Judge) {
    judge.count();
    while let Some(case) = judge.next_case() {
        writeln!(judge.out, "Case #{case}: {}", judge.map());
    }
}

fn groups() {
    let mut judge = judge::Judge::stdio();
    for _ in 0..judge.number() {
        one_group(&mut judge);
    }
}

fn nested_groups() {
    let mut judge = judge::Judge::stdio();
    judge.count();
    while judge.next_case().is_some() {
        one_group(&mut judge);
    }
}

fn groups_by_number() {
    let mut judge = judge::Judge::stdio();
    judge.count();
    while judge.next_case().is_some() {
        for case in 1..=judge.number() {
            writeln!(judge.out, "Case #{case}: {}", judge.map());
        }
    }
}

fn own_reading() {
    let rows: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    println!("{}", min_walls(rows[0].as_bytes(), rows[1].as_bytes()));
}
