# Set these on the command line or in the environment, as in `make cases BIN=./mine`.
# Without BIN, the solver is ours, just built.
CASES ?= cases
SHAPE ?= hard
COUNT ?= 100
WIDTH ?= 10000
SEED ?= 1
ROUNDS ?= 100
export BIN_ORIGIN := $(origin BIN)
export BIN CASES SHAPE COUNT WIDTH SEED ROUNDS TIME_LIMIT

TOOLS = tests/tools
# A flag, as CARGO_TARGET_DIR would reach a solver that runs Cargo itself.
CARGO_FLAGS = --offline --target-dir target
SHORT = plain.rs leetcode.rs
CLIPPY = clippy-driver --edition 2018 -D warnings --emit=metadata --out-dir target/lint

.PHONY: build test cases generate stress bench submission refresh portability lint clean

build:
	@cargo build $(CARGO_FLAGS) --quiet --release

# Many of the tests wait on child processes, so there are more threads than cores.
test: cases
	cargo test $(CARGO_FLAGS) --test mutations --test suite -- --test-threads=6
	cargo test $(CARGO_FLAGS) --doc

cases:
	@sh $(TOOLS)/cases.sh

generate stress:
	@sh $(TOOLS)/tool.sh $@

bench: submission
	@sh $(TOOLS)/tool.sh bench

# The first rule lets the tool say that an old file was kept, and the second that NAME.in is missing.
%.out: export OUT = $@
%.out: %.in
	@exec sh $(TOOLS)/tool.sh oracle "$$OUT"
%.out:
	@exec sh $(TOOLS)/tool.sh oracle "$$OUT"

submission:
	@mkdir -p target/submission
	@awk -f $(TOOLS)/bundle.awk src/submit/main.rs >target/submission/main.rs
	@for name in $(SHORT); do \
		awk -f $(TOOLS)/embed.awk src/submit/$$name >target/submission/$$name || exit; \
	done
	@for file in target/submission/*.rs; do echo "$$file: $$(($$(wc -c <$$file))) bytes"; done

# Copies dp.rs and table.rs from src/solve/ into the two committed submissions.
refresh: submission
	@for name in $(SHORT); do cp target/submission/$$name src/submit/$$name || exit; done

portability: submission
	@sh $(TOOLS)/portability.sh

# solve/ is also compiled alone, as it may import nothing of ours. Cargo sees none of the judges'
# files, so they are named here.
lint:
	cargo fmt --check
	rustfmt --check --edition 2021 src/submit/*.rs $(TOOLS)/leetcode_site.rs
	cargo clippy $(CARGO_FLAGS) --all-targets -- -D warnings
	rustc --edition 2021 --crate-type lib -A unused --emit=metadata --out-dir target/lint src/solve/mod.rs
	CARGO_PKG_RUST_VERSION=1.63 $(CLIPPY) src/submit/main.rs
	CARGO_PKG_RUST_VERSION=1.40 $(CLIPPY) src/submit/plain.rs
	CARGO_PKG_RUST_VERSION=1.40 $(CLIPPY) $(TOOLS)/leetcode_site.rs

clean:
	rm -rf target
