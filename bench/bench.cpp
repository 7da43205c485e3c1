#include "bench.hpp"

#include <fmt/format.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <cmath>

#include "gambol/wording.hpp"
#include "gambol/write_file.hpp"
#include "ground.hpp"
#include "starts.hpp"
#include "workload.hpp"

namespace gambol::bench {
namespace {

constexpr bool has_jolt = GAMBOL_JOLT != 0;
constexpr int most_threads = 256, most_characters = 100'000, most_ticks = 1'000'000, most_objects = 1'000'000;
constexpr double most_timed_ticks = 1e8;  // Tails keep 4 bytes for each.
/// How far below the level's lowest point a character is brought back.
constexpr double respawn_depth = 1;

/// In the order of Mode.
std::vector<std::string> mode_names() { return {"solo", "many", "crowd"}; }

Status check_name(std::string_view option, std::string_view kind, const std::string& name,
                  const std::vector<std::string>& valid) {
    if (std::ranges::count(valid, name) > 0) return {};
    return Error{fmt::format("--{}: {}", option, unknown_name(kind, name, valid))};
}

Status check_count(std::string_view option, int count, int most) {
    if (count >= 1 && count <= most) return {};
    return Error{fmt::format("--{}: {} is out of range; expected 1 to {}", option, count, most)};
}

Status check_combination(const Settings& settings) {
    if (settings.tails && 1.0 * settings.characters * settings.ticks > most_timed_ticks) {
        return Error{
            fmt::format("--tails: too many ticks to time; --characters times --ticks may be at most {:.0f}",
                        most_timed_ticks)};
    }
    if (settings.through != "none" && settings.threads > 1)
        return Error{"--through: it is timed on one thread; expected --threads=1"};
    if (settings.peer != "jolt" && settings.through != "jolt") return {};
    if (!has_jolt) {
        return Error{
            fmt::format("--{}: this gambol was built without Jolt; run `make bench`, which fetches it, "
                        "or configure with -DGAMBOL_JOLT=ON",
                        settings.peer == "jolt" ? "peer" : "through")};
    }
    if (settings.threads > 1) return Error{"--peer: Jolt is timed on one thread; expected --threads=1"};
    return {};
}

Status check(const Settings& settings, const std::string& instruction_set) {
    const std::vector<std::string> sets(instruction_sets().begin(), instruction_sets().end());
    for (const Status& status : {check_name("mode", "mode", settings.mode, mode_names()),
                                 check_name("peer", "peer", settings.peer, {"none", "jolt"}),
                                 check_name("through", "interface", settings.through, {"none", "c", "jolt"}),
                                 check_name("instruction-set", "instruction set", instruction_set, sets),
                                 check_count("threads", settings.threads, most_threads),
                                 check_count("characters", settings.characters, most_characters),
                                 check_count("ticks", settings.ticks, most_ticks),
                                 check_count("objects", std::max(settings.objects, 1), most_objects),
                                 check_combination(settings), settings.moveset.check()}) {
        if (!status) return status;
    }
    return {};
}

Result<Workload> make_workload(const Settings& settings) {
    Result<MeshData> mesh = load_ground(settings.level, Splitting::ears);
    if (!mesh) return mesh.error();
    if (const Result<Mesh> built = Mesh::from_triangles(mesh->positions, mesh->indices); !built) {
        return Error{fmt::format("{}: {}", settings.level, built.error().message)};
    }
    // Any other engine can split polygons into fans, and so get the same starts.
    const Result<MeshData> fans = load_ground(settings.level, Splitting::fans);
    if (!fans) return fans.error();
    std::vector<Vec3> starts = choose_starts(*fans, static_cast<std::size_t>(settings.characters));
    if (starts.empty()) {
        return Error{
            fmt::format("{}: no place to start; the benchmark needs floors that face up, under 41 degrees "
                        "steep, with 1.8 m of room above them",
                        settings.level)};
    }
    Result<std::optional<Level>> level = load_whole_level(settings.level);
    if (!level) return level.error();
    const std::vector<std::string> modes = mode_names();
    return Workload{.mesh = std::move(*mesh),
                    .level = std::move(*level),
                    .starts = std::move(starts),
                    .respawn_height = lowest_height(*fans) - respawn_depth,
                    .mode = static_cast<Mode>(std::ranges::find(modes, settings.mode) - modes.begin()),
                    .ticks = settings.ticks,
                    .tails = settings.tails};
}

std::string describe(const Figures& figures, std::string_view prefix, bool tails) {
    std::string text;
    const auto add = [&](std::string_view key, auto value, int decimals = 0) {
        text += fmt::format(" {}{}={:.{}f}", prefix, key, static_cast<double>(value), decimals);
    };
    add("ns", figures.ns, 1);
    add("wall_ns", figures.wall_ns, 1);
    add("grounded", figures.grounded, 3);
    add("metres", figures.metres, 2);
    add("respawns", figures.respawns);
    add("overlaps", figures.overlaps);
    add("build_ms", figures.build_ms, 2);
    add("level_bytes", figures.level_bytes);
    add("character_bytes", figures.character_bytes);
    add("save_restore_ns", figures.save_restore_ns, 1);
    add("snapshot_bytes", figures.snapshot_bytes);
    if (tails) {
        add("p99_ns", figures.p99_ns);
        add("max_ns", figures.max_ns);
    }
    return text;
}

/// A time counts only if the characters did much the same as Jolt's.
bool did_the_same(const Figures& own, const Figures& jolt, Mode mode) {
    constexpr double grounded_margin = 0.05, metres_margin = 0.1;
    constexpr std::uint64_t too_many_overlaps = 10;
    return std::abs(own.grounded - jolt.grounded) <= grounded_margin &&
           std::abs(own.metres - jolt.metres) <= metres_margin * jolt.metres &&
           (mode != Mode::crowd || own.overlaps < too_many_overlaps);
}

[[maybe_unused]] std::string compare(const Workload& workload, const Figures& own, const Figures& jolt,
                                     double camera_ns) {
    std::string text = describe(jolt, "jolt_", workload.tails);
    text += fmt::format(" ratio={:.2f} build_ratio={:.2f}", jolt.ns / own.ns, jolt.build_ms / own.build_ms);
    if (workload.cameras) text += fmt::format(" camera_ratio={:.2f}", jolt.ns / camera_ns);
    if (workload.tails) text += fmt::format(" p99_ratio={:.2f}", jolt.p99_ns / own.p99_ns);
    return text + fmt::format(" counts={:d}", did_the_same(own, jolt, workload.mode));
}

/// Coins lie where further characters would have started.
Result<std::vector<Vec3>> scatter_coins(const Settings& settings) {
    const Result<MeshData> fans = load_ground(settings.level, Splitting::fans);
    if (!fans) return fans.error();
    std::vector<Vec3> places =
        choose_starts(*fans, static_cast<std::size_t>(settings.characters) + settings.objects);
    places.erase(places.begin(),
                 places.begin() + std::min<std::ptrdiff_t>(settings.characters, std::ssize(places)));
    return places;
}

Figures measure_on_threads(Workload& workload, const Settings& settings, std::string_view instruction_set) {
    const auto measure = [&] { return measure_gambol(workload, settings.moveset, instruction_set); };
    if (settings.threads == 1) return measure();
    workload.parallel_for = [](std::size_t count, const std::function<void(std::size_t)>& task) {
        tbb::parallel_for(std::size_t{0}, count, task);
    };
    // Without this, oneTBB starts no more threads than there are cores.
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                    static_cast<std::size_t>(settings.threads));
    return tbb::task_arena(settings.threads).execute(measure);
}

std::string time_through_c(const Workload& workload, const Settings& settings,
                           const std::string& instruction_set, const Figures& own) {
    const Figures figures = measure_c(workload, settings, instruction_set);
    return describe(figures, "c_", workload.tails) +
           fmt::format(" c_allocations={} c_ratio={:.3f}", figures.allocations, figures.ns / own.ns);
}

Result<std::string> write_workload(const Workload& workload, const std::string& path) {
    if (const Status status = write_file(path, workload_file(workload)); !status)
        return Error{"--write-workload: " + status.error().message};
    return fmt::format("triangles={} characters={} ticks={}\n", triangle_count(workload.mesh),
                       workload.starts.size(), workload.ticks);
}

}  // namespace

Result<std::string> run(const Settings& settings) {
    const std::string instruction_set =
        settings.instruction_set.empty() ? instruction_sets().front() : settings.instruction_set;
    if (const Status status = check(settings, instruction_set); !status) return status.error();
    Result<Workload> workload = make_workload(settings);
    if (!workload) return workload.error();
    if (settings.workload_path) return write_workload(*workload, *settings.workload_path);

    const Figures own = measure_on_threads(*workload, settings, instruction_set);
    const Vec3 first = workload->starts.front();
    std::string line =
        fmt::format("mode={} triangles={}{} allocations={}", settings.mode, triangle_count(workload->mesh),
                    describe(own, "", settings.tails), own.allocations);
    line += fmt::format(
        " first_start={:.3f},{:.3f},{:.3f} characters={} ticks={} threads={} instruction_set={}", first.x,
        first.y, first.z, settings.characters, settings.ticks, settings.threads, instruction_set);
    if (settings.through == "c") line += time_through_c(*workload, settings, instruction_set, own);
    if (settings.objects > 0) {
        Result<std::vector<Vec3>> coins = scatter_coins(settings);
        if (!coins) return coins.error();
        workload->coins = *std::move(coins);
        const Figures among = measure_on_threads(*workload, settings, instruction_set);
        workload->coins.clear();
        line += fmt::format(" objects_ns={:.1f} objects_snapshot_bytes={:.0f} objects_allocations={}",
                            among.ns, among.snapshot_bytes, among.allocations);
    }
    double camera_ns = 0;
    if (settings.camera) {
        workload->cameras = true;
        workload->tails = false;
        const Figures filmed = measure_on_threads(*workload, settings, instruction_set);
        workload->tails = settings.tails;
        camera_ns = filmed.ns - own.ns;
        line += fmt::format(" camera_ns={:.1f} camera_bytes={:.0f} camera_allocations={}", camera_ns,
                            filmed.character_bytes - own.character_bytes, filmed.allocations);
    }
    if constexpr (has_jolt) {
        if (settings.through == "jolt") {
            const Figures hosted = measure_in_jolt(*workload, settings.moveset, instruction_set);
            line += describe(hosted, "hosted_", settings.tails) +
                    fmt::format(" hosted_allocations={}", hosted.allocations);
        }
        if (settings.peer == "jolt") line += compare(*workload, own, measure_jolt(*workload), camera_ns);
    }
    return line + "\n";
}

}  // namespace gambol::bench
