#include "traps.hpp"

#include <algorithm>

namespace gambol::exploring {
namespace {

/// A suspect is a trap once its search has found nothing new in this many seconds of play, and in as long as
/// it took to find the rest.
constexpr double patience = 3000;
constexpr std::size_t first_round = 4, largest_round = 128;
/// A cell may hold both a wedge and free ground. Only ground this many cells from the suspect shows an
/// escape.
constexpr double clear_distance = 2;

/// With no search of its own, an area is suspect once this many outings from it have found nothing new, and
/// as many as it has places. Until then, the search has only begun on it.
constexpr std::size_t telling_failures = 20;

/// The links between places, to follow one way: from `start` to `end`.
class Ways {
public:
    using End = std::uint64_t Link::*;

    Ways(const Archive& archive, End start, End end) : start_(start), end_(end) {
        archive.links.for_each([&](std::uint64_t /*key*/, const Link& link) { links_.push_back(link); });
        std::ranges::sort(links_, {}, start);
    }

    /// Gives those that it has marked.
    std::vector<std::uint64_t> spread(std::uint64_t place, KeyTable<bool>& marked) const {
        std::vector<std::uint64_t> reached;
        if (marked.insert(place).second) reached.push_back(place);
        for (std::size_t next = 0; next < reached.size(); ++next) {
            auto link = std::ranges::lower_bound(links_, reached[next], {}, start_);
            for (; link != links_.end() && (*link).*start_ == reached[next]; ++link) {
                if (marked.insert((*link).*end_).second) reached.push_back((*link).*end_);
            }
        }
        return reached;
    }

private:
    End start_, end_;
    std::vector<Link> links_;
};

class Inquiry {
public:
    Inquiry(const Expedition& expedition, const Archive& archive, std::span<Replay> worlds,
            const std::function<bool(std::uint64_t)>& goes_on)
        : expedition_(expedition),
          archive_(archive),
          worlds_(worlds),
          goes_on_(goes_on),
          back_(archive, &Link::to, &Link::from),
          onward_(archive, &Link::from, &Link::to),
          memory_(expedition.settings->memory -
                  std::min(archive.bytes(), expedition.settings->memory / 8 * 7)) {
        back_.spread(Link::out_of_play, free_);
        // A start in the air is left for good, so it is the first ground that counts.
        back_.spread(archive.camps.front().place, free_);
        const Camp* landing = nullptr;
        for (const Camp& camp : archive.camps) {
            if (camp.grounded && camp.ticks > 0 && (landing == nullptr || camp.ticks < landing->ticks))
                landing = &camp;
        }
        if (landing != nullptr) back_.spread(landing->place, free_);
    }

    Traps run() {
        for (const Camp& camp : archive_.camps) {
            if (camp.grounded && !camp.snapshot.empty() && is_open(camp)) suspects_.push_back(&camp);
        }
        std::ranges::stable_sort(suspects_, {}, &Camp::ticks);
        for (const Incident& incident : archive_.incidents) {
            if (incident.kind == Incident::Kind::wedge) look_into(incident.moment, true);
        }
        for (const Camp* suspect : suspects_) {
            if (is_open(*suspect)) look_into(*suspect, false);
        }
        group_the_rest();
        return std::move(traps_);
    }

private:
    enum class Verdict : std::uint8_t { open, free, trap };

    bool is_open(const Camp& camp) const {
        return free_.find(camp.place) == nullptr && settled_.find(camp.place) == nullptr &&
               !traps_.cells.holds(cell_at(camp.position));
    }

    void look_into(const Camp& suspect, bool is_wedge) {
        if (traps_.cells.holds(cell_at(suspect.position)) || !goes_on_(traps_.ticks)) return;
        Search search(expedition_, worlds_, suspect, memory_);
        const auto least = static_cast<std::uint64_t>(patience * expedition_.repertoire.rate);
        Verdict verdict = Verdict::open;
        for (std::size_t outings = first_round; verdict == Verdict::open;
             outings = std::min(2 * outings, largest_round)) {
            if (!goes_on_(traps_.ticks + search.ticks()) || !search.run_round(outings)) break;
            if (escapes(search.archive(), suspect)) {
                verdict = Verdict::free;
            } else if (search.ticks() - search.last_discovery() > std::max(least, search.last_discovery())) {
                verdict = Verdict::trap;
            }
        }
        traps_.ticks += search.ticks();
        if (verdict == Verdict::free && !is_wedge) back_.spread(suspect.place, free_);
        if (verdict == Verdict::trap) note_trap(suspect, search.archive().cells);
    }

    bool escapes(const Archive& archive, const Camp& suspect) const {
        bool left_play = false;
        archive.links.for_each(
            [&](std::uint64_t /*key*/, const Link& link) { left_play |= link.to == Link::out_of_play; });
        const double clear = clear_distance * (1 << expedition_.place_shift);
        return left_play || std::ranges::any_of(archive.camps, [&](const Camp& camp) {
                   return camp.grounded && free_.find(camp.place) != nullptr &&
                          length(camp.position - suspect.position) > clear;
               });
    }

    /// A ledge that leads only into a known trap is part of that.
    void note_trap(const Camp& suspect, const CellSet& cells) {
        // The quickest way in shows more than the corner in which a wedge was noticed.
        const auto way_in = std::ranges::find_if(suspects_, [&](const Camp* camp) {
            return is_open(*camp) && cells.holds(cell_at(camp->position));
        });
        const Camp& moment =
            way_in != suspects_.end() && (*way_in)->ticks < suspect.ticks ? **way_in : suspect;
        bool is_new = traps_.cells.add(cell_at(suspect.position));
        for (const GridCell& cell : cells.sorted())
            is_new &= traps_.cells.add(cell) || cell == cell_at(suspect.position);
        if (is_new) traps_.found.push_back({moment, cells.size()});
        if (free_.find(suspect.place) == nullptr) onward_.spread(suspect.place, settled_);
    }

    /// A place that is still open stands for all those that it leads to.
    void group_the_rest() {
        KeyTable<std::size_t> failures_at;
        for (const Camp* suspect : suspects_)
            failures_at.insert(suspect->place, 0).first += suspect->failures;
        for (const Camp* suspect : suspects_) {
            if (!is_open(*suspect)) continue;
            const std::vector<std::uint64_t> places = onward_.spread(suspect->place, settled_);
            std::size_t failures = 0;
            for (const std::uint64_t place : places) failures += failures_at.insert(place, 0).first;
            ++traps_.open_questions;
            if (failures >= std::max(telling_failures, places.size())) note_suspect(*suspect, places.back());
        }
    }

    /// The first place may be a brink that was merely never walked back from, so it counts from the furthest.
    void note_suspect(const Camp& first, std::uint64_t furthest) {
        KeyTable<bool> area;
        const std::size_t places = onward_.spread(furthest, area).size();
        const auto way_in = std::ranges::find_if(
            suspects_, [&](const Camp* camp) { return area.find(camp->place) != nullptr; });
        traps_.suspects.push_back(
            {way_in != suspects_.end() ? **way_in : first, places << 2 * expedition_.place_shift});
    }

    const Expedition& expedition_;
    const Archive& archive_;
    std::span<Replay> worlds_;
    const std::function<bool(std::uint64_t)>& goes_on_;
    Ways back_, onward_;
    std::size_t memory_;
    std::vector<const Camp*> suspects_;  ///< The quickest first.
    KeyTable<bool> free_;
    KeyTable<bool> settled_;  ///< Places that are part of a trap, or of an area that has been counted.
    Traps traps_;
};

}  // namespace

Traps find_traps(const Expedition& expedition, const Archive& archive, std::span<Replay> worlds,
                 const std::function<bool(std::uint64_t ticks)>& goes_on) {
    return Inquiry(expedition, archive, worlds, goes_on).run();
}

}  // namespace gambol::exploring
