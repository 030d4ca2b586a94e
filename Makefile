VERSION = $(lastword $(subst @, ,$(shell cargo pkgid)))
RELEASE = thoi-$(VERSION)-$(shell rustc --print host-tuple)

.PHONY: build run test vet perf dist

build:
	cargo build --release --locked

run:
	cargo run --release

test:
	cargo test --workspace

vet:
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --all-features --locked -- -D warnings

# Takes the arguments of `thoi-load report`, as in: make perf ARGS="mixed --tbamud ../tbamud"
perf:
	cargo build --release --locked -p thoi -p thoi-load
	TMPDIR=$(CURDIR)/target target/release/thoi-load report $(ARGS)

dist: build
	rm -rf target/dist/$(RELEASE)
	mkdir -p target/dist/$(RELEASE)
	cp -R target/release/thoi packaging/thoi.service README.md CHANGELOG.md docs target/dist/$(RELEASE)
	tar -C target/dist -czf target/dist/$(RELEASE).tar.gz $(RELEASE)
	@echo target/dist/$(RELEASE).tar.gz
