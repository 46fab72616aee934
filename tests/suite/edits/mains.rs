// Ways to rewrite the `main` of `main.rs`. They share one build, and an argument chooses one.
// The first three are added to these: the `main` that ships, and the README's two edits of it.

fn main() {
    match std::env::args().nth(1).unwrap().as_str() {
        "as shipped" => as_shipped(),
        "numbered" => numbered(),
        "widths" => widths(),
        "until zero" => until_zero(),
        "budgets" => budgets(),
        "println" => only_println(),
        "slow maps" => slow_maps(),
        "released" => released(),
        "released, until zero" => released_until_zero(),
        "released, budgets" => released_budgets(),
        "min_walls" => own_reading(),
        "full device" => full_device(),
        other => panic!("no main is called {}", other),
    }
}

// A contestant's own modules may have these names.
mod input {}
mod output {}
mod simd {}

fn until_zero() {
    let mut judge = judge::Judge::stdio();
    loop {
        if judge.number() == 0 {
            return;
        }
        let walls = judge.map();
        judge.out.line(walls);
    }
}

fn verdict(walls: i64, budget: u64) -> &'static str {
    ["NO", "YES"][usize::from((0..=budget as i64).contains(&walls))]
}

fn budgets() {
    let mut judge = judge::Judge::stdio();
    judge.count();
    while judge.next_case().is_some() {
        let budget = judge.number();
        let walls = judge.map();
        writeln!(judge.out, "{}", verdict(walls, budget));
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

fn released() {
    let mut judge = judge::Judge::new(|out, case, walls| {
        write!(out, "Case #{case}: ");
        out.line(walls);
    });
    let count = judge.count();
    judge.maps(count);
    judge.finish();
}

fn released_until_zero() {
    let mut judge = judge::Judge::new(|out, _case, walls| out.line(walls));
    loop {
        if judge.number() == 0 {
            return;
        }
        judge.maps(1);
    }
}

fn released_budgets() {
    let budget = std::cell::Cell::new(0);
    let mut judge = judge::Judge::new(|out, _case, walls| {
        writeln!(out, "{}", verdict(walls, budget.get()));
    });
    for _ in 0..judge.count() {
        budget.set(judge.number());
        judge.maps(1);
    }
    judge.finish();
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
