# Short cuts round CMake. Each installs the packages that it is missing.
#
#   make              the tool, build/gambol, and its playground
#   make run          the playground; with no display, a picture of the recorded tour
#   make test         the tests
#   make fuzz         the readers and the snapshot loader, under libFuzzer
#   make bench        every benchmark, into build/performance.md
#   make performance  the same, into docs/performance.md
#   make pictures     those of the manual
#   make clean

BUILD ?= build
CMAKE_OPTIONS ?=
ROUNDS ?= 3
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

export CMAKE_GENERATOR ?= Ninja
# The folder of real levels, which are not part of the project. The tests that need them skip without it.
export GAMBOL_LEVELS ?= $(abspath $(wildcard ../shared/levels))

configure = cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_OPTIONS)
compile = cmake --build $(BUILD) --parallel $(JOBS)
install_playground = scripts/install-packages.sh playground || echo "Going on without the playground's packages."

.PHONY: all run test fuzz bench performance pictures clean
.NOTPARALLEL:

all:
	@scripts/install-packages.sh build
	@$(install_playground)
	@$(configure)
	@$(compile) --target gambol_programs

run: all
	@scripts/play-or-tour.sh $(BUILD)/gambol $(BUILD)/tour.png

pictures: all
	@scripts/install-packages.sh pictures
	@scripts/make-pictures.sh $(BUILD)/gambol docs/pictures

test:
	@scripts/install-packages.sh test
	@$(configure) -DGAMBOL_TESTS=ON
	@$(compile)
	@cd $(BUILD) && ctest --parallel $(JOBS) --progress --output-on-failure --no-tests=error $(CTEST_OPTIONS)

fuzz:
	@scripts/install-packages.sh fuzz
	@tests/fuzz/run.sh $(BUILD)/fuzz $(FUZZ_OPTIONS)

bench: page = $(BUILD)/performance.md
performance: page = docs/performance.md
bench performance:
	@scripts/install-packages.sh bench
	@$(install_playground)
	@jolt=$$(scripts/find-jolt.sh "$(abspath $(BUILD))/jolt") && \
	    $(configure) -DGAMBOL_JOLT=ON -DJolt_ROOT="$$jolt" -DGAMBOL_CALLS=ON
	@$(compile) --target gambol_programs gambol_benchmarks
	@python3 -B bench/report/performance.py $(BUILD) $(page) --rounds=$(ROUNDS) $(BENCH_OPTIONS)

clean:
	rm -rf $(BUILD)
