// The objects of a world. Those added before its first tick are the level's, and a snapshot holds only how
// they differ from then. Later ones it holds whole, so a rollback undoes adding and removing them too.
#pragma once

#include <bit>
#include <deque>
#include <map>
#include <vector>

#include "collision/scene.hpp"
#include "collision/spot_grid.hpp"
#include "gambol/event.hpp"

namespace gambol {

/// All that can change about an object. Plain bytes with no padding.
struct ObjectState {
    enum Flag : std::uint32_t {
        gone = 1,
        marked = 2,
        detached = 4,  ///< It has left its carrier, so its pose is in the world.
        loose = 8,     ///< It falls and slides by itself.
        ridden = 16,   ///< Its holder stands on it.
    };

    Object handle{};
    Pose pose;
    Vec3 velocity;
    Character holder{};
    std::uint32_t flags = 0;
    std::uint32_t age = 0;  ///< The ticks since it was scattered.

    bool has(std::uint32_t any_of) const { return (flags & any_of) != 0; }
    void set(std::uint32_t bits, bool on) { flags = on ? flags | bits : flags & ~bits; }
};

class Objects {
public:
    struct Entry {
        ObjectState state;
        ObjectFacts facts;
        Pose home;

        bool is_carried() const { return facts.carrier != Body{} && !state.has(ObjectState::detached); }
    };

    explicit Objects(const Scene& scene) : scene_(&scene), grid_(scene.instruction_set()) {}

    /// Adding one never moves another.
    std::deque<ObjectType> types;
    /// By their hashes.
    std::map<std::uint64_t, std::string> names;

    bool empty() const { return entries_.empty(); }
    std::span<const Entry> all() const { return entries_; }
    std::size_t level_count() const { return level_count_; }
    /// Null if it is stale or gone.
    const Entry* find(Object object) const {
        if (object.index >= entries_.size()) return nullptr;
        const Entry& entry = entries_[object.index];
        return entry.state.handle == object && !entry.state.has(ObjectState::gone) ? &entry : nullptr;
    }
    Pose world_pose(const Entry& entry) const;

    Object add(const ObjectFacts& facts, const Pose& pose, bool of_the_level);
    /// Runs `change` on an object's state, and then puts it where that says.
    template <class Change>
    void edit(std::uint32_t index, const Change& change) {
        change(entries_[index].state);
        note_change(index);
    }
    /// The same, without a move.
    void set_mark(std::uint32_t index, bool marked);

    /// To call after bodies have moved, and before one is removed.
    void follow();
    void drop_from(Body carrier);
    void shift(Vec3 offset);

    /// Those that may touch the cylinder, in the order in which they are met.
    void find_near(const Spindle& spindle, Vec3 up, std::vector<std::uint32_t>& indices) const;
    /// Those that are held or loose.
    const std::vector<std::uint32_t>& active();

    // ---- Snapshots

    /// Calls `visit(entry)` for those that a snapshot holds, by rising index.
    template <class Visit>
    void visit_changed(const Visit& visit) const {
        for (std::size_t word = 0; word < changed_.size(); ++word) {
            for (std::uint64_t bits = changed_[word]; bits != 0; bits &= bits - 1)
                visit(entries_[64 * word + static_cast<std::size_t>(std::countr_zero(bits))]);
        }
    }
    std::uint32_t changed_count() const;
    std::uint32_t serial() const { return serial_; }
    /// Puts the level's back as they were added, and removes the others. The records of a snapshot follow.
    void rewind(std::uint32_t serial);
    /// `facts` is for one that is not the level's.
    void restore(const ObjectState& state, const ObjectFacts& facts);

private:
    void note_change(std::uint32_t index);
    void place(std::uint32_t index);
    void grow_to(std::size_t count);
    template <class Belongs>
    void prune(std::vector<std::uint32_t>& list, std::uint8_t bit, const Belongs& belongs);

    const Scene* scene_;
    SpotGrid grid_;
    std::vector<Entry> entries_;
    std::vector<std::uint64_t> changed_;  ///< A bit for each.
    /// `listed_` has a bit for each of these lists that an object is in.
    std::vector<std::uint32_t> carried_, active_;
    std::vector<std::uint8_t> listed_;
    std::size_t level_count_ = 0;
    std::size_t first_free_ = 0;  ///< No place below this is free.
    std::uint32_t serial_ = 0;    ///< The generation of the last that was added later.
};

}  // namespace gambol
