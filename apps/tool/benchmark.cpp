#include <limits>

#include "bench.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "output.hpp"

namespace gambol::tool {
namespace {

/// The benchmark has its own limits, which are lower.
Status take_count(std::string_view option, const std::optional<std::string>& text, int& count) {
    if (!text) return {};
    const Result<std::uint64_t> number = read_count(option, *text, 1, std::numeric_limits<int>::max());
    if (!number) return number.error();
    count = static_cast<int>(*number);
    return {};
}

}  // namespace

Status benchmark(const BenchOptions& options) {
    const Result<Moveset> moveset = read_moveset(options.preset);
    if (!moveset) return moveset.error();
    bench::Settings settings{.moveset = *moveset, .tails = options.tails, .camera = options.camera};
    settings.level = options.level.value_or(settings.level);
    settings.mode = options.mode.value_or(settings.mode);
    settings.peer = options.peer.value_or(settings.peer);
    settings.through = options.through.value_or(settings.through);
    settings.workload_path = options.write_workload;
    settings.instruction_set = options.instruction_set.value_or(settings.instruction_set);
    for (const Status& status : {take_count("--threads", options.threads, settings.threads),
                                 take_count("--characters", options.characters, settings.characters),
                                 take_count("--objects", options.objects, settings.objects),
                                 take_count("--ticks", options.ticks, settings.ticks)}) {
        if (!status) return status;
    }
    const Result<std::string> line = bench::run(settings);
    return line ? print(*line) : line.error();
}

}  // namespace gambol::tool
