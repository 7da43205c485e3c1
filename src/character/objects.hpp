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
    bool operator==(const ObjectState&) const = default;
};

class Objects {
public:
    struct Entry {
        ObjectState state;
        ObjectFacts facts;
        Pose home;

        bool is_carried() const { return facts.carrier != Body{} && !state.has(ObjectState::detached); }
    };

    explicit Objects(const Scene& scene)
        : scene_(&scene), still_(scene.instruction_set()), moving_(scene.instruction_set()) {}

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

    /// Makes the room that find_near needs for characters below this index, now or once there are objects.
    void reserve_for_characters(std::size_t count);
    /// Those that may touch a character's cylinder, in the order in which they are met. Calls for different
    /// characters may overlap.
    void find_near(Character character, const Spindle& spindle, Vec3 up,
                   std::vector<std::uint32_t>& indices) const;
    /// Those that are held or loose.
    const std::vector<std::uint32_t>& active();

    // ---- Snapshots

    /// Calls `visit(entry)` for those that a snapshot holds, by rising index.
    template <class Visit>
    void visit_changed(const Visit& visit) const {
        for (std::size_t word = 0; word < changed_.size(); ++word)
            for_each_bit(word, changed_[word], [&](std::uint32_t index) { visit(entries_[index]); });
    }
    std::uint32_t changed_count() const;
    std::uint32_t serial() const { return serial_; }
    /// Runs `work`, which restores a snapshot's records. The rest of the level's go back to how they were
    /// added, and the others are removed.
    template <class Work>
    void rewind(std::uint32_t serial, const Work& work) {
        forget_changes(serial);
        work();
        send_home_the_rest();
    }
    /// `facts` is for one that is not the level's.
    void restore(const ObjectState& state, const ObjectFacts& facts);

private:
    template <class Visit>
    static void for_each_bit(std::size_t word, std::uint64_t bits, const Visit& visit) {
        for (; bits != 0; bits &= bits - 1)
            visit(static_cast<std::uint32_t>(64 * word + std::countr_zero(bits)));
    }

    void set_changed(std::uint32_t index, bool changed);
    void note_change(std::uint32_t index);
    void forget_changes(std::uint32_t serial);
    void send_home_the_rest();
    void place(std::uint32_t index);
    const std::vector<std::uint32_t>& mounted();
    void grow_to(std::size_t count);
    template <class Belongs>
    void prune(std::vector<std::uint32_t>& list, std::uint8_t bit, const Belongs& belongs);

    const Scene* scene_;
    /// Those of the level that lie at home have a grid of their own, so that others' moves spoil no cache of
    /// it.
    SpotGrid still_, moving_;
    mutable std::vector<SpotCache> caches_;  ///< By character.
    std::size_t most_characters_ = 0;
    std::vector<Entry> entries_;
    std::vector<std::uint64_t> changed_, changed_before_;  ///< A bit for each.
    /// Those with a carrier, even if they have left it, and those that are held or loose. `listed_` has a bit
    /// for each of these lists that an object is in.
    std::vector<std::uint32_t> mounted_, active_;
    std::vector<std::uint8_t> listed_;
    std::size_t level_count_ = 0;
    std::size_t first_free_ = 0;  ///< No place below this is free.
    std::uint32_t serial_ = 0;    ///< The generation of the last that was added later.
};

}  // namespace gambol
