#include "collision/instruction_set.hpp"

#include <hwy/targets.h>

#include <algorithm>
#include <vector>

#include "gambol/collision.hpp"

namespace gambol {
namespace {

const std::vector<std::int64_t>& targets() {
    static const std::vector<std::int64_t> supported = hwy::SupportedAndGeneratedTargets();
    return supported;
}

}  // namespace

std::span<const char* const> instruction_sets() {
    static const std::vector<const char*> names = [] {
        std::vector<const char*> list(targets().size());
        std::ranges::transform(targets(), list.begin(), hwy::TargetName);
        return list;
    }();
    return names;
}

InstructionSet::InstructionSet(std::string_view name) {
    if constexpr ((HWY_TARGETS & (HWY_TARGETS - 1)) == 0) return;  // The tables have one entry.
    const auto named =
        std::ranges::find_if(targets(), [&](auto target) { return name == hwy::TargetName(target); });
    hwy::ChosenTarget chosen;
    chosen.Update(named != targets().end() ? *named : targets().front());
    index = chosen.GetIndex();
}

}  // namespace gambol
