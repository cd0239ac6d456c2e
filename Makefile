# Short names for the CMake commands. docs/building.md describes each.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 120
MAKEFLAGS += --no-print-directory
.NOTPARALLEL:
.PHONY: all demo web windows bench fuzz lint package install uninstall clean tests-built test test-slow \
        test-toolchains test-browser test-wine address-built test-address test-fuzz test-address-shell \
        test-thread test-clang test-all

# $(call build,FOLDER,OPTIONS,TARGETS)
build = cmake -S . -B $(1) --log-level=WARNING $(2) $(CMAKE_OPTIONS) && \
        cmake --build $(1) -j $(JOBS) --target $(3)
with_tests = -DMALPAN_TESTS=ON
comma = ,
with_address = $(with_tests) -DCMAKE_C_COMPILER=clang -DMALPAN_SANITIZE=address$(comma)undefined
for_windows = --toolchain packaging/windows/toolchain.cmake -DMALPAN_LIBARCHIVE="$$toolchains/windows/libarchive" \
              -DMALPAN_LIBEVENT="$$toolchains/windows/libevent"
own_tools = toolchains|browser|wine
ctest = ctest --output-on-failure --no-tests=error -j $(JOBS)

all:
	@scripts/install-packages build
	@$(call build,build,,all)

demo: all
	build/malpan solve newgame2 examples/newgame2.in
	build/malpan replay newgame2 examples/newgame2.in

web:
	@scripts/install-packages build web
	@$(MAKE) node_modules
	@$(call build,build,,all web)
	@echo "Run build/malpan open, or open build/malpan.html in a browser."

windows: web
	@scripts/install-packages windows
	@. scripts/toolchains.sh && $(call build,build/windows,$(for_windows),all zip)

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

# What every suite of tests starts from.
tests-built:
	@scripts/install-packages build web test
	@$(MAKE) node_modules
	@$(call build,build,$(with_tests),all web)

test: tests-built
	cd build && $(ctest) --label-exclude 'slow|$(own_tools)'

test-slow: tests-built
	cd build && $(ctest) --label-regex slow

test-toolchains: tests-built
	@scripts/install-packages languages
	cd build && $(ctest) --label-regex toolchains

test-browser: tests-built
	@scripts/install-packages packages
	cd build && $(ctest) --label-regex browser

test-wine: tests-built windows
	@scripts/install-packages wine
	cd build && $(ctest) --label-regex wine

address-built:
	@scripts/install-packages build test
	@$(call build,build/address,$(with_address),all)

test-address: address-built
	cd build/address && $(ctest) --label-exclude 'shell|unsanitized|$(own_tools)' --exclude-regex ^fuzz/

test-fuzz: address-built
	cd build/address && $(ctest) --tests-regex ^fuzz/

test-address-shell: address-built
	cd build/address && $(ctest) --label-regex shell --label-exclude 'unsanitized|$(own_tools)'

test-thread:
	@scripts/install-packages build test
	@$(call build,build/thread,$(with_tests) -DMALPAN_SANITIZE=thread,malpan duel_threads_test)
	cd build/thread && $(ctest) --tests-regex '^(duel/threads|cli/batch|check/(report|watch))$$'

# The sanitizers keep assertions in, so clang has yet to see the code as it is released.
test-clang:
	@scripts/install-packages build test
	@$(call build,build/clang,$(with_tests) -DCMAKE_C_COMPILER=clang,all)

test-all: test test-slow test-address
	@scripts/suites --all

bench:
	@scripts/install-packages build web test languages
	@$(MAKE) node_modules
	@$(call build,build,$(with_tests),all web)
	@. scripts/toolchains.sh && for program in build/bench/bench_*; do $$program $(BENCH_OPTIONS) && echo || exit; done
	@node bench/browser.js

fuzz:
	@scripts/install-packages build test
	@$(call build,build/address,$(with_address),fuzz_readers fuzz_learner fuzz_proofs fuzz_formats fuzz_examples)
	cd build && for name in readers learner proofs formats examples; do \
	    mkdir -p corpus/$$name && address/tests/fuzz_$$name -max_total_time=$(FUZZ_SECONDS) \
	    -timeout=10 -dict=../tests/fuzz/$$name.dict corpus/$$name ../tests/fuzz/fixtures/$$name \
	    || exit; done

lint:
	@scripts/install-packages build web test languages windows lint
	@$(MAKE) node_modules
	@cmake -S . -B build --log-level=WARNING $(with_tests) $(CMAKE_OPTIONS)
	@scripts/lint build

package: web
	cmake --build build --target site
	cd build && cpack

# Under sudo, the build folder stays its owner's.
install:
	@$(if $(SUDO_USER),sudo -u "$(SUDO_USER)") $(MAKE) all
	cmake --install build --prefix "$(PREFIX)"
	@$(if $(SUDO_USER),chown "$(SUDO_USER)" build/install_manifest.txt)
	@if [ "$$(id -u)" = 0 ] && command -v ldconfig >/dev/null; then ldconfig; fi

uninstall:
	cmake -DPREFIX="$(PREFIX)" -P cmake/uninstall.cmake

clean:
	rm -rf build
