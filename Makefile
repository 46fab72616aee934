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
	@awk -f $(TOOLS)/bundle.awk src/judge.rs >target/submission/main.rs
	@awk -v prose=1 -f $(TOOLS)/bundle.awk src/leetcode.rs >target/submission/leetcode.rs
	@for file in target/submission/main.rs target/submission/leetcode.rs; do \
		echo "$$file: $$(($$(wc -c <$$file))) bytes"; \
	done

portability: submission
	@sh $(TOOLS)/judges.sh foreign

# Cargo sees neither of the judges' root files, so they are named here.
lint: submission
	cargo fmt --check
	rustfmt --check --edition 2021 src/judge.rs src/leetcode.rs $(TOOLS)/leetcode_site.rs
	cargo clippy --offline --all-targets -- -D warnings
	for root in src/judge.rs $(TOOLS)/leetcode_site.rs; do \
		clippy-driver --edition 2021 -D warnings --emit=metadata --out-dir target/lint $$root || exit; \
	done

clean:
	rm -rf target
