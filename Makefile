VERSION = $(lastword $(subst @, ,$(shell cargo pkgid)))
RELEASE = thoi-$(VERSION)-$(shell rustc --print host-tuple)

.PHONY: build run test vet dist

build:
	cargo build --release --locked

run:
	cargo run --release

test:
	cargo test --workspace

vet:
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --all-features --locked -- -D warnings

dist: build
	rm -rf target/dist/$(RELEASE)
	mkdir -p target/dist/$(RELEASE)
	cp -R target/release/thoi packaging/thoi.service README.md CHANGELOG.md docs target/dist/$(RELEASE)
	tar -C target/dist -czf target/dist/$(RELEASE).tar.gz $(RELEASE)
	@echo target/dist/$(RELEASE).tar.gz
