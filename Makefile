# Short cuts round CMake. Each installs the packages that it is missing.
#
#   make           the tool, build/gambol, and its playground
#   make run       the playground; with no display, a picture of the recorded tour
#   make test      the tests
#   make bench     the speed table, side by side with Jolt
#   make pictures  those of the manual
#   make clean

BUILD ?= build
CMAKE_OPTIONS ?=
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

export CMAKE_GENERATOR ?= Ninja
# The folder of real levels, which are not part of the project. The tests that need them skip without it.
export GAMBOL_LEVELS ?= $(abspath $(wildcard ../shared/levels))

configure = cmake -S . -B $(BUILD) --log-level=WARNING $(CMAKE_OPTIONS)
compile = cmake --build $(BUILD) --parallel $(JOBS)

.PHONY: all run test bench pictures clean
.NOTPARALLEL:

all:
	@scripts/install-packages.sh build
	@scripts/install-packages.sh playground || echo "Going on without the playground's packages."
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

bench:
	@scripts/install-packages.sh bench
	@jolt=$$(scripts/find-jolt.sh "$(abspath $(BUILD))/jolt") && \
	    $(configure) -DGAMBOL_JOLT=ON -DJolt_ROOT="$$jolt" -DGAMBOL_CALLS=ON
	@$(compile) --target gambol_tool gambol_calls gambol_exploring
	@bench/table.sh $(BUILD)/gambol $(BENCH_OPTIONS)
	@$(BUILD)/gambol_calls $(CALLS_OPTIONS)
	@$(BUILD)/gambol_exploring $(EXPLORING_OPTIONS)

clean:
	rm -rf $(BUILD)
