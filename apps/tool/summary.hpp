// What `run` prints when it writes no trace.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gambol/world.hpp"

namespace gambol::tool {

class Summary {
public:
    explicit Summary(const Report& start)
        : start_(start.position), last_(start), highest_(start.position.y) {}

    void add_tick(const Report& report, std::span<const Event> events);
    std::string text(const World& world, const std::optional<View>& view) const;

private:
    /// How often each name came up, in order of first appearance.
    using Tally = std::vector<std::pair<std::string_view, std::uint64_t>>;

    static void count(Tally& tally, std::string_view name);
    static std::string listed(const Tally& tally);

    Vec3 start_;
    Report last_;
    double highest_, distance_ = 0;
    Tally states_, events_;
};

}  // namespace gambol::tool
