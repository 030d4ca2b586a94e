VERSION = $(lastword $(subst @, ,$(shell cargo pkgid)))
RELEASE = thoi-$(VERSION)-$(shell rustc --print host-tuple)
TARGET = $(or $(CARGO_TARGET_DIR),target)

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
	rm -rf $(TARGET)/dist/$(RELEASE)
	mkdir -p $(TARGET)/dist/$(RELEASE)
	cp -R $(TARGET)/release/thoi packaging/thoi.service README.md CHANGELOG.md docs $(TARGET)/dist/$(RELEASE)
	tar -C $(TARGET)/dist -czf $(TARGET)/dist/$(RELEASE).tar.gz $(RELEASE)
	@echo $(TARGET)/dist/$(RELEASE).tar.gz
