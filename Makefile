# Override these on the command line, as in `make cases BIN=./mine`.
OURS = target/release/guard-castle
BIN = $(OURS)
CASES = cases
SHAPE = hard
COUNT = 100
WIDTH = 10000
SEED = 1
ROUNDS = 100

TOOLS = tests/tools
RUN = cargo run --offline --quiet --release --example
CLIPPY = clippy-driver --edition 2018 -D warnings --emit=metadata --out-dir target/lint
# Another solver needs no Rust build.
SOLVER = $(if $(filter $(OURS),$(BIN)),build)

export CARGO_TARGET_DIR = target

.PHONY: build test cases generate stress bench submission portability lint clean

build:
	@cargo build --offline --quiet --release

test: cases submission
	cargo test --offline
	@sh $(TOOLS)/judges.sh local

cases: $(SOLVER)
	@sh $(TOOLS)/cases.sh "$(BIN)" "$(CASES)"

generate:
	@$(RUN) generate -- "$(SHAPE)" "$(COUNT)" "$(WIDTH)" "$(SEED)"

stress: $(SOLVER)
	@$(RUN) stress -- "$(BIN)" "$(SEED)" "$(ROUNDS)"

bench: build submission
	@rustc -O target/submission/main.rs -o target/judge
	@$(RUN) bench -- $(OURS) target/judge

submission:
	@mkdir -p target/submission
	@awk -f $(TOOLS)/bundle.awk src/submit/fast.rs >target/submission/main.rs
	@for name in plain.rs leetcode.rs; do \
		awk -f $(TOOLS)/embed.awk src/submit/$$name >target/submission/$$name || exit; \
	done
	@for file in target/submission/*.rs; do echo "$$file: $$(($$(wc -c <$$file))) bytes"; done

portability: submission
	@sh $(TOOLS)/judges.sh foreign

# Cargo sees none of the judges' files, so they are named here.
lint: submission
	cargo fmt --check
	rustfmt --check --edition 2021 src/submit/*.rs $(TOOLS)/leetcode_site.rs
	cargo clippy --offline --all-targets -- -D warnings
	CARGO_PKG_RUST_VERSION=1.63 $(CLIPPY) src/submit/fast.rs
	CARGO_PKG_RUST_VERSION=1.40 $(CLIPPY) src/submit/plain.rs
	CARGO_PKG_RUST_VERSION=1.40 $(CLIPPY) $(TOOLS)/leetcode_site.rs

clean:
	rm -rf target
