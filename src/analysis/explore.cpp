// Runs a search, and turns what it knows into findings.
#include "gambol/explore.hpp"

#include <fmt/format.h>

#include <cmath>
#include <thread>

#include "traps.hpp"

namespace gambol {
namespace {

using namespace exploring;
using Ending = Exploration::Ending;

/// Enough to share among many cores, and few enough that each round builds on the last.
constexpr std::size_t outings_a_round = 192;
constexpr unsigned most_threads = 64;
constexpr std::size_t least_memory = std::size_t{8} << 20;
/// A search has settled once it has found nothing new for this many seconds of play, and for as long as it
/// took to find the rest.
constexpr double patience = 200'000;
/// Exits or crossings within this many metres of a quicker one are the same finding.
constexpr double same_spot = 10, same_leap = 30;

Status check(const Moveset& moveset, const ExploreSettings& settings, bool seeks_a_route) {
    if (settings.memory < least_memory)
        return Error{
            fmt::format("the memory is {} bytes; expected at least {}", settings.memory, least_memory)};
    if (seeks_a_route && settings.ticks == 0 && !settings.goes_on)
        return Error{"a search for a route may never end; expected a number of ticks, or goes_on"};
    return moveset.check();
}

Result<Recording> start_of(const Level& level, const Moveset& moveset, const ExploreSettings& settings) {
    const Result<Vec3> at = settings.at ? *settings.at : find_spawn(level, moveset);
    if (!at) return at.error();
    Recording start;
    start.level = level;
    start.moveset = moveset;
    start.powers = settings.powers;
    start.rate = moveset.scale().rate;
    start.start = {*at, settings.facing.value_or(settings.at ? 0 : level.facing)};
    return start;
}

/// A step over an edge shows where that is better than a leap does, so leaps count last, and only far from
/// steps.
bool is_leap(const Incident& incident) {
    return incident.kind == Incident::Kind::exit &&
           length(incident.moment.brink - incident.moment.last_stood) > 1;
}

class Explorer {
public:
    Explorer(const Recording& start, std::vector<Replay> worlds, const ExploreSettings& settings,
             const std::optional<Goal>& goal)
        : settings_(settings),
          worlds_(std::move(worlds)),
          expedition_(start, worlds_.front(), settings, goal),
          first_(first_camp()),
          // The rest is for looking into traps.
          search_(expedition_, worlds_, first_, settings.memory / 8 * 7) {}

    Exploration run() {
        result_.start = first_.position;
        result_.ending = search();
        result_.ticks = search_.ticks();
        const Archive& archive = search_.archive();
        add_findings(Incident::Kind::arrival, Discovery::Kind::route);
        add_findings(Incident::Kind::exit, Discovery::Kind::exit);
        if (!expedition_.goal) add_traps();
        add_findings(Incident::Kind::crossing, Discovery::Kind::crossing);
        add_findings(Incident::Kind::object, Discovery::Kind::object);
        for (std::size_t object = 0; object < archive.reached.size(); ++object) {
            if (!archive.reached[object]) result_.unreached_objects.push_back(object);
        }
        result_.cells = archive.cells.sorted();
        if (expedition_.goal) result_.nearest = search_.nearest();
        return std::move(result_);
    }

private:
    Camp first_camp() {
        const Motion motion = *worlds_.front().world.motion(worlds_.front().character);
        Camp camp{.position = motion.position,
                  .last_stood = motion.position,
                  .brink = motion.position,
                  .place = key_of(coarse(cell_at(motion.position), expedition_.place_shift)),
                  .grounded = motion.grounded};
        worlds_.front().world.save(camp.snapshot);
        return camp;
    }

    bool goes_on(std::uint64_t more_ticks, bool looks_into_traps) const {
        const Archive& archive = search_.archive();
        return !settings_.goes_on || settings_.goes_on({search_.ticks() + more_ticks, archive.cells.size(),
                                                        archive.bytes(), looks_into_traps});
    }

    Ending search() {
        const auto least = static_cast<std::uint64_t>(patience * expedition_.repertoire.rate);
        while (true) {
            if (!search_.run_round(outings_a_round)) return Ending::out_of_memory;
            if (search_.has_arrived()) return Ending::arrived;
            if (settings_.ticks > 0 && search_.ticks() >= settings_.ticks) return Ending::out_of_ticks;
            const std::uint64_t idle = search_.ticks() - search_.last_discovery();
            if (settings_.ticks == 0 && !expedition_.goal && idle > std::max(least, search_.last_discovery()))
                return Ending::settled;
            if (!goes_on(0, false)) return Ending::stopped;
        }
    }

    void add_traps() {
        const std::uint64_t budget = settings_.ticks > 0 ? settings_.ticks / 4 : search_.ticks();
        bool stopped = false;
        const Traps traps = find_traps(expedition_, search_.archive(), worlds_, [&](std::uint64_t ticks) {
            stopped = stopped || ticks >= budget || !goes_on(ticks, true);
            return !stopped;
        });
        result_.ticks += traps.ticks;
        result_.open_questions = traps.open_questions;
        result_.trapped_cells = traps.cells.sorted();
        add_areas(traps.found, Discovery::Kind::trap);
        add_areas(traps.suspects, Discovery::Kind::suspect);
    }

    void add_areas(const std::vector<Trap>& areas, Discovery::Kind kind) {
        std::size_t count = 0;
        for (const Trap& area : areas)
            add({.kind = kind, .position = area.moment.position, .cells = area.cells}, area.moment, count++);
    }

    void add_findings(Incident::Kind wanted, Discovery::Kind kind) {
        std::vector<const Incident*> incidents;
        for (const Incident& incident : search_.archive().incidents) {
            if (incident.kind == wanted) incidents.push_back(&incident);
        }
        std::ranges::stable_sort(incidents, {}, [](const Incident* incident) {
            return std::pair(is_leap(*incident), incident->moment.ticks);
        });
        std::vector<Vec3> spots;
        for (const Incident* incident : incidents) {
            const Vec3 spot =
                kind == Discovery::Kind::exit ? incident->moment.brink : incident->moment.position;
            const bool is_object = kind == Discovery::Kind::object;
            const auto is_same = [&](Vec3 other) {
                return length(other - spot) < (is_leap(*incident) ? same_leap : same_spot);
            };
            if (!is_object && std::ranges::any_of(spots, is_same)) continue;
            add({.kind = kind,
                 .position = spot,
                 .object = is_object ? LevelIndex(incident->object) : std::nullopt},
                incident->moment, spots.size());
            spots.push_back(spot);
        }
    }

    void add(Discovery finding, const Camp& moment, std::size_t of_its_kind) {
        if (of_its_kind >= Exploration::most_findings) {
            ++result_.more_findings;
            return;
        }
        finding.script =
            script_to(expedition_, search_.archive(), worlds_.front(), first_.snapshot, moment.leg);
        result_.findings.push_back(std::move(finding));
    }

    const ExploreSettings& settings_;
    std::vector<Replay> worlds_;
    Expedition expedition_;
    Camp first_;
    Search search_;
    Exploration result_;
};

}  // namespace

GridCell cell_at(Vec3 feet) {
    // Floors and side-on planes are often at whole metres, and feet must not flit between two cells there.
    constexpr double lift = 0.01;
    const auto floor = [](double value) {
        const auto whole =
            static_cast<std::int32_t>(std::clamp(value, -2 * largest_coordinate, 2 * largest_coordinate));
        return whole - (value < whole ? 1 : 0);
    };
    return {floor(feet.x + lift), floor(feet.y + lift), floor(feet.z + lift)};
}

Result<Exploration> explore(const Level& level, const Moveset& moveset, const ExploreSettings& settings) {
    const Result<std::optional<Goal>> goal = goal_of(level, settings);
    if (!goal) return goal.error();
    if (const Status valid = check(moveset, settings, goal->has_value()); !valid) return valid.error();
    const Result<Recording> start = start_of(level, moveset, settings);
    if (!start) return start.error();
    const unsigned threads = settings.threads > 0 ? settings.threads : std::thread::hardware_concurrency();
    std::vector<Replay> worlds;
    while (worlds.size() < std::clamp(threads, 1U, most_threads)) {
        Result<Replay> world = start_replay(*start, false);
        if (!world) return world.error();
        worlds.push_back(*std::move(world));
    }
    return Explorer(*start, std::move(worlds), settings, *goal).run();
}

}  // namespace gambol
