// Ways to rewrite the `main` of `main.rs`. They share one build, and an argument chooses one.
// The first three are added to these: the `main` that ships, and the README's two edits of it.

fn main() {
    match std::env::args().nth(1).unwrap().as_str() {
        "as shipped" => as_shipped(),
        "numbered" => numbered(),
        "widths" => widths(),
        "return" => return_on_zero(),
        "exit" => exit_on_zero(),
        "budgets" => budgets(),
        "println" => only_println(),
        "mixed" => mixed(),
        "groups" => groups(),
        "nested groups" => nested_groups(),
        "slow maps" => slow_maps(),
        "min_walls" => own_reading(),
        "full device" => full_device(),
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
        let walls = judge.map();
        judge.out.line(walls);
    }
}

fn exit_on_zero() {
    let mut judge = judge::Judge::stdio();
    while judge.number() > 0 {
        let walls = judge.map();
        write!(judge.out, "{walls} ");
    }
    std::process::exit(0);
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
    for case in 1..=judge.count() {
        println!("Case #{case}: {}", judge.map());
    }
}

/// Reads a count, and a number before each map.
fn slow_maps() {
    let mut judge = judge::Judge::stdio();
    for _ in 0..judge.count() {
        judge.number();
        judge.map();
    }
    println!("{}", judge.slow_maps);
}

fn mixed() {
    let mut judge = judge::Judge::stdio();
    judge.count();
    while let Some(case) = judge.next_case() {
        print!("#{case} ");
        match judge.map() {
            -1 => output::impossible(),
            walls => judge.out.line(walls),
        }
    }
}

fn one_group(judge: &mut judge::Judge) {
    judge.count();
    while let Some(case) = judge.next_case() {
        let walls = judge.map();
        writeln!(judge.out, "Case #{case}: {walls}");
    }
}

fn groups() {
    let mut judge = judge::Judge::stdio();
    for _ in 0..judge.count() {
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

fn own_reading() {
    let rows: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    println!("{}", min_walls(rows[0].as_bytes(), rows[1].as_bytes()));
}

/// A slice with no room left takes 0 bytes of each write.
fn full_device() {
    let error = judge::output::send(&mut &mut [0; 1][..], b"12").unwrap_err();
    println!("{:?}", error.kind());
}
