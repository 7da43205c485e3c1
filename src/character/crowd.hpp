// Characters meeting. Each sees the others as they stood at the start of the tick, as upright cylinders, so
// the order in which they run cannot matter.
#pragma once

#include <cstdint>
#include <vector>

#include "character/character.hpp"

namespace gambol {

/// What the others mean for one character's move, in its body's frame.
struct Neighbours {
    /// Each lies midway to another character, so that the two never use up the same gap.
    Planes fences;
    /// The way out of those that it overlaps: half of each overlap.
    Vec3 parting;
};

class Crowd {
public:
    void clear() { members_.clear(); }
    void add(const CharacterData& character);
    /// To call after the last add().
    void sort();

    /// For a member that means to move by up to `travel` in this tick.
    Neighbours neighbours(const CharacterData& character, Vec3 start, double travel) const;

private:
    struct Member {
        Vec3 centre;
        float radius, half_height;
        Layers layers;
        std::uint32_t index;
    };

    std::size_t slot_of(Vec3 centre) const;
    template <class Visit>
    void for_each_near(const Box& box, const Visit& visit) const;

    std::vector<Member> members_, sorted_;
    std::vector<std::uint32_t> slots_, slot_starts_;
    float widest_ = 0, tallest_ = 0;
    double cells_per_metre_ = 1;
    std::size_t slot_mask_ = 0;
};

}  // namespace gambol
