// Characters meeting. Each sees the others as they stood at the start of the tick, as upright cylinders, so
// the order in which they run cannot matter.
#pragma once

#include <cstdint>
#include <vector>

#include "character/character.hpp"

namespace gambol {

class Crowd {
public:
    void clear() { members_.clear(); }
    void add(const CharacterData& character);
    /// To call after the last add().
    void sort();

    /// Adds the planes that limit a member's next move, of this length, when it has `travelled` since
    /// `start`. Each lies midway to another character, so that the two never use up the same gap. Gives the
    /// way out of those that it overlaps: half of each overlap. All are in its body's frame.
    Vec3 find_fences(const CharacterData& character, const Vec3& start, const Vec3& travelled, double move,
                     Planes& fences) const;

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
