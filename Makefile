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

# A built-in rule would overwrite NAME.in with NAME.in.sh.
MAKEFLAGS += --no-builtin-rules
.SUFFIXES:
# Cargo would warn of a jobserver that it cannot reach.
unexport MAKEFLAGS MFLAGS

# Flags, as CARGO_TARGET_DIR would reach a solver that runs Cargo. A name with a dot cannot replace
# a variable of the user's.
cargo.flags = --offline --target-dir target
clippy.flags = --edition 2018 -D warnings --emit=metadata --out-dir target/lint
# The quick tests share the release build with the diff. Many of the others wait on child processes,
# so they get more threads than there are cores.
test.flags = $(if $(LONG),-- --test-threads=8,--release --test quick)

.PHONY: build help test cases expected generate stress bench submission portability lint clean always

build: ## Builds target/release/guard-castle.
	@cargo build $(cargo.flags) --quiet --release

help: ## Lists the targets.
	@awk -F ':.*## ' '/^[^\t]*:.* ## / { sub(/%/, "NAME", $$1); printf "%-12s %s\n", $$1, $$2 }' Makefile

# The diff runs first, so that a wrong case fails at once, and is shown last, where it is seen.
test: ## Runs the diff and the quick tests. With LONG=1, runs every test.
	@diff=$$(sh tests/tools/cases.sh) || { printf '%s\n' "$$diff"; exit 1; }; \
	QUICK=$(if $(LONG),,1) cargo test $(cargo.flags) --quiet $(test.flags) && printf '%s\n' "$$diff"

cases: ## Runs the solver BIN on each NAME.in under CASES, and compares with NAME.out.
	@sh tests/tools/cases.sh

expected: ## Writes the oracle's answers for each NAME.in under CASES, or checks those it has.
	@sh tests/tools/expected.sh

%.out: export OUT = $@
%.out: always ## Does the same for just NAME.in.
	@exec sh tests/tools/expected.sh "$$OUT"

stress: ## Runs the solver BIN on seeded maps, and shrinks the first that it gets wrong.
	@sh tests/tools/tool.sh stress

generate: ## Writes COUNT seeded maps of this SHAPE and WIDTH to stdout.
	@sh tests/tools/tool.sh generate

bench: ## Times every interface beside a bare read. QUICK=1 only checks them.
	@sh tests/bench/run.sh

submission: ## Writes the three files for judges to target/submission/.
	@sh src/submit/submission.sh target/submission

portability: ## Tries other compilers, CPUs and shells. .ci/run installs them.
	@sh .ci/portability.sh

# solve/ is also compiled alone, as it may import nothing of ours. The judges' files are no part
# of the crate, so they are named here.
lint: ## Runs rustfmt and clippy.
	cargo fmt --check
	rustfmt --check --edition 2021 src/submit/*.rs tests/programs/submissions/*.rs tests/support/leetcode_site.rs
	cargo clippy $(cargo.flags) --all-targets -- -D warnings
	rustc --edition 2021 --crate-type lib -A unused --emit=metadata --out-dir target/lint src/solve/mod.rs
	CARGO_PKG_RUST_VERSION=1.63 clippy-driver $(clippy.flags) src/submit/main.rs
	CARGO_PKG_RUST_VERSION=1.40 clippy-driver $(clippy.flags) src/submit/plain.rs
	CARGO_PKG_RUST_VERSION=1.40 clippy-driver $(clippy.flags) tests/support/leetcode_site.rs

clean: ## Empties target/, but for the files for judges and the saved failures.
	[ ! -d target ] || find target -mindepth 1 -maxdepth 1 ! -name submission ! -name stress \
	    -exec rm -rf {} +
