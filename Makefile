# Set these on the command line or in the environment, as in `make cases BIN=./mine`.
# Without BIN, the solver is ours, just built.
CASES ?= cases
SHAPE ?= hard
COUNT ?= 100
WIDTH ?= 10000
SEED ?= 1
ROUNDS ?= 100
export BIN_ORIGIN := $(origin BIN)
export BIN CASES SHAPE COUNT WIDTH SEED ROUNDS TIME_LIMIT COMPARE

TOOLS = tests/tools
# A flag, as CARGO_TARGET_DIR would reach a solver that runs Cargo itself.
CARGO_FLAGS = --offline --target-dir target
CLIPPY = clippy-driver --edition 2018 -D warnings --emit=metadata --out-dir target/lint

.PHONY: build test cases generate stress bench submission refresh portability lint clean

build:
	@cargo build $(CARGO_FLAGS) --quiet --release

# The diff runs first, so that a wrong case fails at once, and is shown last, where it is seen. Many
# of the tests wait on child processes, so there are more threads than cores.
test:
	@diff=$$(sh $(TOOLS)/cases.sh) || { printf '%s\n' "$$diff"; exit 1; }; \
	cargo test $(CARGO_FLAGS) --quiet --lib --test mutations --test quick --test programs -- --test-threads=8 && \
	cargo test $(CARGO_FLAGS) --quiet --doc && \
	printf '%s\n' "$$diff"

cases:
	@sh $(TOOLS)/cases.sh

generate stress bench:
	@sh $(TOOLS)/tool.sh $@

# The first rule lets the tool say that an old file was kept, and the second that NAME.in is missing.
%.out: export OUT = $@
%.out: %.in
	@exec sh $(TOOLS)/tool.sh oracle "$$OUT"
%.out:
	@exec sh $(TOOLS)/tool.sh oracle "$$OUT"

submission:
	@sh src/submit/submission.sh target/submission

# Copies dp.rs and table.rs from src/solve/ into the two committed submissions.
refresh:
	@for file in src/submit/plain.rs src/submit/leetcode.rs; do \
	    text=$$(awk -f src/submit/embed.awk $$file) && printf '%s\n' "$$text" >$$file || exit; \
	done

portability:
	@sh .ci/portability.sh

# solve/ is also compiled alone, as it may import nothing of ours. Cargo sees none of the judges'
# files, so they are named here.
lint:
	cargo fmt --check
	rustfmt --check --edition 2021 src/submit/*.rs tests/programs/submissions/*.rs
	cargo clippy $(CARGO_FLAGS) --all-targets -- -D warnings
	rustc --edition 2021 --crate-type lib -A unused --emit=metadata --out-dir target/lint src/solve/mod.rs
	CARGO_PKG_RUST_VERSION=1.63 $(CLIPPY) src/submit/main.rs
	CARGO_PKG_RUST_VERSION=1.40 $(CLIPPY) src/submit/plain.rs
	CARGO_PKG_RUST_VERSION=1.40 $(CLIPPY) tests/programs/submissions/leetcode_site.rs

# What a user may have edited, or may still need, stays.
clean:
	[ ! -d target ] || find target -mindepth 1 -maxdepth 1 ! -name submission ! -name stress \
	    -exec rm -rf {} +
