#include <limits>

#include "bench.hpp"
#include "commands.hpp"
#include "options.hpp"
#include "output.hpp"

namespace gambol::tool {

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
    // The benchmark has its own limits, which are lower.
    constexpr std::uint64_t most = std::numeric_limits<int>::max();
    for (const Status& status : {read_into(settings.threads, "--threads", options.threads, 1, most),
                                 read_into(settings.characters, "--characters", options.characters, 1, most),
                                 read_into(settings.objects, "--objects", options.objects, 1, most),
                                 read_into(settings.ticks, "--ticks", options.ticks, 1, most)}) {
        if (!status) return status;
    }
    const Result<std::string> line = bench::run(settings);
    return line ? print(*line) : line.error();
}

}  // namespace gambol::tool
