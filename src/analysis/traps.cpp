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

/// The places that lead to some others.
class Ways {
public:
    explicit Ways(const Archive& archive) {
        archive.links.for_each([&](std::uint64_t /*key*/, const Link& link) { links_.push_back(link); });
        std::ranges::sort(links_, {}, &Link::to);
    }

    void spread(std::uint64_t place, KeyTable<bool>& marked) const {
        std::vector<std::uint64_t> open;
        if (marked.insert(place).second) open.push_back(place);
        while (!open.empty()) {
            const std::uint64_t to = open.back();
            open.pop_back();
            auto link = std::ranges::lower_bound(links_, to, {}, &Link::to);
            for (; link != links_.end() && link->to == to; ++link) {
                if (marked.insert(link->from).second) open.push_back(link->from);
            }
        }
    }

private:
    std::vector<Link> links_;
};

class Inquiry {
public:
    Inquiry(const Expedition& expedition, const Archive& archive, std::span<Replay> worlds,
            const std::function<bool(std::uint64_t)>& goes_on)
        : expedition_(expedition),
          worlds_(worlds),
          goes_on_(goes_on),
          ways_(archive),
          memory_(expedition.settings->memory -
                  std::min(archive.bytes(), expedition.settings->memory / 8 * 7)) {
        ways_.spread(Link::out_of_play, free_);
        // A start in the air is left for good, so it is the first ground that counts.
        ways_.spread(archive.camps.front().place, free_);
        const Camp* landing = nullptr;
        for (const Camp& camp : archive.camps) {
            if (camp.grounded && camp.ticks > 0 && (landing == nullptr || camp.ticks < landing->ticks))
                landing = &camp;
        }
        if (landing != nullptr) ways_.spread(landing->place, free_);
    }

    bool is_open(const Camp& camp) const {
        return free_.find(camp.place) == nullptr && !trapped_.holds(cell_at(camp.position));
    }

    void look_into(const Camp& suspect, bool is_wedge) {
        if (trapped_.holds(cell_at(suspect.position))) return;
        Search search(expedition_, worlds_, suspect, memory_);
        const auto least = static_cast<std::uint64_t>(patience * expedition_.repertoire.rate);
        Verdict verdict = Verdict::open;
        for (std::size_t outings = first_round; verdict == Verdict::open;
             outings = std::min(2 * outings, largest_round)) {
            if (!goes_on_(traps.ticks + search.ticks()) || !search.run_round(outings)) break;
            if (escapes(search.archive(), suspect)) {
                verdict = Verdict::free;
            } else if (search.ticks() - search.last_discovery() > std::max(least, search.last_discovery())) {
                verdict = Verdict::trap;
            }
        }
        traps.ticks += search.ticks();
        traps.open_questions += verdict == Verdict::open ? 1 : 0;
        if (verdict == Verdict::free && !is_wedge) ways_.spread(suspect.place, free_);
        if (verdict == Verdict::trap) note_trap(suspect, search.archive().cells);
    }

    Traps traps;

private:
    enum class Verdict : std::uint8_t { open, free, trap };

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
        bool is_new = trapped_.add(cell_at(suspect.position));
        for (const GridCell& cell : cells.sorted())
            is_new &= trapped_.add(cell) || cell == cell_at(suspect.position);
        if (is_new) traps.found.push_back({suspect, cells.size()});
    }

    const Expedition& expedition_;
    std::span<Replay> worlds_;
    const std::function<bool(std::uint64_t)>& goes_on_;
    Ways ways_;
    std::size_t memory_;
    KeyTable<bool> free_;
    CellSet trapped_;
};

}  // namespace

Traps find_traps(const Expedition& expedition, const Archive& archive, std::span<Replay> worlds,
                 const std::function<bool(std::uint64_t ticks)>& goes_on) {
    Inquiry inquiry(expedition, archive, worlds, goes_on);
    std::vector<const Camp*> suspects;
    for (const Camp& camp : archive.camps) {
        if (camp.grounded && !camp.snapshot.empty() && inquiry.is_open(camp)) suspects.push_back(&camp);
    }
    std::ranges::stable_sort(suspects, {}, &Camp::ticks);
    for (const Incident& incident : archive.incidents) {
        if (incident.kind == Incident::Kind::wedge) inquiry.look_into(incident.moment, true);
    }
    for (const Camp* suspect : suspects) {
        if (inquiry.is_open(*suspect)) inquiry.look_into(*suspect, false);
    }
    return std::move(inquiry.traps);
}

}  // namespace gambol::exploring
