// The host's bodies that are near characters. The scene holds their poses and bounds, and none of their
// triangles. A tick's cost follows these, however many more the host has.
#pragma once

#include <span>
#include <vector>

#include "gambol/event.hpp"
#include "gambol/host.hpp"
#include "math/grid.hpp"
#include "world/movers.hpp"

namespace gambol {

/// A body as the host last gave it, but for its stamp. Plain bytes with no padding.
struct HostRecord {
    /// All but its pose.
    struct Nature {
        HostId id;
        Vec3 low, high, conveyor;
        double mass = 0, bounce = 0;
        std::uint32_t layers = 0, tag = 0;
        std::uint16_t surface = 0, one_way = 0, see_through = 0, has_face_labels = 0;
        bool operator==(const Nature&) const = default;
    };

    Nature nature;
    Pose pose;
    double stride = 0;  ///< How far it went, when it last moved.
};

/// Whether a snapshot's records are such as a world could have saved.
bool are_usable(std::span<const HostRecord> records);
bool is_among(std::span<const HostRecord> records, Body body);

class HostedBodies {
public:
    HostedBodies(HostWorld* host, Scene& scene, Movers& movers)
        : host_(host), scene_(&scene), movers_(&movers) {}

    /// These three make the scene hold the bodies in the watched boxes and no others, as they now stand.
    void begin_watch(std::size_t most_boxes);
    void watch(const Box& box);
    /// `seconds` is the most that the host may have run since the last time.
    void refresh(double seconds);
    /// Adds those in a box that are not known, and leaves the rest alone.
    void admit(const Box& box);

    /// By rising index.
    std::span<const HostRecord> records() const { return records_; }
    /// Adds, removes and sends off bodies, until it has just these.
    void become(std::span<const HostRecord> wanted);
    /// The same, where each is put in its place at once.
    void restore(std::vector<HostRecord> saved, Vec3 shift);
    void shift(Vec3 offset);

    /// Cuts a `pushed` event down, so that this and earlier ones do not together send its body faster than
    /// `pace`, and gives it to the host.
    void pass_on(Event& push, double pace, double rate);
    /// The host may have run, so its poses show the pushes so far.
    void forget_pushes() { pushes_.clear(); }

    const Status& fault() const { return fault_; }
    void forget_fault() { fault_ = {}; }

private:
    /// The boxes that start in one cell of a grid, which one question serves.
    struct Region {
        Cell cell;
        Box box;
    };

    void find_in(const Box& box);
    void sort_found();
    void notice_teleports(double seconds);
    void add(const HostRecord& record);
    void update(const HostRecord& known, const HostRecord& record);
    void remove(const HostRecord& record);

    HostWorld* host_;
    Scene* scene_;
    Movers* movers_;
    std::vector<HostRecord> records_, found_;
    std::vector<Region> regions_;
    std::vector<std::uint32_t> region_slots_;  ///< A hash table of places in `regions_`, counted from 1.
    std::vector<std::pair<std::uint32_t, Vec3>> pushes_;  ///< The sum for each body, by rising index.
    Status fault_;
};

}  // namespace gambol
