// Sends out rounds of outings, from the camps that have failed least, and files what they bring back.
#pragma once

#include <array>
#include <queue>

#include "outing.hpp"

namespace gambol::exploring {

class Search {
public:
    /// `worlds` has one for each thread.
    Search(const Expedition& expedition, std::span<Replay> worlds, Camp first, std::size_t memory);

    /// False if it is out of memory, and so played nothing.
    bool run_round(std::size_t outings);

    const Archive& archive() const { return archive_; }
    std::uint64_t ticks() const { return ticks_; }
    /// When it last stood somewhere new, or reached an object.
    std::uint64_t last_discovery() const { return last_discovery_; }
    bool has_arrived() const { return has_arrived_; }
    Vec3 nearest() const { return nearest_; }

private:
    /// The ways to spend an outing. Each gets more of them while it finds more.
    enum Plan : std::uint8_t { stroll, hop, stunt, from_the_air, toward_the_goal, plan_count };
    struct Ticket {
        double rank;
        std::uint32_t camp;
        /// The order is total, so every standard library's heap agrees.
        bool operator<(const Ticket& other) const {
            return std::pair(rank, camp) > std::pair(other.rank, other.camp);
        }
    };
    using Queue = std::priority_queue<Ticket>;

    Plan choose_plan();
    Queue& queue_for(Plan plan);
    void enqueue(Plan plan, std::uint32_t camp);
    std::optional<std::uint32_t> take_camp(Plan plan);
    void play(std::span<Outing> outings);
    void file(Plan plan, Outing& outing);
    std::uint32_t leg_to(const Outing& outing, const Camp& moment);
    void file_camp(std::uint64_t key, Camp camp);
    void file_incident(std::uint64_t key, Incident incident);
    bool make_room(std::size_t limit);

    const Expedition* expedition_;
    std::span<Replay> worlds_;
    std::size_t memory_;
    Archive archive_;
    Dice dice_;
    Queue on_the_ground_, in_the_air_, by_the_goal_;
    std::array<double, plan_count> found_{}, spent_{};  ///< Of late.
    std::uint64_t ticks_ = 0, last_discovery_ = 0;
    bool has_arrived_ = false;
    Vec3 nearest_;
};

}  // namespace gambol::exploring
