#include "search.hpp"

#include <atomic>
#include <future>

namespace gambol::exploring {
namespace {

/// Each plan's share of the outings that are not given out by merit, and how many those are.
constexpr std::array usual_shares{0.05, 0.3, 0.3, 0.35};
constexpr double merit_share = 0.8;
/// Merit counts in full from this many new cells a tick. Rarer finds are luck.
constexpr double telling_yield = 0.01;
/// What a round keeps of the record of merit.
constexpr double memory_of_merit = 0.9;
/// With a goal, this share of outings sets off from the camps nearest it. A failure counts as this many
/// metres.
constexpr double goal_share = 0.4, metres_a_failure = 1.5;
/// Past its limit, the search drops this share of its snapshots.
constexpr double dropped_share = 0.25;

/// What the allocator adds to each.
constexpr std::size_t snapshot_overhead = 24;

std::size_t bytes_of(const Snapshot& snapshot) {
    return snapshot.empty() ? 0 : snapshot.size() + snapshot_overhead;
}

}  // namespace

Search::Search(const Expedition& expedition, std::span<Replay> worlds, Camp first, std::size_t memory)
    : expedition_(&expedition),
      worlds_(worlds),
      memory_(memory),
      dice_(mixed(expedition.settings->seed)),
      nearest_(first.position) {
    archive_.reached.resize(worlds.front().objects.size());
    if (first.grounded) archive_.cells.add(cell_at(first.position));
    first.leg = none;
    first.grounded = true;  // So that every plan has a camp.
    file_camp(1, std::move(first));
}

bool Search::run_round(std::size_t outings) {
    // What a round brings back is held until it is filed, so that needs room too.
    const std::size_t load =
        Outing::most_camps * (bytes_of(archive_.camps.front().snapshot) + 3 * sizeof(Camp));
    outings = std::clamp<std::size_t>(memory_ / 4 / load, 1, outings);
    if (!make_room(memory_ - std::min(memory_, outings * load))) return false;
    std::vector<Outing> round;
    std::vector<Plan> plans;
    std::vector<std::pair<Plan, std::uint32_t>> taken;
    while (round.size() < outings) {
        const Plan plan = choose_plan();
        const std::optional<std::uint32_t> camp = take_camp(plan);
        if (camp) taken.emplace_back(plan, *camp);
        if (taken.empty()) {
            if (on_the_ground_.empty()) return false;
            continue;
        }
        const Style style = plan <= stunt       ? static_cast<Style>(plan)
                            : dice_.chance(0.5) ? Style::hops
                                                : Style::stunts;
        round.push_back(
            {camp ? *camp : taken[dice_.below(taken.size())].second, {.seed = dice_.next(), .style = style}});
        plans.push_back(plan);
    }
    play(round);

    for (std::size_t plan = 0; plan < plan_count; ++plan) {
        found_[plan] *= memory_of_merit;
        spent_[plan] *= memory_of_merit;
    }
    for (std::size_t index = 0; index < round.size(); ++index) file(plans[index], round[index]);
    for (const auto& [plan, camp] : taken) enqueue(plan, camp);
    return true;
}

Search::Plan Search::choose_plan() {
    if (expedition_->repertoire.goal && dice_.chance(goal_share)) return toward_the_goal;
    std::array<double, usual_shares.size()> shares{};
    for (std::size_t plan = 0; plan < shares.size(); ++plan) shares[plan] = found_[plan] / (spent_[plan] + 1);
    const double best = std::ranges::max(shares);
    if (dice_.chance(merit_share * std::min(best / telling_yield, 1.0)))
        return static_cast<Plan>(std::ranges::find(shares, best) - shares.begin());
    double choice = dice_.between(0, 1);
    std::size_t plan = 0;
    for (; plan + 1 < usual_shares.size() && choice >= usual_shares.at(plan); ++plan)
        choice -= usual_shares.at(plan);
    return static_cast<Plan>(plan);
}

Search::Queue& Search::queue_for(Plan plan) {
    if (plan == toward_the_goal) return by_the_goal_;
    return plan == from_the_air ? in_the_air_ : on_the_ground_;
}

void Search::enqueue(Plan plan, std::uint32_t camp) {
    const Camp& own = archive_.camps[camp];
    double rank = own.failures + dice_.between(0, 1);
    if (plan == toward_the_goal)
        rank = rank * metres_a_failure + length(*expedition_->repertoire.goal - own.position);
    queue_for(plan).push({rank, camp});
}

std::optional<std::uint32_t> Search::take_camp(Plan plan) {
    for (Queue& queue = queue_for(plan); !queue.empty();) {
        const std::uint32_t camp = queue.top().camp;
        queue.pop();
        if (!archive_.camps[camp].snapshot.empty()) return camp;
    }
    return {};
}

void Search::play(std::span<Outing> outings) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&](Replay& world) {
        for (std::size_t index = next++; index < outings.size(); index = next++)
            go_out(*expedition_, archive_, world, outings[index]);
    };
    std::vector<std::future<void>> others;
    for (Replay& world : worlds_.subspan(1))
        others.push_back(std::async(std::launch::async, work, std::ref(world)));
    work(worlds_.front());
    for (std::future<void>& other : others) other.get();
}

void Search::file(Plan plan, Outing& outing) {
    ticks_ += outing.leg.ticks;
    int discoveries = 0;
    for (const GridCell& cell : outing.cells) discoveries += archive_.cells.add(cell) ? 1 : 0;
    for (const Link& link : outing.links) archive_.links.insert(link.key(), link);
    for (auto& [key, camp] : outing.camps) {
        const std::uint32_t* known = archive_.camp_of.find(key);
        if (known != nullptr && archive_.camps[*known].ticks <= camp.ticks) continue;
        camp.leg = leg_to(outing, camp);
        file_camp(key, std::move(camp));
    }
    for (auto& [key, incident] : outing.incidents) {
        const std::uint32_t* known = archive_.incident_of.find(key);
        if (known != nullptr && archive_.incidents[*known].moment.ticks <= incident.moment.ticks) continue;
        incident.moment.leg = leg_to(outing, incident.moment);
        discoveries += known == nullptr && incident.kind == Incident::Kind::object ? 1 : 0;
        file_incident(key, std::move(incident));
    }
    if (const std::optional<Vec3>& goal = expedition_->repertoire.goal;
        goal && length_squared(*goal - outing.nearest) < length_squared(*goal - nearest_))
        nearest_ = outing.nearest;

    std::uint16_t& failures = archive_.camps[outing.camp].failures;
    if (discoveries == 0 && failures < std::numeric_limits<std::uint16_t>::max()) ++failures;
    if (discoveries > 0) last_discovery_ = ticks_;
    found_[plan] += discoveries;
    spent_[plan] += outing.leg.ticks;
}

std::uint32_t Search::leg_to(const Outing& outing, const Camp& moment) {
    archive_.legs.push_back(outing.leg);
    archive_.legs.back().ticks = static_cast<std::uint16_t>(moment.ticks - outing.ticks_before);
    return static_cast<std::uint32_t>(archive_.legs.size() - 1);
}

void Search::file_camp(std::uint64_t key, Camp camp) {
    const auto [index, is_new] =
        archive_.camp_of.insert(key, static_cast<std::uint32_t>(archive_.camps.size()));
    Camp& place = is_new ? archive_.camps.emplace_back() : archive_.camps[index];
    // One that was dropped is in no queue, and stays out.
    if (!is_new && place.snapshot.empty()) camp.snapshot = Snapshot();
    archive_.snapshot_bytes += bytes_of(camp.snapshot) - bytes_of(place.snapshot);
    camp.failures = place.failures;
    place = std::move(camp);
    if (!is_new) return;
    enqueue(place.grounded ? hop : from_the_air, index);
    if (expedition_->repertoire.goal) enqueue(toward_the_goal, index);
}

void Search::file_incident(std::uint64_t key, Incident incident) {
    has_arrived_ |= incident.kind == Incident::Kind::arrival;
    if (incident.kind == Incident::Kind::object) archive_.reached[incident.object] = true;
    const auto [index, is_new] =
        archive_.incident_of.insert(key, static_cast<std::uint32_t>(archive_.incidents.size()));
    Incident& place = is_new ? archive_.incidents.emplace_back() : archive_.incidents[index];
    archive_.snapshot_bytes += bytes_of(incident.moment.snapshot) - bytes_of(place.moment.snapshot);
    place = std::move(incident);
}

/// Camps in the air go first, and then those that have failed most.
bool Search::make_room(std::size_t limit) {
    if (archive_.bytes() <= limit) return true;
    std::vector<std::pair<std::uint64_t, std::uint32_t>> kept;
    for (std::uint32_t index = 1; index < archive_.camps.size(); ++index) {
        const Camp& camp = archive_.camps[index];
        if (!camp.snapshot.empty())
            kept.emplace_back(std::uint64_t{camp.grounded ? 0U : 1U} << 48 |
                                  std::uint64_t{camp.failures} << 32 | dice_.next() >> 32,
                              index);
    }
    std::ranges::sort(kept);
    const auto target =
        static_cast<std::size_t>(static_cast<double>(archive_.snapshot_bytes) * (1 - dropped_share));
    for (; !kept.empty() && (archive_.snapshot_bytes > target || archive_.bytes() > limit); kept.pop_back())
        archive_.snapshot_bytes -= bytes_of(std::exchange(archive_.camps[kept.back().second].snapshot, {}));
    return !kept.empty();
}

}  // namespace gambol::exploring
