#include "wander.hpp"

namespace gambol::bench {
namespace {

/// Two bodies whose feet are closer than this are inside each other.
constexpr double overlap_across = 0.5, overlap_height = 1;

std::uint64_t count_overlaps(std::vector<Wanderer>& wanderers) {
    std::ranges::sort(wanderers, {}, [](const Wanderer& wanderer) { return wanderer.position.x; });
    std::uint64_t overlaps = 0;
    for (auto first = wanderers.begin(); first != wanderers.end(); ++first) {
        for (auto second = first + 1; second != wanderers.end(); ++second) {
            const Vec3 apart = second->position - first->position;
            if (apart.x >= overlap_across) break;
            if (std::abs(apart.y) < overlap_height && length(horizontal(apart)) < overlap_across) ++overlaps;
        }
    }
    return overlaps;
}

}  // namespace

void tally(const Workload& workload, std::vector<Wanderer> wanderers, Figures& figures) {
    for (const Wanderer& wanderer : wanderers) {
        figures.grounded += wanderer.grounded_ticks;
        figures.metres += wanderer.metres;
        figures.respawns += wanderer.respawns;
    }
    figures.grounded /= static_cast<double>(workload.character_ticks());
    figures.metres /= static_cast<double>(wanderers.size());
    figures.overlaps = count_overlaps(wanderers);
}

}  // namespace gambol::bench
